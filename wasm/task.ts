// The ground task as flat tables, in the order in which engine/planner/tables/encode.ts writes them.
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
/** The conditions that the relaxation prices. Others follow them in the tables. */
export let pricedCount = 0;
export let operatorCount = 0;
export let goal = 0;
export let initialFactCount = 0;
export let initialFacts = noTable<i32>();
/** NaN stands for undefined. */
export let initialValues = noTable<f64>();
/** By variable: 1 where more never harms, -1 where less never harms, else 0. */
export let variablePreference = noTable<i32>();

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
/** Priced conditions only. A disjunction stands here as its bitwise complement. */
export let parentStart = noTable<i32>();
export let parents = noTable<i32>();
/** The priced conditions that have no children. */
export let leafCount = 0;
export let leaves = noTable<i32>();

export let precondition = noTable<i32>();
/** By fact: operators that need it. Each operator is in one row; the last holds those that need none. */
export let keyedStart = noTable<i32>();
export let keyed = noTable<i32>();
/** An operator's first effect is unconditional. */
export let effectStart = noTable<i32>();
export let mostEffects = 0;

export let effectCondition = noTable<i32>();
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

/** One axiom for each derived fact, by stratum. Its dependents are those of its stratum that read it. */
export let stratumCount = 0;
export let stratumStart = noTable<i32>();
export let axiomFact = noTable<i32>();
export let axiomBody = noTable<i32>();
export let dependentStart = noTable<i32>();
export let dependents = noTable<i32>();

/** By condition: the offers that it triggers. An offer is an effect's way to make one leaf true. */
export let offerStart = noTable<i32>();
export let offerTrigger = noTable<i32>();
export let offerLeaf = noTable<i32>();
/** `operatorCount` for an axiom. */
export let offerOperator = noTable<i32>();
export let offerEffect = noTable<i32>();
/** What a numeric leaf gains each time; 0 where that depends on the state, and -1 for a fact. */
export let offerRate = noTable<f64>();
/** By numeric leaf: the least that a gain of 1 can cost. */
export let leastUnitCost = noTable<f64>();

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
  pricedCount = counts[2];
  operatorCount = counts[3];
  goal = counts[4];
  initialFactCount = counts[5];
  leafCount = counts[6];
  mostEffects = counts[7];
  stratumCount = counts[8];
  resourceCount = counts[9];
  initialFacts = next<i32>();
  initialValues = next<f64>();
  variablePreference = next<i32>();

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
  leaves = next<i32>();

  precondition = next<i32>();
  keyedStart = next<i32>();
  keyed = next<i32>();
  effectStart = next<i32>();

  effectCondition = next<i32>();
  effectCost = next<i32>();
  addStart = next<i32>();
  adds = next<i32>();
  deleteStart = next<i32>();
  deletes = next<i32>();
  updateStart = next<i32>();
  updateVariable = next<i32>();
  updateAssigns = next<i32>();
  updateAmount = next<i32>();

  stratumStart = next<i32>();
  axiomFact = next<i32>();
  axiomBody = next<i32>();
  dependentStart = next<i32>();
  dependents = next<i32>();

  offerStart = next<i32>();
  offerTrigger = next<i32>();
  offerLeaf = next<i32>();
  offerOperator = next<i32>();
  offerEffect = next<i32>();
  offerRate = next<f64>();
  leastUnitCost = next<f64>();

  resourceVariable = next<i32>();
  resourceFloor = next<f64>();
  producerStart = next<i32>();
  producers = next<i32>();
  producerGain = next<f64>();
  token = next<i32>();
}
