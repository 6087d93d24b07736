import { capitalise, wholeNumber } from '../../base/text.ts';
import { not } from '../../pddl/build.ts';
import type { Condition } from '../../pddl/syntax.ts';
import type { Operator } from '../bridge.ts';
import { hasGain } from '../model/effects.ts';
import { priceOf, replacing, requiring, variantOf } from '../model/operators.ts';
import type { HypothesisKind } from './hypothesis.ts';
import type { Situation } from './situation.ts';
import { whatItDoes } from './try-out.ts';

type Preference = {
  readonly plain: string;
  readonly condition: Condition;
  readonly text: string;
  /** The tool turned out to do harm, so the plain operator is only plain without it. */
  readonly isWorse?: boolean;
};

/** An operator cheaper than this share of a typical one has too little to gain. */
const LEAST_PRICE = 0.25;

/** An operator may do better with a new tool. Once confirmed, the planner weighs both by cost. */
export const preferredOperator: HypothesisKind<Preference> = {
  id: 'preferred-operator',

  propose(situation) {
    const { scene, given, experience, words } = situation;
    const isCurious = situation.has('opportunity');
    const tools = scene
      .tools()
      .filter(({ isNew, stock }) => isNew && (!isCurious || given.now.state.valueOf(stock) > 0));
    const operators =
      tools.length === 0 ? [] : isCurious ? planned(situation) : fruitless(situation);
    return operators.flatMap((operator, rank) =>
      tools
        // Without a try that lacked the tool, any difference might be due to something else.
        .filter(({ kind }) =>
          experience.successesOf(operator.name).some(({ tool }) => tool !== kind),
        )
        .map(({ kind, condition, text }) => {
          const variant = variantOf(operator, `with-${kind}`, condition);
          return {
            key: `prefer ${variant.name}`,
            claim: `It may be better to ${words.operator(operator)} ${text}.`,
            details: { plain: operator.name, condition, text },
            prior: 1 / (1 + rank / 2),
            lasts: 'trial' as const,
            about: variant.name,
            introduces: [variant],
            test: { operator: variant.name },
            takesLast: !isCurious && situation.takesLast(operator),
          };
        }),
    );
  },

  editDomain: (domain, { details: { plain, condition, isWorse } }) =>
    isWorse ? replacing(domain, plain, (it) => requiring(it, not(condition))) : domain,

  judge({ details }, evidence, situation) {
    if (evidence.type !== 'test') return undefined;
    const { failure, wrongEffects, wrongPrice, attempt, operator, expected } = evidence.result;
    if (failure) return { status: 'rejected', reason: failure.text };
    if (!wrongEffects && !wrongPrice)
      return { status: 'rejected', reason: 'It made no difference.' };
    const isWorse =
      attempt.price > priceOf(operator) || (hasGain(expected) && !hasGain(attempt.effects));
    const finding = wrongEffects
      ? whatItDoes(evidence.result.operator, attempt.effects, situation).replace(/^T/, 't')
      : `to ${situation.words.operator(operator)} costs ${wholeNumber(attempt.price)} rather than ${wholeNumber(priceOf(operator))}.`;
    return {
      status: 'confirmed',
      claim: `${capitalise(details.text)}, ${finding}`,
      reason: 'I tried it.',
      details: { ...details, isWorse },
    };
  },
};

function planned(situation: Situation): Operator[] {
  const names = new Set(situation.trouble.plan?.steps.map(({ name }) => name));
  return [...names]
    .flatMap((name) => situation.given.now.operator(name) ?? [])
    .filter((it) => priceOf(it) >= LEAST_PRICE * situation.unit());
}

/** Those that succeed but give nothing, though they used to or are new. */
function fruitless(situation: Situation): Operator[] {
  const { experience } = situation;
  return situation.options().flatMap(({ operator: guessed, isNew }) => {
    const successes = experience.successesOf(guessed.name);
    const isBarren = successes.length > 0 && !successes.some(({ effects }) => hasGain(effects));
    if (!isBarren || !(situation.usuallyGives(guessed.name) ?? isNew)) return [];
    return situation.model().operator(guessed.name) ?? guessed;
  });
}
