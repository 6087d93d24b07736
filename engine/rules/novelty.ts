import * as v from 'valibot';
import { canonicalJson, isJsonObject, type JsonObject } from '../base/json.ts';
import { parseJson } from '../base/parse-json.ts';
import { conform, requireVersion } from '../base/schema.ts';

/** The ten-level form of the SAIL-ON novelty hierarchy. */
export const NOVELTY_LEVELS = [
  'objects',
  'attributes',
  'representations',
  'agents',
  'actions',
  'relations',
  'interactions',
  'environments',
  'goals',
  'events',
] as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export const VIABILITIES = ['none', 'low', 'medium', 'high', 'undecided'] as const;

export type NoveltyLevel = (typeof NOVELTY_LEVELS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Viability = (typeof VIABILITIES)[number];

/** What the studio's filters found. The difficulties are from 0 to 1, and null where they could not be measured. */
export interface Measures {
  readonly viability: Viability;
  readonly detection: number | null;
  readonly adaptation: number | null;
}

/** A change to a world's rules. The same shape is a novelty file. */
export interface Novelty {
  /** Of the file format; 1 where absent. */
  readonly version?: 1;
  readonly world: string;
  readonly title: string;
  readonly level: NoveltyLevel;
  readonly difficulty?: Difficulty;
  readonly measures?: Measures;
  /** The preset that the patch needs. */
  readonly preset?: string;
  /** A JSON Merge Patch on the rulebook. */
  readonly rules: JsonObject;
}

const NOVELTY_VERSION = 1;
export const MAX_TITLE_LENGTH = 500;

const share = v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

export const measuresSchema = v.strictObject({
  viability: v.picklist(VIABILITIES),
  detection: share,
  adaptation: share,
});

export const noveltySchema: v.GenericSchema<unknown, Novelty> = v.strictObject({
  version: v.optional(v.literal(NOVELTY_VERSION)),
  world: v.string(),
  title: v.pipe(v.string(), v.nonEmpty('a title is needed'), v.maxLength(MAX_TITLE_LENGTH)),
  level: v.pipe(v.string(), v.toLowerCase(), v.picklist(NOVELTY_LEVELS)),
  difficulty: v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(DIFFICULTIES))),
  measures: v.optional(measuresSchema),
  preset: v.optional(v.string()),
  rules: v.pipe(
    v.unknown(),
    v.check(isJsonObject, 'expected an object that patches the rulebook'),
    v.transform((rules) => rules as JsonObject),
  ),
});

/** Reads a novelty file. Its patch is checked against a rulebook when it is applied. */
export function parseNovelty(text: string): Novelty {
  const json = parseJson(text);
  requireVersion(json, NOVELTY_VERSION, 'novelty file');
  return noveltyOf(json);
}

/** Checks the contents of a novelty file. Its `$schema` is for the editor, and is dropped. */
export function noveltyOf(file: unknown): Novelty {
  const entries = isJsonObject(file) && Object.entries(file).filter(([key]) => key !== '$schema');
  return conform(noveltySchema, entries ? Object.fromEntries(entries) : file);
}

export function writeNovelty(novelty: Novelty): string {
  return `${JSON.stringify({ version: NOVELTY_VERSION, ...novelty }, null, 2)}\n`;
}

/** Two may share a title, and one may be written with or without its measures. */
export function isSameNovelty(a: Novelty, b: Novelty): boolean {
  return (
    a.world === b.world && a.title === b.title && canonicalJson(a.rules) === canonicalJson(b.rules)
  );
}
