/** Finds what sets the occasions on which something happened apart from those on which it did not. */
import { shortNumber, spoken } from '../base/text.ts';
import { sum } from '../metrics/statistics.ts';
import type { Fact, Facts, Phrase } from './terms.ts';

export interface Example {
  readonly facts: Facts;
  readonly isPositive: boolean;
  readonly weight: number;
}

export interface Test {
  /** A PDDL condition. */
  readonly formula: string;
  /** With `isNegated`, of the opposite. */
  readonly text: string;
  readonly isNegated?: boolean;
  /** How much it assumes: 1 for a predicate. */
  readonly size: number;
  /** The quantity that it compares. */
  readonly hinge?: Phrase;
  passes(facts: Facts): boolean;
}

/** What a size of 1 costs, where a wrong example costs its weight. */
export const PRICE_OF_SIZE = 0.1;
const SIZES = { truth: 1, sign: 1.1, word: 1.6, threshold: 2.2, aside: 0.6 };
const ROUND_STEPS = [1000, 500, 100, 50, 10, 5, 1, 0.5, 0.1];
const MOST_RETURNED = 2;

/** The best few conditions that hold of `seed`, each of one test or two. */
export function contrast(seed: Facts, examples: readonly Example[]): Test[][] {
  const firsts = bestTests(seed, examples);
  const [best] = firsts;
  const left = examples.filter(({ facts }) => best?.passes(facts));
  const [second] = left.some(({ isPositive }) => !isPositive) ? bestTests(seed, left) : [];
  return [...firsts.map((it) => [it]), ...(best && second ? [[best, second]] : [])];
}

function bestTests(seed: Facts, examples: readonly Example[]): Test[] {
  const costOf = (test: Test): number =>
    PRICE_OF_SIZE * test.size +
    sum(examples.map((it) => (test.passes(it.facts) === it.isPositive ? 0 : it.weight)));
  return [...seed.values()]
    .flatMap((fact) =>
      testsOf(fact, examples).map((it) =>
        isAside(fact) ? { ...it, size: it.size + SIZES.aside } : it,
      ),
    )
    .filter((test) => examples.some((it) => !it.isPositive && !test.passes(it.facts)))
    .map((test) => ({ test, cost: costOf(test) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_RETURNED)
    .map(({ test }) => test);
}

/** What is true of the things involved is a likelier cause than what is true besides. */
function isAside({ phrase, value }: Fact): boolean {
  return phrase.args.length === 0 && typeof value !== 'string';
}

function testsOf({ phrase, value }: Fact, examples: readonly Example[]): Test[] {
  const { formula, text } = phrase;
  const valueIn = (facts: Facts): Fact['value'] | undefined => facts.get(formula)?.value;
  if (typeof value === 'boolean')
    return [
      {
        formula: value ? formula : `(not ${formula})`,
        text,
        isNegated: !value,
        size: SIZES.truth,
        passes: (facts) => (valueIn(facts) ?? false) === value,
      },
    ];
  if (typeof value === 'string')
    return [
      {
        formula: `(= ${formula} ${value})`,
        text: `${text} is “${spoken(value)}”`,
        size: SIZES.word,
        passes: (facts) => valueIn(facts) === value,
      },
    ];
  const values = [...new Set([value, ...examples.map(({ facts }) => Number(valueIn(facts)))])]
    .filter((it) => !Number.isNaN(it))
    .sort((a, b) => a - b);
  const limits = [0, ...values.slice(1).map((it, index) => roundestIn(values[index] ?? 0, it))];
  return [...new Set(limits)]
    .filter((limit) => value > limit || value < limit)
    .map((limit) => ({
      formula: `(${value > limit ? '>' : '<'} ${formula} ${limit})`,
      text: `${text} is ${value > limit ? 'above' : 'below'} ${shortNumber(limit)}`,
      size: limit === 0 ? SIZES.sign : SIZES.threshold,
      hinge: phrase,
      passes: (facts) => (Number(valueIn(facts)) - limit) * (value - limit) > 0,
    }));
}

/** Strictly between the two. */
function roundestIn(low: number, high: number): number {
  const middle = (low + high) / 2;
  const rounded = ROUND_STEPS.map((step) => Number((step * Math.round(middle / step)).toFixed(1)));
  return rounded.find((it) => it > low && it < high) ?? Number(middle.toFixed(4));
}
