/** Refuses, before any work is done, a task whose quantifiers could not be gone through. */
import { InputError, quote } from '../base/errors.ts';
import { wholeNumber } from '../base/text.ts';
import type { Condition, Effect, Task } from './syntax.ts';
import { Universe } from './universe.ts';

/** Nested quantifiers multiply. An effect is kept for each case, so fewer of those fit. */
const MOST_CASES = { condition: 1_000_000_000, effect: 5_000_000 };

export function checkBreadth(task: Task): void {
  let universe: Universe | undefined;
  const widest = (formulas: readonly (Condition | Effect)[]): number =>
    formulas.reduce((most, it) => Math.max(most, casesOf(it)), 1);
  const casesOf = (formula: Condition | Effect): number => {
    const inner = widest(partsOf(formula));
    if (!('variables' in formula)) return inner;
    const objects = (universe ??= new Universe(task));
    return formula.variables.reduce((all, it) => all * objects.objectsOf(it.types).length, inner);
  };
  const check = (what: string, most: number, formulas: readonly (Condition | Effect)[]): void => {
    if (widest(formulas) <= most) return;
    throw new InputError(
      `with these objects, the quantifiers of ${what} have more than ${wholeNumber(most)} cases, the limit`,
    );
  };
  for (const { name, precondition, effects } of task.domain.actions) {
    check(`the precondition of ${quote(name)}`, MOST_CASES.condition, [precondition]);
    check(`the effect of ${quote(name)}`, MOST_CASES.effect, effects);
  }
  for (const { name, body } of task.domain.axioms ?? [])
    check(quote(name), MOST_CASES.condition, [body]);
  check('the goal', MOST_CASES.condition, [task.problem.goal]);
}

function partsOf(formula: Condition | Effect): readonly (Condition | Effect)[] {
  if ('parts' in formula) return formula.parts;
  if ('body' in formula) return [formula.body];
  if (formula.kind === 'when') return [formula.condition, ...formula.effects];
  return 'effects' in formula ? formula.effects : [];
}
