import { OPERATORS } from '../../pddl/syntax.ts';
import { ALL, ALWAYS, ANY } from '../task/formulas.ts';
import { Multimap } from '../task/multimap.ts';
import type { Numbering } from './numbering.ts';
import { floats, ints, rowsOf, type Table } from './pack.ts';

export function expressionTables(numbering: Numbering): Table[] {
  const { expressions, variables } = numbering;
  const sides = (side: 'left' | 'right'): Table =>
    ints(expressions, (it) => (it.kind === 'linear' ? 0 : numbering.expression(it[side])));
  const [starts, terms] = rowsOf(expressions, (it) => (it.kind === 'linear' ? it.terms : []));
  return [
    ints(expressions, ({ kind }) => (kind === 'linear' ? 0 : 1 + OPERATORS.indexOf(kind))),
    sides('left'),
    sides('right'),
    floats(expressions, (it) => (it.kind === 'linear' ? it.constant : 0)),
    starts,
    ints(terms, ([variable]) => variables.idOf(variable)),
    floats(terms, ([, weight]) => weight),
  ];
}

/** The last is the list of leaves. */
export function conditionTables(numbering: Numbering, pricedCount: number): Table[] {
  const { formulas, conditions } = numbering;
  const [starts, children] = rowsOf(conditions.olds, (it) => formulas.childrenOf(it));
  const parents = new Multimap(pricedCount);
  const leaves: number[] = [];
  for (let id = 0; id < pricedCount; id++) {
    const formula = conditions.olds[id] as number;
    const kind = formulas.kindOf(formula);
    if (kind < ALL || formula === ALWAYS) leaves.push(id);
    for (const child of formulas.childrenOf(formula))
      parents.add(conditions.find(child), kind === ANY ? ~id : id);
  }
  return [
    ints(conditions.olds, (it) => formulas.kindOf(it)),
    ints(conditions.olds, (it) => numbering.subjectOf(it)),
    starts,
    ints(children, (it) => conditions.find(it)),
    ...parents.rows,
    new Int32Array(leaves),
  ];
}
