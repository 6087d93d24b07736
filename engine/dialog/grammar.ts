/** Reads a line as `[no,] VERB [COUNT] [WHICH] NOUN [at X, Y]`. A word that it does not know is typed by its place. */
import { own } from '../base/json.ts';
import { spoken } from '../base/text.ts';
import type { Point } from '../rules/lens.ts';
import type { Command, Parlance } from './parlance.ts';

export const MAX_COUNT = 1000;

const WHICH = ['north', 'south', 'east', 'west', 'nearest', 'farthest', 'other'] as const;
export type Which = (typeof WHICH)[number];
export type WordSort = 'verb' | 'item' | 'thing' | 'which';

export interface Order {
  readonly command: Command;
  readonly noun: string;
  readonly count: number;
  readonly which?: Which;
  readonly place?: Point;
}

export type Reading =
  | { readonly type: 'order'; readonly order: Order }
  | { readonly type: 'unknown'; readonly word: string; readonly sort: WordSort }
  | { readonly type: 'fault'; readonly reason: string };

/** Words that have been learned, each with the known one that it means. */
export type Glossary = Readonly<Record<string, string>>;

const FILLERS = new Set(
  'the a an some please try maybe perhaps now then just up down to with at me more one of for can could you i mean meant said want'.split(
    ' ',
  ),
);
const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const SYNONYMS: Glossary = {
  closest: 'nearest',
  near: 'nearest',
  furthest: 'farthest',
  far: 'farthest',
  top: 'north',
  bottom: 'south',
  left: 'west',
  right: 'east',
  another: 'other',
};
const PLACE = /\(?\s*(\d{1,6})\s*,\s*(\d{1,6})\s*\)?/;

/** In lower case and without punctuation, apart from a place and a leading "no". */
export function split(line: string): { words: string[]; place?: Point; isDenial: boolean } {
  const text = line
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}\b)/g, '');
  const [found, x, y] = PLACE.exec(text) ?? [];
  const words: string[] =
    (found ? text.replace(found, ' ') : text)
      .replace(/['’]/g, '')
      .match(/(?<!\S)-?\d+(?:\.\d+)?|[\p{L}\p{N}]+/gu) ?? [];
  const isDenial = ['no', 'nope', 'wrong'].includes(words[0] ?? '');
  return {
    words: words.slice(Number(isDenial)),
    isDenial,
    ...(found && { place: [Number(x), Number(y)] as const }),
  };
}

export function withoutFillers(words: readonly string[]): string[] {
  return words.filter((it) => !FILLERS.has(it));
}

export function wordsOf(sort: WordSort, { commands, items, kinds }: Parlance): readonly string[] {
  return { verb: commands.flatMap(({ verbs }) => verbs), item: items, thing: kinds, which: WHICH }[
    sort
  ];
}

/** The known word of a sort that a phrase is, or is a form of. */
export function lookUpWord(
  phrase: string,
  sort: WordSort,
  parlance: Parlance,
  glossary: Glossary,
): string | undefined {
  const forms = [
    phrase,
    ...(sort === 'verb'
      ? [phrase.replace(/ing$/, ''), phrase.replace(/ing$/, 'e'), phrase.replace(/(.)\1ing$/, '$1')]
      : sort === 'which'
        ? [phrase.replace(/(ern)?(most)?$/, ''), own(SYNONYMS, phrase) ?? phrase]
        : [phrase.replace(/s$/, ''), phrase.replace(/es$/, ''), `${phrase}s`]),
  ];
  const known = wordsOf(sort, parlance);
  return [...forms, ...forms.flatMap((it) => own(glossary, it) ?? [])]
    .map((form) => known.find((it) => it === form || spoken(it).toLowerCase() === form))
    .find((it) => it !== undefined);
}

export function read(
  words: readonly string[],
  place: Point | undefined,
  parlance: Parlance,
  glossary: Glossary,
): Reading {
  const find = (phrase: string, sort: WordSort): string | undefined =>
    lookUpWord(phrase, sort, parlance, glossary);
  const [first, ...rest] = withoutFillers(words);
  if (first === undefined) return { type: 'fault', reason: 'I need a verb.' };
  const verb = find(first, 'verb');
  const command = parlance.commands.find(({ verbs }) => verbs.includes(verb ?? ''));
  if (!command) return { type: 'unknown', word: first, sort: 'verb' };

  if (rest.includes('and')) return { type: 'fault', reason: 'Give me one order at a time.' };
  if (command.takes !== 'thing' && rest[0] === 'another') rest.shift();
  const number = /^-?\d/.test(rest[0] ?? '')
    ? Number(rest[0])
    : NUMBERS.includes(rest[0] ?? '')
      ? NUMBERS.indexOf(rest[0] ?? '')
      : undefined;
  if (number !== undefined) rest.shift();
  const count = number ?? 1;
  if (!Number.isInteger(count) || count < 1 || count > MAX_COUNT)
    return { type: 'fault', reason: `I can count in whole numbers from 1 to ${MAX_COUNT}.` };
  if (count > 1 && command.takes !== 'amount')
    return { type: 'fault', reason: `I can ${command.verbs[0]} one at a time.` };
  if (rest.length === 0)
    return {
      type: 'fault',
      reason: `What shall I ${command.verbs[0]}? For example: “${command.example}”.`,
    };

  const sort = command.takes === 'thing' ? 'thing' : 'item';
  const whole = find(rest.join(' '), sort);
  if (whole !== undefined) return { type: 'order', order: { command, noun: whole, count, place } };
  if (sort === 'item' || rest.length === 1) return { type: 'unknown', word: rest.join(' '), sort };
  // "the north tree", or "the tree to the north".
  const [head = '', tail = ''] = [rest[0], rest.at(-1)];
  const [qualifier, phrase] =
    find(tail, 'which') && !find(head, 'which') ? [tail, rest.slice(0, -1)] : [head, rest.slice(1)];
  const [which, noun] = [
    find(qualifier, 'which') as Which | undefined,
    find(phrase.join(' '), sort),
  ];
  if (noun === undefined) return { type: 'unknown', word: (which ? phrase : rest).join(' '), sort };
  // Where there is only one, it does not matter how it is described.
  return (which ?? parlance.things.filter(({ kind }) => kind === noun).length === 1)
    ? { type: 'order', order: { command, noun, count, which, place } }
    : { type: 'unknown', word: qualifier, sort: 'which' };
}
