import type { AgentDefinition } from '../agents/agent.ts';
import { agentOf } from '../agents/roster.ts';
import { InputError, quote } from '../base/errors.ts';
import { hashOf } from '../base/hash.ts';
import type { JsonObject } from '../base/json.ts';
import { deriveSeed } from '../base/random.ts';
import type { Novelty } from '../rules/novelty.ts';
import { Describer } from '../rules/sentences/index.ts';
import type { GameLog } from '../runs/run.ts';
import type { SessionOptions } from '../runs/session.ts';
import type { World } from '../world/world.ts';
import { sizeOf, type Design, type Job } from './design.ts';
import { playTrial, trialScenario, type Conditions } from './protocol.ts';
import { trialOf } from './trial.ts';
import { NO_NOVELTY, RESULT_FORMAT, RESULT_VERSION, type TrialResult } from './result.ts';

export const DEFAULT_TRIALS = 10;
export const MAX_TRIALS = 1_000_000;

/** A novelty under the id by which results name it; null for trials without novelty. */
export type Subject = { readonly id: string; readonly novelty: Novelty } | null;

/** Many trials of one agent. Plain data, so that it can go to a worker. */
export interface Battery extends Design<Subject> {
  readonly world: string;
  /** A planning domain of somebody's own. */
  readonly domain?: JsonObject;
  readonly conditions: Conditions;
  readonly agent: string;
  /** Whether the oracle plays the same games too, where the world has one. */
  readonly oracle: boolean;
  /** Whether the baseline does; by default it does. */
  readonly baseline?: boolean;
  /** The outside program behind the agent, if there is one. */
  readonly command?: string;
  /** Seconds for each of the agent's answers. */
  readonly timeLimit?: number;
}

/** Every novelty of the catalog that can be played under `preset`, or all where none is chosen. */
export function catalogSubjects(world: World, preset: string | null): NonNullable<Subject>[] {
  return Object.entries(world.novelties)
    .filter(([, novelty]) => preset === null || (novelty.preset ?? preset) === preset)
    .map(([id, novelty]) => ({ id, novelty }));
}

/** Refuses before any trial is played a battery that would fail part of the way through. */
export function checkBattery(world: World, battery: Battery): void {
  const { subjects, trials, agent, conditions } = battery;
  if (!Number.isInteger(trials) || trials < 1 || trials * subjects.length > MAX_TRIALS) {
    throw new InputError(`a battery has from 1 to ${MAX_TRIALS} trials in all`);
  }
  if (subjects.length === 0) throw new InputError('choose at least one novelty, or "none"');
  agentOf(world.agents, agent);
  const ids = new Set<string>();
  for (const subject of subjects) {
    const id = subject?.id ?? NO_NOVELTY;
    if (ids.has(id)) throw new InputError(`two novelties have the id ${quote(id)}`);
    ids.add(id);
    trialScenario(world, agent, subject ? [subject.novelty] : [], conditions);
  }
}

/** What a job's result will say of itself, before it is played. */
export function headingOf(
  world: World,
  battery: Battery,
  job: Job,
): Pick<TrialResult, 'settings' | 'planned' | 'agent' | 'novelty' | 'control' | 'trial' | 'seed'> {
  const { conditions, agent, command, subjects } = battery;
  const subject = subjects[job.subject] ?? null;
  return {
    settings: {
      world: world.id,
      rulesVersion: world.rulesVersion,
      domain: world.domain ? hashOf(world.domain) : null,
      ...conditions,
      baseline: battery.baseline ?? true,
      oracle: battery.oracle && world.agents.oracle !== undefined,
    },
    planned: sizeOf(battery),
    agent: {
      id: agent,
      version: agentOf(world.agents, agent).version,
      ...(command && { command }),
    },
    novelty: subject && {
      id: subject.id,
      title: subject.novelty.title,
      level: subject.novelty.level,
      difficulty: subject.novelty.difficulty ?? null,
      ...(subject.novelty.measures && { measures: subject.novelty.measures }),
      hash: hashOf(subject.novelty),
    },
    ...(job.subject === subjects.length && { control: true }),
    trial: job.trial,
    // By title, so that a trial is the same whatever else is in the battery, and in any file.
    seed: deriveSeed(conditions.seed, 'trial', subject?.novelty.title ?? '', job.trial),
  };
}

/** Plays one trial with the agent, then the same games with the yardsticks. */
export async function playJob(
  world: World,
  battery: Battery,
  job: Job,
  options: Pick<SessionOptions, 'pace'> = {},
): Promise<TrialResult> {
  const heading = headingOf(world, battery, job);
  const novelty = battery.subjects[job.subject]?.novelty;
  const conditions = { ...battery.conditions, seed: heading.seed };
  const play = (
    id: string,
    definition: AgentDefinition,
    timeLimit?: number,
  ): ReturnType<typeof playTrial> => {
    const scenario = trialScenario(world, id, novelty ? [novelty] : [], conditions);
    return playTrial(world, scenario, definition, conditions.games, { ...options, timeLimit });
  };
  const run = await play(battery.agent, agentOf(world.agents, battery.agent), battery.timeLimit);
  const yardstick = async (id: string, isWanted: boolean): Promise<GameLog[]> => {
    const definition = world.agents[id];
    if (!definition || !isWanted) return [];
    const { games } = id === battery.agent ? run : await play(id, definition);
    return games.slice(conditions.warmup);
  };
  const baseline = await yardstick('baseline', battery.baseline ?? true);
  const oracle = await yardstick('oracle', battery.oracle);
  const figuresOf = (log: GameLog | undefined): { won: boolean; score: number } | null =>
    log?.outcome ? { won: log.outcome.won, score: log.outcome.score } : null;

  const { onset, hash, link, games, warnings } = trialOf(run, heading.agent.version);
  const describer = novelty && job.trial === 0 && (await Describer.of(world, run.scenario.preset));
  const crashes = [baseline, oracle]
    .flat()
    .flatMap(({ forfeit }) => (forfeit ? [`a yardstick lost a game: ${forfeit}`] : []));
  return {
    format: RESULT_FORMAT,
    version: RESULT_VERSION,
    ...heading,
    ...(describer && { sentences: describer.texts(novelty.rules) }),
    onset,
    hash,
    fragment: link.slice(link.indexOf('#')),
    warnings: [...warnings, ...crashes],
    games: games.map((game, index) => ({
      ...game,
      won: game.won ?? false,
      score: game.score ?? 0,
      baseline: figuresOf(baseline[index]),
      oracle: figuresOf(oracle[index]),
    })),
  };
}
