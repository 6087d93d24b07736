import { wholeNumber } from '../../base/text.ts';
import { replacing, withPrice } from '../model/operators.ts';
import { differs, type StepResult } from '../monitor.ts';
import { successOf, type HypothesisKind } from './hypothesis.ts';
import type { Situation } from './situation.ts';

const LATEST_COUNTED = 5;
/** A price that varies is not announced anew until it has moved by this share. */
const NOTABLE_SHIFT = 0.25;

/** An operator costs what it has been seen to cost. */
export const rewriteCost: HypothesisKind<number> = {
  id: 'rewrite-cost',

  propose(situation) {
    const { result } = situation.trouble;
    if (!result?.wrongPrice) return [];
    const { name } = result.operator;
    return [
      {
        key: `price ${name}`,
        ...priced(result, result.attempt.price, situation),
        prior: 1,
        lasts: 'trial',
        about: name,
      },
    ];
  },

  editDomain: (domain, { about = '', details }) =>
    replacing(domain, about, (it) => withPrice(it, details)),

  judge({ about, details, status }, evidence, situation) {
    const result = successOf(about, evidence);
    if (!result) return undefined;
    if (!differs(result.attempt.price, details)) {
      return status === 'testing'
        ? { status: 'confirmed', reason: 'It cost that again.' }
        : undefined;
    }
    const prices = situation.experience
      .successesOf(result.operator.name)
      .slice(-LATEST_COUNTED)
      .map(({ price }) => price);
    const mean = prices.reduce((total, price) => total + price, 0) / prices.length;
    if (Math.abs(mean - details) <= NOTABLE_SHIFT * details) return undefined;
    return {
      ...priced(result, mean, situation),
      reason: 'That is the mean of my latest tries.',
    };
  },
};

function priced(
  { operator }: StepResult,
  price: number,
  { words }: Situation,
): { claim: string; details: number } {
  return {
    claim: `To ${words.operator(operator)} now costs ${wholeNumber(price)}.`,
    details: price,
  };
}
