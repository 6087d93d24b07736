import type { Work } from '../../base/pace.ts';
import { ALL, FACT_TRUE, type Formula } from '../task/formulas.ts';
import type { GroundEffect, GroundTask } from '../task/ground-task.ts';
import { Multimap } from '../task/multimap.ts';
import type { Numbering } from './numbering.ts';
import { ints, rowsOf, type Table } from './pack.ts';

export function* effectTables(
  effects: readonly GroundEffect[],
  numbering: Numbering,
): Work<Table[]> {
  const tables = [
    ints(effects, ({ condition }) => numbering.condition(condition)),
    ints(effects, ({ cost }) => numbering.expression(cost)),
  ];
  for (const side of ['adds', 'deletes'] as const) {
    yield;
    const [starts, facts] = rowsOf(effects, (effect) => effect[side]);
    tables.push(
      starts,
      ints(facts, (fact) => numbering.facts.idOf(fact)),
    );
  }
  yield;
  const [starts, updates] = rowsOf(effects, (effect) => effect.updates);
  return [
    ...tables,
    starts,
    ints(updates, ({ variable }) => numbering.variables.idOf(variable)),
    ints(updates, ({ assigns }) => Number(assigns)),
    ints(updates, ({ amount }) => numbering.expression(amount)),
  ];
}

/** Files each operator under the fact in its precondition that the fewest others need. All facts must be numbered. */
export function keyTables(
  { formulas, operators }: GroundTask,
  { facts }: Numbering,
): readonly Table[] {
  const demand = new Int32Array(formulas.size);
  for (const { precondition } of operators)
    for (const part of formulas.conjunctsOf(precondition)) (demand[part] as number)++;
  const keyed = new Multimap(facts.size + 1);
  operators.forEach(({ precondition }, index) => {
    let [key, least] = [facts.size, Infinity];
    for (const part of formulas.conjunctsOf(precondition)) {
      if (formulas.kindOf(part) !== FACT_TRUE || (demand[part] as number) >= least) continue;
      key = facts.find(formulas.factOf(part));
      least = demand[part] as number;
    }
    keyed.add(key, index);
  });
  return keyed.rows;
}

/** The first has one entry more than there are strata. */
export function axiomTables({ formulas, axioms }: GroundTask, numbering: Numbering): Table[] {
  const ordered = axioms.filter(({ isDenial }) => !isDenial).sort((a, b) => a.stratum - b.stratum);
  const places = new Map(ordered.map(({ fact }, index) => [fact, index]));
  const dependents = new Multimap(ordered.length);
  const starts: number[] = [];
  for (const [index, { stratum, precondition }] of ordered.entries()) {
    if (stratum !== ordered[index - 1]?.stratum) starts.push(index);
    const parts = new Set<Formula>([precondition]);
    for (const part of parts) {
      if (formulas.kindOf(part) >= ALL) for (const it of formulas.childrenOf(part)) parts.add(it);
      const read =
        formulas.kindOf(part) === FACT_TRUE ? places.get(formulas.factOf(part)) : undefined;
      if (read !== undefined && ordered[read]?.stratum === stratum) dependents.add(read, index);
    }
  }
  return [
    new Int32Array([...starts, ordered.length]),
    ints(ordered, ({ fact }) => numbering.facts.idOf(fact)),
    ints(ordered, ({ precondition }) => numbering.condition(precondition)),
    ...dependents.rows,
  ];
}
