import { own } from '../../base/json.ts';
import type { Operator } from '../bridge.ts';
import type { Try } from '../experience.ts';
import {
  areSame,
  effectsOf,
  hasGain,
  isGain,
  withEffects,
  type Effects,
} from '../model/effects.ts';
import { alsoCausing, charge, operatorIn, priceOf, replacing } from '../model/operators.ts';
import { successOf, type HypothesisKind } from './hypothesis.ts';
import type { Situation } from './situation.ts';
import { whatItDoes } from './try-out.ts';

/** `chance` is the share of tries that gain anything. */
type Estimate = { readonly effects: Effects; readonly chance: number };

/** A run of equal outcomes less likely than this, by the earlier ones, means that the rule has changed. */
const CHANGE_THRESHOLD = 0.01;

/** An operator does what it has been seen to do. */
export const rewriteEffects: HypothesisKind<Estimate> = {
  id: 'rewrite-effects',

  propose(situation) {
    const { trouble, experience, scene } = situation;
    // An operator that only a rejected guess brought in is not forgotten with it.
    const orphans = (): Operator[] =>
      situation
        .options()
        .flatMap(({ operator }) =>
          !situation.model().operator(operator.name) &&
          experience.successesOf(operator.name).some(({ effects }) => hasGain(effects))
            ? operator
            : [],
        );
    const operators = trouble.result
      ? trouble.result.wrongEffects
        ? [trouble.result.operator]
        : []
      : orphans();
    return operators.map((operator) => ({
      key: `effects ${operator.name}`,
      ...revised(operator, situation),
      prior: 1,
      lasts: 'trial',
      about: operator.name,
      hasFreshEvidence: trouble.result !== undefined,
      introduces: operatorIn(scene.task.domain, operator.name)
        ? []
        : [operator, ...(situation.optionFor(operator.name)?.support ?? [])],
    }));
  },

  editDomain: (domain, { about = '', details: { effects, chance } }, watched) =>
    replacing(domain, about, (it) => {
      const operator = withEffects(it, effects, watched);
      // The planner takes the gain as certain, and pays for the tries that it takes on average.
      return chance < 1 ? alsoCausing(operator, charge(priceOf(it) * (1 / chance - 1))) : operator;
    }),

  judge({ about, details, status }, evidence, situation) {
    const result = successOf(about, evidence);
    if (!result) return undefined;
    const next = revised(result.operator, situation);
    const usual = operatorIn(situation.scene.task.domain, result.operator.name);
    const isAsEver =
      usual && areSame(next.details.effects, effectsOf(usual, situation.given.watched));
    if (isAsEver && next.details.chance === 1)
      return { status: 'rejected', reason: 'It does what it always did.' };
    if (
      !areSame(next.details.effects, details.effects) ||
      next.details.chance < 1 !== details.chance < 1
    ) {
      return { ...next, reason: 'I have revised it by what I saw.' };
    }
    if (status === 'testing') return { status: 'confirmed', reason: 'It happened again.', ...next };
    return next.details.chance === details.chance ? undefined : { details: next.details };
  },
};

function revised(operator: Operator, situation: Situation): { claim: string; details: Estimate } {
  const details = estimate(situation.experience.successesOf(operator.name));
  const claim = whatItDoes(operator, details.effects, situation);
  return {
    claim: details.chance < 1 ? `${claim.slice(0, -1)}, but not every time.` : claim,
    details,
  };
}

/**
 * Hopeful of gains and sceptical of losses, since a rare gain may be the only way to win, while a
 * rare loss is more likely something that merely happened at the same time.
 */
function estimate(successes: readonly Try[]): Estimate {
  const outcomes = sinceChange(successes.map((it) => it.effects));
  const effects: Record<string, boolean | number> = {};
  for (const key of new Set(outcomes.flatMap((it) => Object.keys(it)))) {
    const seen = outcomes.map((it) => own(it, key) ?? 0);
    const gains = seen.filter(
      (how) =>
        how !== 0 &&
        isGain(key, how) &&
        (how !== false || 2 * seen.filter((it) => it === how).length > seen.length),
    );
    const losses = seen.filter((how) => Number(how) < 0);
    const how = commonest(gains.length > 0 && gains.length >= losses.length ? gains : seen);
    if (how !== 0) effects[key] = how;
  }
  const paying = outcomes.filter(hasGain).length;
  return { effects, chance: hasGain(effects) ? paying / outcomes.length : 1 };
}

/** Of those equally common, the most welcome. */
function commonest(values: readonly (boolean | number)[]): boolean | number {
  const rank = (value: boolean | number): number => (value === false ? -1 : Number(value));
  const count = (value: boolean | number): number => values.filter((it) => it === value).length;
  return values.toSorted((a, b) => count(b) - count(a) || rank(b) - rank(a))[0] ?? 0;
}

function sinceChange(outcomes: readonly Effects[]): readonly Effects[] {
  const latest = outcomes.at(-1) ?? {};
  const start = outcomes.findLastIndex((it) => !areSame(it, latest)) + 1;
  const share =
    (outcomes.slice(0, start).filter((it) => areSame(it, latest)).length + 0.5) / (start + 1);
  const likelihood = outcomes.slice(start).reduce((product) => product * share, 1);
  // A single earlier outcome says too little of how often it comes.
  return start > 1 && likelihood < CHANGE_THRESHOLD ? outcomes.slice(start) : outcomes;
}
