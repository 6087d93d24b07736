/** What the vocabulary can say at a moment, with the variables that are bound then. */
import { spoken } from '../base/text.ts';
import { bind, type Binding, type Situation } from '../pddl/evaluate.ts';
import type { Call } from '../pddl/syntax.ts';
import type { Term, Vocabulary } from '../rules/vocabulary.ts';

/** A call over variables, with its words. */
export interface Phrase extends Call {
  readonly formula: string;
  readonly text: string;
}

/** A predicate's truth, a quantity's value, or the word to which a variable is bound. */
export interface Fact {
  readonly phrase: Phrase;
  readonly value: boolean | number | string;
}

/** By formula. */
export type Facts = ReadonlyMap<string, Fact>;

/** "?door is open" becomes "the door is open". */
export function inWords(meaning: string): string {
  return meaning.replace(/\?[\w-]+/g, (it) => `the ${spoken(it.slice(1))}`);
}

export function phraseOf({ name, args }: Call, { parameters, meaning }: Term): Phrase {
  const text = inWords(meaning.replace(/\?[\w-]+/g, (it) => args[parameters.indexOf(it)] ?? it));
  return { name, args, text, formula: `(${[name, ...args].join(' ')})` };
}

/** Each term with its parameters filled in every way. A parameter that is named after a type takes only objects of that type. */
export function phrasesOf(
  terms: Readonly<Record<string, Term>>,
  binding: Binding,
  situation: Situation,
): Phrase[] {
  const fitting = (parameter: string): string[] => {
    const objects = situation.objectsOf([parameter.slice(1)]);
    return Object.keys(binding).filter((it) => objects.includes(binding[it] ?? ''));
  };
  return Object.entries(terms).flatMap(([name, term]) =>
    term.parameters
      .reduce<string[][]>(
        (heads, parameter) =>
          heads.flatMap((head) => fitting(parameter).map((it) => [...head, it])),
        [[]],
      )
      .map((args) => phraseOf({ name, args }, term)),
  );
}

export function factsOf(vocabulary: Vocabulary, binding: Binding, situation: Situation): Facts {
  const facts: Fact[] = [
    ...phrasesOf(vocabulary.predicates, binding, situation).map((phrase) => ({
      phrase,
      value: situation.holds(bind(phrase, binding)),
    })),
    ...phrasesOf(vocabulary.quantities, binding, situation).map((phrase) => ({
      phrase,
      value: situation.valueOf(bind(phrase, binding)),
    })),
    ...Object.entries(binding).map(([name, value]) => ({
      phrase: { name, args: [], formula: name, text: inWords(name) },
      value,
    })),
  ];
  return new Map(facts.map((it) => [it.phrase.formula, it]));
}
