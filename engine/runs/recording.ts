import * as v from 'valibot';
import { reportSchema, type Report } from '../agents/report.ts';
import { hashOf } from '../base/hash.ts';
import { isJsonObject, type Json, type JsonObject } from '../base/json.ts';
import { parseJson } from '../base/parse-json.ts';
import { MAX_SEED } from '../base/random.ts';
import { conform, requireVersion } from '../base/schema.ts';
import { noveltySchema, type Novelty } from '../rules/novelty.ts';
import {
  MAX_BRANCHES,
  MAX_GAMES,
  MAX_NAME_LENGTH,
  MAX_NOVELTIES,
  MAX_ORDER_LENGTH,
  MAX_ORDERS,
  MAX_REPLY_LENGTH,
  RECORDING_FORMAT,
  RECORDING_VERSION,
} from './format.ts';

/** Everything that fixes which games are played. */
export interface Scenario {
  readonly world: string;
  readonly rulesVersion: number;
  /** A planning domain and problem of somebody's own, as the rulebook holds them. */
  readonly domain?: JsonObject;
  readonly preset: string;
  readonly seed: number;
  readonly agent: string;
  /** Each holds from the game with index `onset` on. */
  readonly novelties: readonly { readonly novelty: Novelty; readonly onset: number }[];
  /** Levels that are played in place of generated ones, each from the game with index `onset` on. */
  readonly levels?: readonly { readonly level: Json; readonly onset: number }[];
  /** Whether the agent is told, at the start of each game, if that game is novel. */
  readonly announce: boolean;
  /** Normal games played before the one with index 0. They have negative indices. */
  readonly warmup: number;
  /** Whether the player is spared the rulebook's `senses`, as the oracle is. */
  readonly clearSenses: boolean;
}

export interface Injection {
  /** How many actions of the game came before it. */
  readonly step: number;
  readonly novelty: Novelty;
}

/** A line that a person typed, and the agent's answer. */
export interface Exchange {
  /** How many actions of the game came before it. */
  readonly step: number;
  readonly text: string;
  readonly reply: string;
}

export interface GameRecord {
  /** As `writeAction` gives them. */
  readonly actions: readonly string[];
  /** The indices of the actions that a person took. */
  readonly byHand?: readonly number[];
  readonly injections?: readonly Injection[];
  readonly orders?: readonly Exchange[];
  /** Why the agent could not go on and lost the game. */
  readonly forfeit?: string;
  /** Absent in a game that is not over. */
  readonly report?: Report;
  readonly hash: string;
}

/** In the game at position `game` of a recording, just after `step` actions. */
export interface Moment {
  readonly game: number;
  readonly step: number;
}

/** Another way that a run went: the first `shared` games of the recording, and then its own. */
export interface BranchRecord {
  readonly name: string;
  readonly shared: number;
  readonly games: readonly GameRecord[];
}

/** A scenario and all that was done in it, warm-up games first. With no games it is a set-up. */
export interface Recording {
  readonly format: typeof RECORDING_FORMAT;
  readonly version: typeof RECORDING_VERSION;
  readonly scenario: Scenario;
  readonly agentVersion: number;
  readonly games: readonly GameRecord[];
  /** What the page shows on opening; the end where absent. */
  readonly moment?: Moment;
  /** The name of the branch that `games` are, and the other branches. */
  readonly branch?: string;
  readonly branches?: readonly BranchRecord[];
  /** The titles of the novelties that the page hides until it is asked. */
  readonly faceDown?: readonly string[];
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const gameIndex = v.pipe(index, v.maxValue(MAX_GAMES));

export const scenarioSchema: v.GenericSchema<unknown, Scenario> = v.strictObject({
  world: v.string(),
  rulesVersion: index,
  domain: v.optional(v.custom<JsonObject>(isJsonObject)),
  preset: v.string(),
  seed: v.pipe(index, v.maxValue(MAX_SEED)),
  agent: v.string(),
  novelties: v.pipe(
    v.array(v.strictObject({ novelty: noveltySchema, onset: gameIndex })),
    v.maxLength(MAX_NOVELTIES),
  ),
  levels: v.optional(
    v.pipe(
      v.array(v.strictObject({ level: v.custom<Json>(isJsonObject), onset: gameIndex })),
      v.maxLength(MAX_NOVELTIES),
    ),
  ),
  announce: v.boolean(),
  warmup: gameIndex,
  clearSenses: v.boolean(),
});

const gameSchema = v.strictObject({
  actions: v.array(v.string()),
  byHand: v.optional(v.array(index)),
  injections: v.optional(
    v.pipe(
      v.array(v.strictObject({ step: index, novelty: noveltySchema })),
      v.maxLength(MAX_NOVELTIES),
    ),
  ),
  orders: v.optional(
    v.pipe(
      v.array(
        v.strictObject({
          step: index,
          text: v.pipe(v.string(), v.maxLength(MAX_ORDER_LENGTH)),
          reply: v.pipe(v.string(), v.maxLength(MAX_REPLY_LENGTH)),
        }),
      ),
      v.maxLength(MAX_ORDERS),
    ),
  ),
  forfeit: v.optional(v.string()),
  report: v.optional(reportSchema),
  hash: v.string(),
});

const gamesSchema = v.pipe(v.array(gameSchema), v.maxLength(2 * MAX_GAMES));
const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const recordingSchema: v.GenericSchema<unknown, Recording> = v.strictObject({
  format: v.literal(RECORDING_FORMAT),
  version: v.literal(RECORDING_VERSION),
  scenario: scenarioSchema,
  agentVersion: index,
  games: gamesSchema,
  moment: v.optional(v.strictObject({ game: index, step: index })),
  branch: v.optional(name),
  branches: v.optional(
    v.pipe(
      v.array(v.strictObject({ name, shared: index, games: gamesSchema })),
      v.maxLength(MAX_BRANCHES),
    ),
  ),
  faceDown: v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_NOVELTIES))),
});

export function parseRecording(text: string): Recording {
  const json = parseJson(text);
  conform(v.object({ format: v.literal(RECORDING_FORMAT) }), json);
  requireVersion(json, RECORDING_VERSION, 'recording');
  return conform(recordingSchema, json);
}

/** The hash of a whole run: that of its games' state hashes. */
export function hashOfGames(games: readonly { readonly hash: string }[]): string {
  return hashOf(games.map(({ hash }) => hash));
}
