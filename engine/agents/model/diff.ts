import type { Domain } from '../../pddl/syntax.ts';
import { writeOperator } from '../../pddl/write.ts';
import type { Operator } from '../bridge.ts';
import { operatorIn } from './operators.ts';

/** The operators that differ, as PDDL with `+`, `-` or a space before each line. */
export function diffDomains(before: Domain, after: Domain): string {
  const names = new Set([...before.actions, ...after.actions].map(({ name }) => name));
  return [...names]
    .flatMap((name) => {
      const [old, now] = [linesOf(operatorIn(before, name)), linesOf(operatorIn(after, name))];
      return old.join() === now.join() ? [] : diffLines(old, now);
    })
    .join('\n');
}

/** One conjunct a line, without the closing brackets that would make an unchanged last one differ. */
function linesOf(operator: Operator | undefined): string[] {
  const lines = operator ? writeOperator(operator).join('\n').split('\n') : [];
  return lines.map((line) => {
    const surplus = line.split(')').length - line.split('(').length;
    return surplus > 0 ? line.slice(0, -surplus) : line;
  });
}

/** Conjuncts have no order, so each section's lines are compared as sets. */
function diffLines(old: readonly string[], now: readonly string[]): string[] {
  const halves = (lines: readonly string[]): (readonly string[])[] => {
    const effects = lines.findIndex((line) => line.includes(':effect'));
    return [lines.slice(0, effects), lines.slice(effects)];
  };
  const [was, is] = [halves(old), halves(now)];
  return is.flatMap((lines, half) => [
    ...(was[half] ?? []).map((line) => `${lines.includes(line) ? ' ' : '-'} ${line}`),
    ...lines.filter((line) => !was[half]?.includes(line)).map((line) => `+ ${line}`),
  ]);
}
