import { derive, prepareAxioms } from './axioms';
import { evaluate, holds } from './formulas';
import { List, noList } from './list';
import {
  addFact,
  copyState,
  deleteFact,
  factWord,
  factWords,
  setValue,
  stateBytes,
  valueIn,
} from './state';
import { spend } from './strategy';
import { newTable, noTable } from './tables';
import {
  adds,
  addStart,
  deletes,
  deleteStart,
  effectCondition,
  effectCost,
  effectStart,
  factCount,
  keyed,
  keyedStart,
  mostEffects,
  operatorCount,
  precondition,
  updateAmount,
  updateAssigns,
  updateStart,
  updateVariable,
} from './task';

/** What `findApplicable` found, in ascending order. */
export let applicable = noList();
/** One bit an operator; all clear between calls. */
let found = noTable<u64>();
let firing = noList();

export function prepareSuccessors(): void {
  applicable = List.create(operatorCount);
  found = newTable<u64>((operatorCount + 63) >> 6);
  firing = List.create(mostEffects);
  prepareAxioms();
}

/** Tests only the operators whose key fact is true. */
export function findApplicable(state: usize): void {
  for (let word = 0; word < factWords; word++) {
    for (let bits = factWord(state, word); bits != 0; bits &= bits - 1) {
      testKeyed((word << 6) + <i32>ctz(bits), state);
    }
  }
  testKeyed(factCount, state);
  applicable.size = 0;
  for (let word = 0; word << 6 < operatorCount; word++) {
    for (let bits = found[word]; bits != 0; bits &= bits - 1) {
      applicable.push((word << 6) + <i32>ctz(bits));
    }
    found[word] = 0;
  }
}

function testKeyed(key: i32, state: usize): void {
  const end = keyedStart[key + 1];
  spend(15 * (end - keyedStart[key]));
  for (let i = keyedStart[key]; i < end; i++) {
    const operator = keyed[i];
    if (holds(precondition[operator], state)) {
      found[operator >> 6] = found[operator >> 6] | ((<u64>1) << (<u64>operator));
    }
  }
}

/**
 * Writes to `child` the state after an applicable operator, and returns the step's cost, or NaN if
 * it would leave a number undefined.
 */
export function applyOperator(operator: i32, parent: usize, child: usize): f64 {
  const first = effectStart[operator];
  const last = effectStart[operator + 1];
  spend(30 * (last - first) + <i32>(stateBytes >> 2));
  firing.size = 0;
  firing.push(first);
  for (let effect = first + 1; effect < last; effect++) {
    if (holds(effectCondition[effect], parent)) firing.push(effect);
  }
  copyState(child, parent);
  // All deletes come first, since adding a fact beats deleting it.
  for (let index = 0; index < firing.size; index++) {
    const effect = firing[index];
    for (let i = deleteStart[effect]; i < deleteStart[effect + 1]; i++) {
      deleteFact(child, deletes[i]);
    }
  }
  let cost: f64 = 0;
  for (let index = 0; index < firing.size; index++) {
    const effect = firing[index];
    for (let i = addStart[effect]; i < addStart[effect + 1]; i++) addFact(child, adds[i]);
    if (!applyUpdates(effect, parent, child)) return NaN;
    cost += evaluate(effectCost[effect], parent);
  }
  derive(child);
  return max(cost, 0);
}

/** Returns whether every number stays defined. */
export function applyUpdates(effect: i32, parent: usize, child: usize): bool {
  for (let i = updateStart[effect]; i < updateStart[effect + 1]; i++) {
    const variable = updateVariable[i];
    const amount = evaluate(updateAmount[i], parent);
    const value = updateAssigns[i] != 0 ? amount : valueIn(child, variable) + amount;
    if (!isFinite(value)) return false;
    setValue(child, variable, value);
  }
  return true;
}
