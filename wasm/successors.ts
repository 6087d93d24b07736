import { evaluate } from './formulas';
import { addFact, copyState, deleteFact, setValue, valueIn } from './state';
import { Table } from './tables';
import {
  adds,
  addStart,
  deletes,
  deleteStart,
  effectCost,
  effectStart,
  effectTrigger,
  updateAmount,
  updateAssigns,
  updateStart,
  updateVariable,
} from './task';

/**
 * Writes to `child` the state after an applicable operator, and returns the step's cost, or NaN if
 * it would leave a number undefined. `unmet` holds the conditions as tested in `parent`.
 */
export function applyOperator(operator: i32, parent: usize, unmet: Table<i32>, child: usize): f64 {
  const first = effectStart[operator];
  const last = effectStart[operator + 1];
  copyState(child, parent);
  // All deletes come first, since adding a fact beats deleting it.
  for (let effect = first; effect < last; effect++) {
    if (unmet[effectTrigger[effect]] != 0) continue;
    for (let i = deleteStart[effect]; i < deleteStart[effect + 1]; i++) {
      deleteFact(child, deletes[i]);
    }
  }
  let cost: f64 = 0;
  for (let effect = first; effect < last; effect++) {
    if (unmet[effectTrigger[effect]] != 0) continue;
    for (let i = addStart[effect]; i < addStart[effect + 1]; i++) addFact(child, adds[i]);
    for (let i = updateStart[effect]; i < updateStart[effect + 1]; i++) {
      const variable = updateVariable[i];
      const amount = evaluate(updateAmount[i], parent);
      const value = updateAssigns[i] != 0 ? amount : valueIn(child, variable) + amount;
      if (!isFinite(value)) return NaN;
      setValue(child, variable, value);
    }
    cost += evaluate(effectCost[effect], parent);
  }
  return max(cost, 0);
}
