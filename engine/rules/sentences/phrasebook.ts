/**
 * The words that a world gives to sentences, as templates. In braces a template has:
 *
 * - a key: a position in the value's path or among a call's arguments, from 0; a variable; or `v`, the value;
 * - before the key, any of `a`, `the`, `s` (plural), `n` (so many of it, by the value) and `'s`;
 * - after a variable, `:` and the words for when nothing is known of it;
 * - `n` or `%` alone: the value with no unit, or as a percentage;
 * - `yes|no`: a choice by the value, or by whether a condition is denied.
 */
import type { Json } from '../../base/json.ts';
import type { Path } from '../patch.ts';

type Templates = Readonly<Record<string, string>>;

export interface QuantityWords {
  /** "the number of {s 0} that you carry". */
  readonly name: string;
  /** A plural, or the key of the argument that is counted. */
  readonly unit?: string;
  /** Better ways to compare it, raise it and lower it by `{v}`: "you carry {v}". */
  readonly has?: string;
  readonly gains?: string;
  readonly loses?: string;
}

export interface Phrasebook<Rules = unknown> {
  /** What a thing of this name is called: "wood block". */
  nounOf?(name: string, rules: Rules): string | undefined;
  /** What the entries of a collection are, by the pattern of their paths: "kind of block". */
  readonly entries?: Templates;
  /** By the pattern of a value's path, with `*` for any key. The first that fits holds. */
  readonly values?: Templates;
  /** The words for a value that has a language of its own. */
  valueInWords?(path: Path, value: Json): string | undefined;
  /** By verb: "breaking {a ?kind:something}". */
  readonly deeds?: Templates;
  /** By world event: "you gain {a ?item:an item}". */
  readonly events?: Templates;
  /** What a trigger's variables stand for: "the cell". */
  readonly variables?: Templates;
  /** For a variable that is a place, the one that holds the kind of thing that was there. */
  readonly kindVariables?: Templates;
  /** The noun for each type that is none itself. */
  readonly types?: Templates;
  readonly predicates?: Templates;
  /** Also the arguments of actions, as "arg KEY". */
  readonly quantities?: Readonly<Record<string, QuantityWords>>;
  readonly verbs?: Templates;
}

const SENSES: Templates = {
  'rename.*': '{s 1} are seen as {s v}',
  'hide.*': '{s 1} {cannot|can} be seen',
  'ghosts.*': 'you see {n 1} more than there are',
  rotate: 'the view is turned clockwise by {v}',
  'recolour.*': '{s 1} look {v}',
  noise: 'places are seen up to {v} off',
};

export const SENSES_BOOK: Phrasebook = { values: SENSES };

export const COMMON_BOOK = {
  predicates: {
    doing: 'the action {is|is not} “{0}”',
    previous: 'the last action that succeeded {was|was not} “{0}”',
    lies: '{the 0} {lies|does not lie} {1} you',
    you: '{the 0} {is|is not} you',
  },
  quantities: {
    step: { name: 'the number of the step' },
    game: { name: 'the number of the game' },
    arg: { name: "the action's {0}" },
    away: { name: 'your distance from {the 0}', has: '{the 0} is {v} away' },
    apart: { name: 'the distance between {the 0} and {the 1}', has: '{the 0} is {v} from {the 1}' },
  },
  verbs: {
    win: 'you win',
    lose: 'you lose',
    say: 'you are shown “{0}”',
    flash: '{the 0} flashes',
    tint: 'the scene is tinted {0}',
  },
} satisfies Phrasebook;

/** For the second argument of `lies`. */
export function directionInWords(direction: string): string {
  if (direction === 'behind') return direction;
  return /^(left|right)$/.test(direction) ? `to the ${direction} of` : `${direction} of`;
}
