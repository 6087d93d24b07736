import { distance } from 'fastest-levenshtein';
import { InputError, quote } from './errors.ts';

const MOST_LISTED = 12;

/** A sentence that points from a mistyped word to the nearest known one, or lists them all. */
export function suggest(word: string, known: Iterable<string>): string {
  const choices = [...known];
  const typed = word.slice(0, 100).toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const choice of choices) {
    const edits = distance(typed, choice.toLowerCase());
    if (edits < least && edits < choice.length) [nearest, least] = [choice, edits];
  }
  if (nearest !== undefined) return ` Did you mean ${quote(nearest)}?`;
  if (choices.length === 0 || choices.length > MOST_LISTED) return '';
  return ` The choices are: ${choices.join(', ')}.`;
}

/** The entry of `table` called `name`, or an input error that suggests one. */
export function lookUp<T>(table: Readonly<Record<string, T>>, name: string, what: string): T {
  if (Object.hasOwn(table, name)) return table[name] as T;
  throw new InputError(`there is no ${what} ${quote(name)}.${suggest(name, Object.keys(table))}`);
}
