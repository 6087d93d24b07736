/** The order in which to look for the values of a query's variables. */
import type { Typed } from '../pddl/syntax.ts';
import {
  allIn,
  freeVariables,
  isUse,
  isVariable,
  type Formula,
  type Term,
  type Test,
  type Use,
} from './formulas.ts';
import type { Query } from './machine.ts';

export type Join =
  | { readonly test: Test }
  | { readonly variable: string; readonly equals: Term }
  /** Each row of a table. `open` names the variable at each place that the row gives a value. */
  | { readonly scan: Use; readonly open: readonly (string | undefined)[] }
  | { readonly each: Typed };

const known = new WeakMap<Query, Map<string, readonly Join[]>>();

/** `unbound` are those of its parameters and locals that have no value yet. */
export function joinsOf(query: Query, unbound: readonly Typed[]): readonly Join[] {
  const byUnbound = known.get(query) ?? new Map<string, readonly Join[]>();
  const key = unbound.map(({ name }) => name).join();
  if (!byUnbound.has(key)) known.set(query, byUnbound.set(key, order(query.precondition, unbound)));
  return byUnbound.get(key) as readonly Join[];
}

function order(tests: readonly Test[], unbound: readonly Typed[]): Join[] {
  const open = new Map(unbound.map((it) => [it.name, it]));
  const isOpen = (term: Formula): term is string => isVariable(term) && open.has(term);
  const isReady = (formula: Formula): boolean => !freeVariables([formula]).some(isOpen);
  const joins: Join[] = [];
  for (let waiting = tests; ;) {
    joins.push(...waiting.filter(isReady).map((test) => ({ test })));
    waiting = waiting.filter((it) => !isReady(it));
    const [each] = open.values();
    if (!each) return joins;
    const [equation] = waiting.flatMap((it) =>
      it.kind === 'compare' && it.operator === '='
        ? [
            [it.left, it.right],
            [it.right, it.left],
          ].flatMap(([variable = '', equals = '']) =>
            isOpen(variable) && isReady(equals) ? { variable, equals } : [],
          )
        : [],
    );
    // A comparison fails where a fluent has no value, so only rows that exist can meet it.
    const [scan] = allIn(waiting.filter((it) => it.kind === 'atom' || it.kind === 'compare'))
      .filter(isUse)
      .filter(({ args }) => args.some(isOpen) && args.every((it) => isOpen(it) || isReady(it)))
      .sort((a, b) => b.args.filter(isReady).length - a.args.filter(isReady).length);
    if (equation) {
      joins.push(equation);
      open.delete(equation.variable);
    } else if (scan) {
      joins.push({
        scan,
        open: scan.args.map((it) => (isOpen(it) && open.delete(it) ? it : undefined)),
      });
    } else {
      joins.push({ each });
      open.delete(each.name);
    }
  }
}
