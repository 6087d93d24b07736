import { errorAt, quote } from '../base/errors.ts';
import { expectWord, headOf, isList, readForms } from './s-expression.ts';
import type { Call } from './syntax.ts';

export interface PlanLine extends Call {
  readonly line: number;
}

/** What other planners print round their steps: "step", "3:", "0.000:" and "[1.000]". */
const DECORATION = /^(step|\d+(\.\d+)?:?|:|\[[\d.]+\])$/;

/** Reads a plan of `(action arg ...)` steps. */
export function parsePlan(text: string): PlanLine[] {
  return readForms(text).flatMap((form): PlanLine[] => {
    if (!isList(form)) {
      if (DECORATION.test(form.word)) return [];
      throw errorAt(form, `expected (action arg ...), found ${quote(form.asTyped)}`);
    }
    const args = form.items.slice(1).map((arg) => expectWord(arg, 'an object').word);
    return [{ name: headOf(form, 'an action').word, args, line: form.line }];
  });
}
