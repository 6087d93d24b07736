/**
 * What stands between a patch and its sentences. The words that say one part of the patch form a
 * slot, which holds that part, so that a page can put a menu there and write the choice back.
 */
import type { Json } from '../../base/json.ts';
import { capitalise } from '../../base/text.ts';
import type { Condition, Effect, Expression } from '../../pddl/syntax.ts';
import type { Path } from '../patch.ts';

/** `path` leads to it in the patch. A part of a formula is a node of that formula's tree. */
export type Part =
  | { readonly sort: 'value'; readonly path: Path; readonly value: Json }
  | { readonly sort: 'condition'; readonly path: Path; readonly node: Condition }
  | { readonly sort: 'effect'; readonly path: Path; readonly node: Effect }
  | { readonly sort: 'amount'; readonly path: Path; readonly node: Expression };

export type Slot = Part & { readonly words: Words };
export type Words = readonly (string | Slot)[];

export interface Sentence {
  /** Of the value, rule or entry that it is about. */
  readonly path: Path;
  /** With no capital and no full stop. */
  readonly words: Words;
  /** Whether it is only about looks or names, and so is left out of a title. */
  readonly isDetail: boolean;
}

export function slot(part: Part, words: Words): Words {
  return [{ ...part, words }];
}

/** A template literal whose parts may be words. */
export function words(texts: TemplateStringsArray, ...parts: readonly (string | Words)[]): Words {
  return texts
    .flatMap((text, index) => [text, parts[index] ?? ''].flat())
    .filter((it) => it !== '');
}

/** "a, b and c". */
export function series(parts: readonly Words[], conjunction = 'and'): Words {
  return parts.flatMap((it, index) =>
    index === 0
      ? it
      : [
          index === parts.length - 1
            ? `${conjunction.startsWith(',') ? '' : ' '}${conjunction} `
            : ', ',
          ...it,
        ],
  );
}

export function textOf(given: Words): string {
  return given.map((it) => (typeof it === 'string' ? it : textOf(it.words))).join('');
}

export function sentenceText(sentence: Sentence): string {
  return `${capitalise(textOf(sentence.words))}.`;
}
