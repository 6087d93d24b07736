// The ground task as flat tables, in the order in which engine/planner/encode.ts writes them.
// A pair `xStart`, `x` lists the entries of row i at x[xStart[i]] up to x[xStart[i + 1]].
import { noTable, Table, tableAt } from './tables';

export const enum ConditionKind {
  FactTrue,
  FactFalse,
  AtLeastZero,
  AboveZero,
  All,
  Any,
}

export const enum ExpressionKind {
  Linear,
  Add,
  Subtract,
  Multiply,
  Divide,
}

export let factCount = 0;
export let variableCount = 0;
export let conditionCount = 0;
export let operatorCount = 0;
export let effectCount = 0;
export let goal = 0;
export let initialFactCount = 0;
export let initialFacts = noTable<i32>();
/** NaN stands for undefined. */
export let initialValues = noTable<f64>();

export let expressionKind = noTable<i32>();
export let expressionLeft = noTable<i32>();
export let expressionRight = noTable<i32>();
export let expressionConstant = noTable<f64>();
export let termStart = noTable<i32>();
export let termVariable = noTable<i32>();
export let termCoefficient = noTable<f64>();

/** Conditions form an and/or graph in which children come before their parents. */
export let conditionKind = noTable<i32>();
/** The fact or the expression that a leaf tests. */
export let conditionSubject = noTable<i32>();
export let childStart = noTable<i32>();
export let children = noTable<i32>();
export let parentStart = noTable<i32>();
export let parents = noTable<i32>();

export let precondition = noTable<i32>();
/** An operator's first effect is unconditional. */
export let effectStart = noTable<i32>();

export let effectOperator = noTable<i32>();
/** The operator's precondition and the effect's own condition together. */
export let effectTrigger = noTable<i32>();
export let effectCost = noTable<i32>();
export let addStart = noTable<i32>();
export let adds = noTable<i32>();
export let deleteStart = noTable<i32>();
export let deletes = noTable<i32>();
export let updateStart = noTable<i32>();
export let updateVariable = noTable<i32>();
/** 1 for an assignment, 0 for an increase. */
export let updateAssigns = noTable<i32>();
export let updateAmount = noTable<i32>();

/** By condition: the effects that it triggers. */
export let triggeredStart = noTable<i32>();
export let triggered = noTable<i32>();
/** By effect: the leaves that it can make true, and the gain each time (0: depends on the state). */
export let achievedStart = noTable<i32>();
export let achieved = noTable<i32>();
export let achievedRate = noTable<f64>();

/** Variables that are made and used up in fixed amounts, with the least that each can end at. */
export let resourceCount = 0;
export let resourceVariable = noTable<i32>();
export let resourceFloor = noTable<f64>();
export let producerStart = noTable<i32>();
export let producers = noTable<i32>();
export let producerGain = noTable<f64>();
/** By operator: the fact that it uses up for good, or -1 if it can be repeated. */
export let token = noTable<i32>();

let cursor: usize = 0;

/** Each table is an 8-byte header with its length, then its entries padded to 8 bytes. */
function next<T>(): Table<T> {
  const bytes = (<usize>load<i32>(cursor)) << alignof<T>();
  const table = tableAt<T>(cursor + 8);
  cursor += 8 + ((bytes + 7) & ~7);
  return table;
}

export function readTask(address: usize): void {
  cursor = address;
  const counts = next<i32>();
  factCount = counts[0];
  variableCount = counts[1];
  conditionCount = counts[2];
  operatorCount = counts[3];
  effectCount = counts[4];
  goal = counts[5];
  initialFactCount = counts[6];
  resourceCount = counts[7];
  initialFacts = next<i32>();
  initialValues = next<f64>();

  expressionKind = next<i32>();
  expressionLeft = next<i32>();
  expressionRight = next<i32>();
  expressionConstant = next<f64>();
  termStart = next<i32>();
  termVariable = next<i32>();
  termCoefficient = next<f64>();

  conditionKind = next<i32>();
  conditionSubject = next<i32>();
  childStart = next<i32>();
  children = next<i32>();
  parentStart = next<i32>();
  parents = next<i32>();

  precondition = next<i32>();
  effectStart = next<i32>();

  effectOperator = next<i32>();
  effectTrigger = next<i32>();
  effectCost = next<i32>();
  addStart = next<i32>();
  adds = next<i32>();
  deleteStart = next<i32>();
  deletes = next<i32>();
  updateStart = next<i32>();
  updateVariable = next<i32>();
  updateAssigns = next<i32>();
  updateAmount = next<i32>();

  triggeredStart = next<i32>();
  triggered = next<i32>();
  achievedStart = next<i32>();
  achieved = next<i32>();
  achievedRate = next<f64>();

  resourceVariable = next<i32>();
  resourceFloor = next<f64>();
  producerStart = next<i32>();
  producers = next<i32>();
  producerGain = next<f64>();
  token = next<i32>();
}
