/** The library's ways to play a world. */
import type { AgentDefinition } from '../agents/agent.ts';
import type { JournalEntry } from '../agents/journal.ts';
import { agentOf } from '../agents/roster.ts';
import { InputError, quote, within } from '../base/errors.ts';
import { createPace } from '../base/pace.ts';
import { lookUp } from '../base/suggest.ts';
import { checkedRulebook } from '../rules/authoring.ts';
import type { CommonRules } from '../rules/common.ts';
import { noveltyOf, type Novelty } from '../rules/novelty.ts';
import { DEFAULT_AGENT } from '../runs/scenario.ts';
import {
  catalogSubjects,
  checkBattery,
  DEFAULT_TRIALS,
  playJob,
  type Subject,
} from '../trials/battery.ts';
import { jobsOf } from '../trials/design.ts';
import { Environment } from '../trials/environment.ts';
import {
  conditionEntries,
  makeConditions,
  playTrial,
  trialScenario,
  type Conditions,
} from '../trials/protocol.ts';
import { trialOf, type Trial } from '../trials/trial.ts';
import { NO_NOVELTY, type TrialResult } from '../trials/result.ts';
import type { Action } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import { checkOptions } from './options.ts';

const OWN_AGENT = 'custom';

const KEYS = {
  environment: [...Object.keys(conditionEntries), 'novelty'],
  player: ['agent', 'name', 'agentTimeout', 'signal'],
  battery: [
    ...Object.keys(conditionEntries),
    'novelties',
    'trials',
    'controls',
    'oracle',
    'baseline',
  ],
};

export interface EnvironmentOptions extends Partial<Conditions> {
  /** A novelty, or the id of one in the world's catalog. Several are combined. */
  readonly novelty?: Novelty | string | readonly (Novelty | string)[];
}

interface PlayerOptions<Rules, Observation, Act> {
  /** An agent, or the id of one of the world's. */
  readonly agent?: AgentDefinition<Rules, Observation, Act> | string;
  /** Under which an agent of one's own is reported. */
  readonly name?: string;
  /** Seconds for each answer that the agent gives as a promise. */
  readonly agentTimeout?: number;
  readonly signal?: AbortSignal;
}

export interface TrialOptions<Rules = CommonRules, Observation = unknown, Act = Action>
  extends EnvironmentOptions, PlayerOptions<Rules, Observation, Act> {
  readonly onJournal?: (entry: JournalEntry) => void;
}

export interface BatteryOptions<Rules = CommonRules, Observation = unknown, Act = Action>
  extends Partial<Conditions>, PlayerOptions<Rules, Observation, Act> {
  /** Novelties, ids from the world's catalog, or `none`. By default the whole catalog. */
  readonly novelties?: readonly (Novelty | string)[];
  readonly trials?: number;
  /** Whether as many trials without novelty are added; by default they are. */
  readonly controls?: boolean;
  /** Whether each plays the same games too; by default both do. */
  readonly oracle?: boolean;
  readonly baseline?: boolean;
}

/** A trial to step through by hand. */
export function createEnvironment<Rules extends CommonRules, Observation, Act extends Action>(
  world: World<Rules, Observation, Act>,
  options: EnvironmentOptions = {},
): Environment<Rules, Observation, Act> {
  checkOptions(options, KEYS.environment);
  return new Environment(
    world,
    trialScenario(world, OWN_AGENT, noveltiesOf(world, options), makeConditions(options, world)),
  );
}

export async function runTrial<Rules extends CommonRules, Observation, Act extends Action>(
  world: World<Rules, Observation, Act>,
  options: TrialOptions<Rules, Observation, Act> = {},
): Promise<Trial> {
  checkOptions(options, [...KEYS.environment, ...KEYS.player, 'onJournal']);
  const [host, id] = seated(world, options.agent, options.name);
  const [agent, conditions] = [agentOf(host.agents, id), makeConditions(options, world)];
  const scenario = trialScenario(host, id, noveltiesOf(host, options), conditions);
  const { agentTimeout: timeLimit, onJournal, signal } = options;
  const run = await playTrial(host, scenario, agent, conditions.games, {
    timeLimit,
    onJournal,
    pace: createPace(signal),
  });
  return trialOf(run, agent.version);
}

/** The trials of `curveball eval`, one after another on this thread. Pass them to `computeMetrics`. */
export async function runBattery<Rules extends CommonRules, Observation, Act extends Action>(
  world: World<Rules, Observation, Act>,
  options: BatteryOptions<Rules, Observation, Act> = {},
): Promise<TrialResult[]> {
  checkOptions(options, [...KEYS.battery, ...KEYS.player]);
  const [host, agent] = seated(world, options.agent, options.name);
  const {
    trials = DEFAULT_TRIALS,
    controls,
    oracle = true,
    baseline,
    agentTimeout: timeLimit,
    signal,
  } = options;
  const conditions = makeConditions(options, world);
  const subjects =
    options.novelties?.map((it) => subjectOf(host, it)) ?? catalogSubjects(host, conditions.preset);
  const battery = {
    world: host.id,
    conditions,
    agent,
    subjects,
    trials,
    controls,
    oracle,
    baseline,
    timeLimit,
  };
  for (const it of subjects)
    if (it) checkedRulebook(host, conditions.preset ?? undefined, [it.novelty]);
  checkBattery(host, battery);
  const pace = createPace(signal);
  const results: TrialResult[] = [];
  for (const job of jobsOf(battery)) results.push(await playJob(host, battery, job, { pace }));
  return results;
}

function seated(
  world: World,
  agent: AgentDefinition | string = DEFAULT_AGENT,
  name = OWN_AGENT,
): [World, string] {
  if (typeof agent === 'string') return [world, agent];
  if (Object.hasOwn(world.agents, name))
    throw new InputError(
      `${world.id} has an agent ${quote(name)} already; give yours another name`,
    );
  return [{ ...world, agents: { ...world.agents, [name]: agent } }, name];
}

function subjectOf(world: World, choice: Novelty | string): Subject {
  if (choice === NO_NOVELTY) return null;
  if (typeof choice === 'string')
    return { id: choice, novelty: lookUp(world.novelties, choice, 'novelty') };
  return { id: choice.title, novelty: within('novelty', () => noveltyOf(choice)) };
}

export function noveltiesOf(
  world: World,
  { novelty = NO_NOVELTY, preset }: EnvironmentOptions,
): Novelty[] {
  const novelties = [novelty].flat().flatMap((it) => subjectOf(world, it)?.novelty ?? []);
  checkedRulebook(world, preset ?? undefined, novelties);
  return novelties;
}
