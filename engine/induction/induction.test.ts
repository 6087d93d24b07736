import { expect, test } from 'vitest';
import { atOnce } from '../base/pace.ts';
import { Random } from '../base/random.ts';
import { Bookmaker } from './bookmaker.ts';
import { contrast } from './contrast.ts';
import { race } from './rollouts.ts';

const factsOf = (values) =>
  new Map(
    Object.entries(values).map(([name, value]) => [
      `(${name} ?it)`,
      { value, phrase: { name, args: ['?it'], formula: `(${name} ?it)`, text: name } },
    ]),
  );

test.each([
  [
    'a predicate before a threshold',
    [{ wet: true, size: 9 }],
    [{ wet: false, size: 2 }],
    ['(wet ?it)'],
  ],
  [
    'the roundest threshold',
    [{ size: 43 }, { size: 47.5 }],
    [{ size: 58 }, { size: 71 }],
    ['(< (size ?it) 50)'],
  ],
  ['a quantity that the others lack', [{ size: 3 }], [{ size: NaN }], ['(> (size ?it) 0)']],
  [
    'two tests where one will not do',
    [{ wet: true, hot: false }],
    [
      { wet: false, hot: false },
      { wet: true, hot: true },
    ],
    ['(wet ?it)', '(not (hot ?it))'],
  ],
])('a contrast finds %s', (_name, positives, negatives, formulas) => {
  const examples = [...positives, ...negatives].map((it) => ({
    facts: factsOf(it),
    isPositive: positives.includes(it),
    weight: 1,
  }));
  const found = contrast(examples[0].facts, examples).at(formulas.length > 1 ? -1 : 0);
  expect(found.map(({ formula }) => formula)).toEqual(formulas);
});

test('the bookmaker lets a fair coin be, and calls a bent one soon, with its odds', () => {
  const [bookmaker, dice] = [new Bookmaker(), new Random(1)];
  const toss = (heads) =>
    bookmaker.note({
      source: 'coin',
      outcome: dice.chance(heads) ? 'heads' : 'tails',
      odds: { heads: 0.5, tails: 0.5 },
    });
  expect(Array.from({ length: 20_000 }, () => toss(0.5))).not.toContain(true);
  expect(Array.from({ length: 150 }, () => toss(0.85))).toContain(true);
  expect(bookmaker.sharesOf('coin').heads).toBeGreaterThan(0.7);
});

test('a race keeps to the rule of thumb unless another option clearly beats it', () => {
  const winnerOf = (...options) => {
    let rounds = 0;
    const playOut = ({ worth, noise }, index) => worth + noise * (index % 2 ? 1 : -1);
    return options.indexOf(
      atOnce(race({ options, playOut, mayGoOn: () => ++rounds < 8 }))[0].option,
    );
  };
  expect(winnerOf({ worth: 0.5, noise: 0 }, { worth: 0.51, noise: 0.3 })).toBe(0);
  expect(
    winnerOf({ worth: 0.5, noise: 0 }, { worth: 0.3, noise: 0.1 }, { worth: 0.7, noise: 0.3 }),
  ).toBe(2);
});
