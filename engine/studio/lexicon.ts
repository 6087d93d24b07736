/** What a world tells the generator: the names that it has, and the parts from which rules are made. */
import type { Json, JsonObject } from '../base/json.ts';
import type { Random } from '../base/random.ts';
import type { NoveltyLevel } from '../rules/novelty.ts';
import type { Path } from '../rules/patch.ts';
import type { Shape } from '../rules/shapes.ts';

/** One attempt at a novelty. A choice among nothing throws, and so ends the attempt. */
export interface Draw<Rules> {
  readonly rules: Rules;
  readonly schema: Shape;
  readonly dice: Random;
  /** It favours a choice that is, or has the name of, what is aimed at. */
  pick<Choice>(choices: readonly Choice[]): Choice;
  /** One of the lexicon's names of this sort. */
  name(sort: string, except?: string): string;
  /** A name that the rules lack. */
  fresh(words?: readonly string[]): string;
  /** Ends the attempt unless this holds. */
  require(holds: unknown): void;
  /** Goes on under patched rules, aimed at a name. */
  after(patch: JsonObject, aim: string): Draw<Rules>;
}

export interface Draft {
  readonly level: NoveltyLevel;
  readonly rules: JsonObject;
}

export interface Transformation<Rules> {
  readonly id: string;
  /** How often it is tried, beside the others. 1 by default. */
  readonly weight?: number;
  draft(draw: Draw<Rules>): Draft;
}

/** A value of the rulebook that is worth changing. The schema says what it may become. */
export interface Field {
  /** Keys joined by dots: `*` is any key that is there, and `{block}` any name of that sort. */
  readonly path: string;
  readonly level: NoveltyLevel;
  /** For a number that is best not scaled from its old value. */
  readonly range?: readonly [low: number, high: number];
  /** For a name: its sort. By default it is a new one. */
  readonly sort?: string;
}

/** The parts of an `events` rule. */
export interface Phrase {
  readonly level?: NoveltyLevel;
  readonly verb?: string;
  readonly on?: string;
  readonly pick?: string;
  readonly if?: string;
  readonly do?: string;
  /** What it needs in the rulebook, such as a new thing. */
  readonly rules?: JsonObject;
}

/** Ways to draw something. Written as a method, so that a world's own lexicon counts as any world's. */
export type Drawn<Rules, Result> = readonly { make(draw: Draw<Rules>): Result }['make'][];

export type Invention = Draft & { readonly name: string };

export interface Lexicon<Rules> {
  /** By sort. `thing` is what the senses can mistake. */
  names?(rules: Rules): Readonly<Record<string, readonly string[]>>;
  /** Where a value that the rulebook lacks is taken from elsewhere in it. */
  valueAt?(rules: Rules, path: Path): Json | undefined;
  readonly fields?: readonly Field[];
  /** Each brings in a new name, which a further change may be about. */
  readonly inventions?: Drawn<Rules, Invention>;
  /** With a `verb`: "breaking a tree". */
  readonly deeds?: Drawn<Rules, Phrase>;
  /** With an `if`: "the axe is in hand". */
  readonly conditions?: Drawn<Rules, Phrase>;
  /** With a `do`: "a log is lost". */
  readonly effects?: Drawn<Rules, Phrase>;
  /** With an `on`: "a pig is destroyed". */
  readonly moments?: Drawn<Rules, Phrase>;
  /** Deeds that a win can hardly do without. */
  readonly essentials?: Drawn<Rules, Phrase>;
  /** Deeds that are always open to the player, and that the normal rules give no cause for. */
  readonly spares?: Drawn<Rules, Phrase>;
  /** Deeds with an `if` that holds where the player takes things in the wrong order. */
  readonly misorders?: Drawn<Rules, Phrase>;
  /** Deeds with an `if` that holds where the player stands in the wrong place. */
  readonly misplacements?: Drawn<Rules, Phrase>;
  /** With a `do` whose amount is worked out from the state. */
  readonly formulas?: Drawn<Rules, Phrase>;
  /** With an `if` that a player can bring about, and that a normal win does not. */
  readonly goals?: Drawn<Rules, Phrase>;
  /** How many steps apart an event may come. */
  readonly periods?: readonly [low: number, high: number];
  /** Its own, beside those that are made of the above. */
  readonly transformations?: readonly Transformation<Rules>[];
}

export function field(
  path: string,
  level: NoveltyLevel,
  more: Pick<Field, 'range' | 'sort'> = {},
): Field {
  return { path, level, ...more };
}
