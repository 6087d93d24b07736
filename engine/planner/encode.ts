import { achievementsOf } from './achievers.ts';
import { FormulaTable } from './formula-table.ts';
import { join, type GroundTask } from './ground-task.ts';
import { resourcesOf, tokensOf } from './resources.ts';

type Table = Int32Array | Float64Array;

/** A ground task as the bytes that wasm/task.ts reads; the two list their tables in one order. */
export function encodeTask(task: GroundTask): Uint8Array {
  const table = new FormulaTable();
  const goal = table.condition(task.goal);
  const preconditions = task.operators.map(({ precondition }) => table.condition(precondition));
  const effects = task.operators.flatMap(({ precondition, effects: list }, operator) =>
    list.map((effect) => ({
      source: effect,
      operator,
      trigger: table.condition(join('all', [precondition, effect.condition])),
      cost: table.expression(effect.cost),
      adds: effect.adds.map((fact) => table.facts.idOf(fact)),
      deletes: effect.deletes.map((fact) => table.facts.idOf(fact)),
      updates: effect.updates.map((update) => ({
        variable: table.variables.idOf(update.variable),
        assigns: Number(update.assigns),
        amount: table.expression(update.amount),
      })),
    })),
  );
  const { conditions, expressions, facts, variables } = table;
  const initialFacts = [...facts].filter(([fact]) => task.initialFacts[fact]).map(([, id]) => id);
  const achievements = achievementsOf(
    effects.map(({ source }) => source),
    table,
  );
  const terms = expressions.flatMap((row) => row.terms);
  const updates = effects.flatMap((effect) => effect.updates);
  const children = conditions.map((row) => row.children);
  const triggers = effects.map(({ trigger }) => [trigger]);
  const resources = resourcesOf(task);
  const producers = resources.flatMap((resource) => resource.producers);

  return pack([
    Int32Array.of(
      facts.size,
      variables.size,
      conditions.length,
      task.operators.length,
      effects.length,
      goal,
      initialFacts.length,
      resources.length,
    ),
    new Int32Array(initialFacts),
    floats([...variables.keys()], (id) => task.initialValues[id] ?? NaN),

    ints(expressions, (row) => row.kind),
    ints(expressions, (row) => row.left),
    ints(expressions, (row) => row.right),
    floats(expressions, (row) => row.constant),
    starts(expressions.map((row) => row.terms)),
    ints(terms, ([variable]) => variable),
    floats(terms, ([, coefficient]) => coefficient),

    ints(conditions, (row) => row.kind),
    ints(conditions, (row) => row.subject),
    ...rows(children),
    ...rows(inverted(children, conditions.length)),

    new Int32Array(preconditions),
    starts(task.operators.map((operator) => operator.effects)),

    ints(effects, (effect) => effect.operator),
    ints(effects, (effect) => effect.trigger),
    ints(effects, (effect) => effect.cost),
    ...rows(effects.map((effect) => effect.adds)),
    ...rows(effects.map((effect) => effect.deletes)),
    starts(effects.map((effect) => effect.updates)),
    ints(updates, (update) => update.variable),
    ints(updates, (update) => update.assigns),
    ints(updates, (update) => update.amount),

    ...rows(inverted(triggers, conditions.length)),
    starts(achievements),
    ints(achievements.flat(), ({ leaf }) => leaf),
    floats(achievements.flat(), ({ rate }) => rate),

    ints(resources, ({ variable }) => variables.idOf(variable)),
    floats(resources, ({ floor }) => floor),
    starts(resources.map((resource) => resource.producers)),
    ints(producers, ({ operator }) => operator),
    floats(producers, ({ gain }) => gain),
    ints(tokensOf(task), (fact) => (fact === undefined ? -1 : facts.idOf(fact))),
  ]);
}

function ints<T>(list: readonly T[], pick: (entry: T) => number): Table {
  return new Int32Array(list.map(pick));
}

function floats<T>(list: readonly T[], pick: (entry: T) => number): Table {
  return new Float64Array(list.map(pick));
}

function starts(lists: readonly (readonly unknown[])[]): Table {
  let total = 0;
  return new Int32Array([0].concat(lists.map(({ length }) => (total += length))));
}

function rows(lists: readonly (readonly number[])[]): Table[] {
  return [starts(lists), new Int32Array(lists.flat())];
}

/** For each number below `count`, the rows that list it. */
function inverted(lists: readonly (readonly number[])[], count: number): number[][] {
  const result = Array.from({ length: count }, (): number[] => []);
  for (const [row, list] of lists.entries()) for (const entry of list) result[entry]?.push(row);
  return result;
}

function pack(tables: Table[]): Uint8Array {
  const sizeOf = (table: Table): number => 8 + Math.ceil(table.byteLength / 8) * 8;
  const bytes = new Uint8Array(tables.reduce((total, table) => total + sizeOf(table), 0));
  const view = new DataView(bytes.buffer);
  let offset = 0;
  for (const table of tables) {
    view.setInt32(offset, table.length, true);
    bytes.set(new Uint8Array(table.buffer), offset + 8);
    offset += sizeOf(table);
  }
  return bytes;
}
