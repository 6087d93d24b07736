import type { Work } from '../../base/pace.ts';
import { DOWN, thingOf, UP, type GroundTask } from '../task/ground-task.ts';
import { inSlices } from '../task/slices.ts';
import { conditionTables, expressionTables } from './formula-tables.ts';
import { Numbering } from './numbering.ts';
import { Offers } from './offers.ts';
import { floats, ints, pack, rowsOf, type Table } from './pack.ts';
import { resourcesOf, tokensOf } from './resources.ts';
import { axiomTables, effectTables, keyTables } from './rule-tables.ts';

const PREFERENCES: Readonly<Record<number, number>> = { [UP]: 1, [DOWN]: -1 };

/** A ground task as the bytes that wasm/task.ts reads; the two list their tables in one order. */
export function* encodeTask(task: GroundTask): Work<Uint8Array> {
  const { operators } = task;
  const numbering = new Numbering(task.formulas);
  const { facts, variables } = numbering;
  const goal = numbering.condition(task.goal);
  yield* inSlices(operators, ({ precondition }) => numbering.condition(precondition));
  const offers = new Offers(task, numbering);
  yield* offers.gather();
  const pricedCount = numbering.conditions.size;

  const [effectStarts, effects] = rowsOf(operators, (operator) => operator.effects);
  const ofEffects = yield* effectTables(effects, numbering);
  const ofAxioms = axiomTables(task, numbering);
  yield;
  const ofConditions = conditionTables(numbering, pricedCount);
  yield;
  const ofOffers = offers.tables(pricedCount);
  yield;
  const resources = resourcesOf(task);
  const [producerStarts, producers] = rowsOf(resources, (resource) => resource.producers);
  const initialFacts = facts.olds.filter((fact) => fact < task.initialFactCount);
  yield;

  return pack([
    Int32Array.of(
      facts.size,
      variables.size,
      pricedCount,
      operators.length,
      goal,
      initialFacts.length,
      (ofConditions.at(-1) as Table).length,
      operators.reduce((most, it) => Math.max(most, it.effects.length), 1),
      (ofAxioms[0] as Table).length - 1,
      resources.length,
    ),
    ints(initialFacts, (fact) => facts.find(fact)),
    floats(variables.olds, (id) => task.initialValues[id] ?? NaN),
    ints(variables.olds, (id) => PREFERENCES[task.wanted?.[thingOf.variable(id)] ?? 0] ?? 0),

    ...expressionTables(numbering),
    ...ofConditions,

    ints(operators, ({ precondition }) => numbering.condition(precondition)),
    ...keyTables(task, numbering),
    effectStarts,

    ...ofEffects,
    ...ofAxioms,
    ...ofOffers,

    ints(resources, ({ variable }) => variables.find(variable)),
    floats(resources, ({ floor }) => floor),
    producerStarts,
    ints(producers, ({ operator }) => operator),
    floats(producers, ({ gain }) => gain),
    ints(tokensOf(task), (fact) => (fact === undefined ? -1 : facts.find(fact))),
  ]);
}
