/** What every world must satisfy. Authors can run it on their own worlds. */
import type { AgentDefinition } from '../agents/agent.ts';
import { messageOf, quote } from '../base/errors.ts';
import { canonicalJson } from '../base/json.ts';
import { conform } from '../base/schema.ts';
import { noveltySchema, type Novelty } from '../rules/novelty.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { makeLink, parseLink } from '../runs/link.ts';
import { replay } from '../runs/replay.ts';
import { makeScenario } from '../runs/scenario.ts';
import { Session, type Turn } from '../runs/session.ts';
import type { World } from './world.ts';

export interface ConformanceOptions {
  /** Random games for each preset and each novelty. */
  readonly games?: number;
}

/** A game that outlasts this is taken to have no end. */
const MOST_STEPS = 200_000;
/** The steps at which observations are examined, which costs far more than playing. */
const WATCHED = { first: 200, thenEvery: 10 };

/** Plays a world at random under each preset and novelty. Returns its faults, in words. */
export async function checkWorld(
  world: World,
  { games = 1 }: ConformanceOptions = {},
): Promise<string[]> {
  const { random } = world.agents;
  if (!random) return ['the world has no agent called "random", which these checks play with'];
  const cases = [
    ...Object.keys(world.presets).map((preset) => ({
      name: `preset ${preset}`,
      preset,
      novelty: undefined,
    })),
    ...Object.entries(world.novelties).map(([id, novelty]) => ({
      name: `novelty ${id}`,
      preset: novelty.preset,
      novelty,
    })),
  ];
  const faults: string[] = [];
  for (const { name, preset, novelty } of cases) {
    try {
      if (novelty) checkNovelty(world, novelty);
      await checkPlay(world, random, preset, novelty, games);
    } catch (error) {
      faults.push(`${name}: ${messageOf(error)}`);
    }
  }
  return faults;
}

function insist(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}

function checkNovelty(world: World, novelty: Novelty): void {
  conform(noveltySchema, novelty);
  const [normal, novel] = [[], [novelty]].map(
    (list) => rulebookOf(world, novelty.preset, list).rules,
  );
  insist(canonicalJson(normal) !== canonicalJson(novel), 'its patch changes nothing');
}

async function checkPlay(
  world: World,
  agent: AgentDefinition,
  preset: string | undefined,
  novelty: Novelty | undefined,
  games: number,
): Promise<void> {
  const novelties = novelty ? [{ novelty, onset: 0 }] : [];
  const scenario = makeScenario(world, { agent: 'random', preset, novelties, warmup: 0 });
  const [session, twin] = [
    new Session(world, scenario, agent),
    new Session(world, scenario, agent),
  ];
  for (let game = 0; game < games; game++) {
    await playChecked(session);
    await twin.playGame();
  }
  const recording = session.recording();
  const hint =
    'look for the clock, unseeded chance, state shared between games, or observing that changes the game';
  insist(canonicalJson(recording) === canonicalJson(twin.recording()), `twin runs differ; ${hint}`);
  insist(
    replay(world, parseLink(makeLink(recording))).matches,
    `a replay of the actions differs; ${hint}`,
  );
}

async function playChecked(session: Session): Promise<void> {
  await session.startGame();
  const { match, world } = session.run;
  while (!match.outcome) {
    const isWatched = match.steps < WATCHED.first || match.steps % WATCHED.thenEvery === 0;
    const { result } = await (isWatched ? stepWatched(session) : session.step());
    const at = `at step ${match.steps}`;
    insist(result.cost >= 0, `${at} the cost is ${result.cost}`);
    insist(
      result.ok || Object.hasOwn(world.causes, result.cause ?? ''),
      `the cause ${quote(result.cause ?? '')} is not listed`,
    );
    const faults = match.faults();
    insist(faults.length === 0, `${at} ${faults.join('; ')}`);
    insist(match.steps < MOST_STEPS, 'the game does not end; cap its steps or its cost');
  }
  const { won, score } = match.outcome;
  insist(
    Number.isFinite(score) && (won ? score > 0 : score >= 0),
    `a ${won ? 'win' : 'loss'} scored ${score}`,
  );
}

async function stepWatched(session: Session): Promise<Turn> {
  const {
    observation,
    run: { match },
  } = session;
  const text = JSON.stringify(observation);
  insist(
    isPlainJson(observation),
    'an observation does not survive JSON: it holds undefined, NaN, a Map or the like',
  );
  insist(JSON.stringify(match.observe()) === text, 'observing twice gives two answers');
  const turn = await session.step();
  insist(
    JSON.stringify(observation) === text,
    `at step ${match.steps} an earlier observation changed; copy what you hand out`,
  );
  return turn;
}

function isPlainJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return false;
  return Object.values(value).every(isPlainJson);
}
