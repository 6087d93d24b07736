import * as v from 'valibot';
import { within } from '../base/errors.ts';
import { hashOf } from '../base/hash.ts';
import { parseJson } from '../base/parse-json.ts';
import { conform, requireVersion } from '../base/schema.ts';
import { normaliseText } from '../base/text.ts';
import { DIFFICULTIES, measuresSchema, NOVELTY_LEVELS } from '../rules/novelty.ts';
import { conditionEntries } from './protocol.ts';

export const RESULT_FORMAT = 'curveball-result';
export const RESULT_VERSION = 1;
/** The id of a trial without novelty. */
export const NO_NOVELTY = 'none';

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const score = v.pipe(v.number(), v.finite(), v.minValue(0));
const yardstick = v.nullable(v.strictObject({ won: v.boolean(), score }));

const gameSchema = v.strictObject({
  novel: v.boolean(),
  won: v.boolean(),
  score,
  steps: index,
  reported: v.boolean(),
  probability: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  explanation: v.string(),
  forfeit: v.optional(v.string()),
  /** The yardsticks on the same game; null where one did not play. */
  baseline: yardstick,
  oracle: yardstick,
});

/** What says whose trial a result is, of what, and under which conditions. */
export const headingEntries = {
  settings: v.strictObject({
    world: v.string(),
    rulesVersion: index,
    /** The hash of a planning domain of somebody's own. */
    domain: v.nullish(v.string(), null),
    ...conditionEntries,
    baseline: v.optional(v.boolean(), true),
    oracle: v.boolean(),
  }),
  agent: v.strictObject({ id: v.string(), version: index, command: v.optional(v.string()) }),
  novelty: v.nullable(
    v.strictObject({
      id: v.string(),
      title: v.string(),
      level: v.picklist(NOVELTY_LEVELS),
      difficulty: v.nullable(v.picklist(DIFFICULTIES)),
      measures: v.optional(measuresSchema),
      /** Of the whole novelty, so that two patches under one id are never mixed. */
      hash: v.string(),
    }),
  ),
};

const resultSchema = v.strictObject({
  format: v.literal(RESULT_FORMAT),
  version: v.literal(RESULT_VERSION),
  ...headingEntries,
  /** How many trials the whole battery has, over all its shards. */
  planned: index,
  /** A trial without novelty that the battery added by itself. */
  control: v.optional(v.literal(true)),
  /** The novelty in plain words. Only its first trial has them. */
  sentences: v.optional(v.array(v.string())),
  trial: index,
  seed: index,
  onset: v.nullable(index),
  hash: v.string(),
  /** The fragment of a replay link. */
  fragment: v.pipe(v.string(), v.regex(/^#run=[\w.-]+$/, 'expected the fragment of a link')),
  warnings: v.array(v.string()),
  games: v.pipe(v.array(gameSchema), v.nonEmpty('a trial has at least one game')),
});

/** One trial of a battery: an agent's games beside the baseline's and the oracle's. */
export type TrialResult = v.InferOutput<typeof resultSchema>;

export type GameFigures = Omit<TrialResult['games'][number], 'explanation' | 'steps'>;

/** What the metrics need of a result. It is small enough to keep for every trial. */
export type Digest = Pick<
  TrialResult,
  'settings' | 'planned' | 'agent' | 'novelty' | 'control' | 'sentences' | 'trial' | 'hash'
> & {
  /** Of the games in full, so that results which differ only in their words can be told apart. */
  readonly gamesHash?: string;
  readonly games: readonly GameFigures[];
};

export function parseResult(text: string): TrialResult {
  const json = parseJson(text);
  conform(v.object({ format: v.literal(RESULT_FORMAT) }), json);
  requireVersion(json, RESULT_VERSION, 'result');
  return conform(resultSchema, json);
}

/** One result on each line. */
export function parseResultLines(text: string): TrialResult[] {
  return normaliseText(text)
    .split('\n')
    .flatMap((line, at) =>
      line.trim() ? within(`result ${at + 1}`, () => parseResult(line)) : [],
    );
}

export function digestOf({
  settings,
  planned,
  agent,
  novelty,
  control,
  sentences,
  trial,
  hash,
  games,
}: TrialResult): Digest {
  return {
    settings,
    planned,
    agent,
    novelty,
    control,
    sentences,
    trial,
    hash,
    gamesHash: hashOf(games),
    games: games.map(({ novel, won, score, reported, probability, forfeit, baseline, oracle }) => ({
      novel,
      won,
      score,
      reported,
      probability,
      forfeit,
      baseline,
      oracle,
    })),
  };
}

export function noveltyIdOf({ novelty }: Pick<Digest, 'novelty'>): string {
  return novelty?.id ?? NO_NOVELTY;
}
