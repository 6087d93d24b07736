import * as v from 'valibot';
import type { AgentDefinition } from '../agents/agent.ts';
import { InputError } from '../base/errors.ts';
import { MAX_SEED, Random } from '../base/random.ts';
import { conform, wholeIn } from '../base/schema.ts';
import { counted } from '../base/text.ts';
import type { Novelty } from '../rules/novelty.ts';
import { MAX_GAMES } from '../runs/format.ts';
import { perturbed } from '../runs/perturb.ts';
import type { Scenario } from '../runs/recording.ts';
import type { Run } from '../runs/run.ts';
import { makeScenario } from '../runs/scenario.ts';
import { scrambled } from '../runs/scramble.ts';
import { Session, type SessionOptions } from '../runs/session.ts';
import type { LevelImport } from '../world/level-files.ts';
import type { World } from '../world/world.ts';

/** How trials are run. Results can be compared only where these agree. */
export interface Conditions {
  readonly seed: number;
  readonly games: number;
  /** The index of the first novel game; null draws it from the seed. */
  readonly onset: number | null;
  readonly announce: boolean;
  readonly warmup: number;
  /** Whether every name that the novelty adds is replaced by a meaningless word. */
  readonly scramble: boolean;
  /** Whether the novelty's numbers are moved and its things swapped. */
  readonly perturb: boolean;
  /** Null is the one that the novelty needs, else the world's default. */
  readonly preset: string | null;
}

export const DEFAULT_GAMES = 20;

export const conditionEntries = {
  seed: v.optional(wholeIn(0, MAX_SEED), 1),
  games: v.optional(wholeIn(1, MAX_GAMES), DEFAULT_GAMES),
  onset: v.nullish(wholeIn(0, MAX_GAMES), null),
  announce: v.optional(v.boolean(), false),
  warmup: v.optional(wholeIn(0, MAX_GAMES), 0),
  scramble: v.optional(v.boolean(), false),
  perturb: v.optional(v.boolean(), false),
  preset: v.nullish(v.string(), null),
};

/** Checks the conditions among `choices` and fills in defaults. Other keys are dropped. */
export function makeConditions(choices: Partial<Conditions>, world?: World): Conditions {
  return conform(v.object(conditionEntries), {
    ...choices,
    warmup: choices.warmup ?? world?.warmup,
  });
}

/** Uniform over the games from 20% to 50% of the way through the trial, and never the first. */
export function drawOnset(seed: number, games: number): number {
  const earliest = Math.max(1, Math.ceil(games / 5));
  return new Random(seed, 'onset').between(earliest, Math.max(earliest, Math.floor(games / 2)));
}

/** Level files to play in place of generated levels. */
export interface TrialLevels {
  /** For every game, or those before the onset. */
  readonly level?: LevelImport;
  /** For the games from the onset on. */
  readonly novelLevel?: LevelImport;
}

export function trialScenario(
  world: World,
  agent: string,
  novelties: readonly Novelty[],
  conditions: Conditions,
  { level, novelLevel }: TrialLevels = {},
): Scenario {
  const { seed, games, announce, warmup } = conditions;
  const onset = conditions.onset ?? drawOnset(seed, games);
  if ((novelties.length > 0 || novelLevel) && onset >= games) {
    throw new InputError(
      `the novelty would start at game index ${onset}, but the trial has ${counted(games, 'game')}; give more --games or a smaller --onset`,
    );
  }
  const anotherLevel: Novelty = {
    world: world.id,
    title: 'Another level',
    level: 'relations',
    rules: {},
  };
  const timed = [
    ...(level?.novelty ? [{ novelty: level.novelty, onset: 0 }] : []),
    ...[...(novelLevel ? [novelLevel.novelty ?? anotherLevel] : []), ...novelties].map(
      (novelty) => ({ novelty, onset }),
    ),
  ];
  const scenario = makeScenario(world, {
    agent,
    seed,
    announce,
    warmup,
    preset: conditions.preset ?? (novelLevel ?? level)?.preset,
    novelties: timed,
    levels: [
      ...(level ? [{ level: level.level, onset: 0 }] : []),
      ...(novelLevel ? [{ level: novelLevel.level, onset }] : []),
    ],
  });
  const varied = conditions.perturb ? perturbed(world, scenario) : scenario;
  return conditions.scramble ? scrambled(world, varied) : varied;
}

/** Plays the warm-up and `games` games with a fresh agent, which keeps what it learns throughout. */
export async function playTrial(
  world: World,
  scenario: Scenario,
  agent: AgentDefinition,
  games: number,
  options?: SessionOptions,
): Promise<Run> {
  const session = new Session(world, scenario, agent, options);
  try {
    for (let game = -scenario.warmup; game < games; game++) await session.playGame();
  } finally {
    await session.close();
  }
  return session.run;
}
