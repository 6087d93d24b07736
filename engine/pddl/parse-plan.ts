import { errorAt, quote } from '../base/errors.ts';
import { normaliseText } from '../base/text.ts';
import { expectWord, headOf, isList, readForms, type Form, type Word } from './s-expression.ts';
import type { Call } from './syntax.ts';

/** Steps with one time happen at once. */
export interface PlanStep extends Call {
  readonly time?: number;
}

export interface PlanLine extends PlanStep {
  readonly line: number;
}

/** "3:" or "0.000:", perhaps with the action's name run into it. */
const TIME = /^(\d+(?:\.\d*)?(?:e[-+]?\d+)?)(?::(.*))?$/;
/** "step", a colon that stands alone, and a duration such as "[1.000]". */
const DECORATION = /^(step|:|\[[\d.]+\])$/;
/** What Metric-FF prints before and after its plan. */
const FF_REPORT =
  /^[^]*?^ff: (found legal plan as follows|.*empty plan solves it)|^[ \t]*(plan cost|time spent):[^]*/gm;
/** A step that FF adds for itself where the goal is a disjunction. */
const FF_GOAL_STEP = 'reach-goal';

/** Reads steps written `(action arg ...)`, `TIME: (action arg ...)` or `TIME: action arg ...`. They come in order of time. */
export function parsePlan(text: string): PlanLine[] {
  const body = normaliseText(text).replace(FF_REPORT, (report) => report.replace(/.+/g, ''));
  const forms = readForms(body);
  const steps: PlanLine[] = [];
  let time: number | undefined;
  const add = (name: string, args: readonly Form[], place: Form): void => {
    if (steps[0] && (steps[0].time === undefined) !== (time === undefined))
      throw errorAt(
        place,
        'some steps have a time and others have none; give all or none of them one',
      );
    const words = args.map((arg) => expectWord(arg, 'an object').word);
    steps.push({ name, args: words, line: place.line, ...(time !== undefined && { time }) });
    time = undefined;
  };
  for (let at = 0; at < forms.length; at++) {
    const form = forms[at] as Form;
    if (isList(form)) {
      add(headOf(form, 'an action').word, form.items.slice(1), form);
      continue;
    }
    const [, stamp, rest] = (time === undefined && TIME.exec(form.word)) || [];
    if (stamp !== undefined) time = Number(stamp);
    const name = stamp === undefined ? form.word : rest;
    if (!name || (DECORATION.test(name) && (name !== 'step' || time === undefined))) continue;
    if (time === undefined)
      throw errorAt(form, `expected (action arg ...), found ${quote(form.asTyped)}`);
    const args: Form[] = [];
    while (forms[at + 1]?.line === form.line) args.push(forms[++at] as Form);
    if (name === FF_GOAL_STEP && args.length === 0) time = undefined;
    else
      add(
        name,
        args.filter((it) => isList(it) || !isDuration(it)),
        form,
      );
  }
  if (time !== undefined) throw errorAt(forms.at(-1) as Form, 'no action follows this time');
  return steps.sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
}

function isDuration({ word }: Word): boolean {
  return word.startsWith('[');
}
