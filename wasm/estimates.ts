// The estimates that the strategy asks for, in the order of their bits.
import { isDominated, prepareDominance } from './dominance';
import { DISTANCE, DOMINANCE, LOWER_BOUND, RELAXED_PLAN, RESOURCES, SUM } from './features';
import { distanceTo, holds } from './formulas';
import { preparePricing, priceConditions } from './pricing';
import { clearPlan, planCost, prepareRelaxedPlans, support } from './relaxed-plan';
import { topUpResources } from './resources';
import { countEvaluation, uses } from './strategy';
import { newTable, noTable } from './tables';
import { goal, resourceCount } from './task';

const PRICES = RELAXED_PLAN | SUM | LOWER_BOUND;

export let estimateCount = 0;
export let estimates = noTable<f64>();

export function prepareEstimates(): void {
  estimateCount = i32(uses(RELAXED_PLAN)) + i32(uses(SUM | LOWER_BOUND)) + i32(uses(DISTANCE));
  estimates = newTable<f64>(estimateCount);
  prepareRelaxedPlans();
  if (uses(PRICES)) preparePricing();
  if (uses(DOMINANCE)) prepareDominance();
}

/** As `estimate`, for a state that is new: one that is dominated passes for a dead end. */
export function firstEstimate(state: usize): f64 {
  return uses(DOMINANCE) && isDominated(state) ? Infinity : estimate(state);
}

/** Fills `estimates` and returns the first, which is infinite only where the goal cannot be reached. */
export function estimate(state: usize): f64 {
  let count = 0;
  if (uses(PRICES)) {
    countEvaluation();
    const hasResources = uses(RESOURCES) && resourceCount > 0;
    const price = priceConditions(state, hasResources);
    if (!isFinite(price)) return Infinity;
    if (uses(RELAXED_PLAN)) {
      clearPlan();
      support(goal, state);
      if (hasResources && !holds(goal, state)) topUpResources(state);
      estimates[count++] = planCost;
    }
    if (uses(SUM | LOWER_BOUND)) estimates[count++] = price;
  }
  if (uses(DISTANCE)) estimates[count] = distanceTo(goal, state);
  return estimates[0];
}
