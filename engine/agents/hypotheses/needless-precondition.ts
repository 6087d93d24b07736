import { holds } from '../../pddl/evaluate.ts';
import type { Condition } from '../../pddl/syntax.ts';
import { effectsOf } from '../model/effects.ts';
import { editing, minimumsIn, partsOf, waiving } from '../model/operators.ts';
import type { HypothesisKind } from './hypothesis.ts';

/** The model asks for something that the operator does not really need: try without. */
export const needlessPrecondition: HypothesisKind<Condition> = {
  id: 'needless-precondition',

  propose(situation) {
    const { given, words } = situation;
    const needs = situation.needs();
    return given.now.task.domain.actions.flatMap((operator) => {
      const promise = needs.promise(effectsOf(operator, given.watched));
      return partsOf(operator.precondition).flatMap((part) => {
        const keys = [...minimumsIn(part).keys()];
        if (
          keys.length === 0 ||
          keys.join().includes('?') ||
          promise < 0.1 ||
          holds(part, given.now.state)
        )
          return [];
        return {
          key: `without ${operator.name} ${keys.join()}`,
          claim: `To ${words.operator(operator)}, I need not ${words.condition(part)}.`,
          details: part,
          prior: 0.5 * promise * Math.max(...keys.map((key) => needs.urgency(key))),
          lasts: 'trial' as const,
          about: operator.name,
          test: { operator: operator.name },
          isGamble: true,
        };
      });
    });
  },

  editDomain: (domain, { about = '', details }) =>
    editing(domain, about, (it) => waiving(it, [details])),

  judge({ about, details }, evidence) {
    if (evidence.type !== 'test' && evidence.type !== 'step') return undefined;
    const { failure, operator, before } = evidence.result;
    const wasMet = holds(details, before.state);
    if (operator.name !== about || (wasMet && evidence.type === 'step')) return undefined;
    if (failure) return { status: 'rejected', reason: failure.text };
    if (evidence.type === 'step') return undefined;
    return wasMet
      ? { status: 'rejected', reason: 'I had it anyway.' }
      : { status: 'confirmed', reason: 'It worked without.' };
  },
};
