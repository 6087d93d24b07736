/** What each action does and costs. */
import { own } from '../../engine/base/json.ts';
import type { Point } from '../../engine/rules/lens.ts';
import type { Cause, CraftAction } from './actions.ts';
import {
  axisDistance,
  directionTo,
  distance,
  isInside,
  nearest,
  neighbour,
  neighbours,
} from './geometry.ts';
import {
  blockRule,
  breakCost,
  isBlock,
  isTap,
  teleportCost,
  toldRecipe,
  total,
  type CraftRules,
} from './rulebook.ts';
import type { CraftState } from './state.ts';

/** A success gives its cost; a failure gives its cause and is priced by `failureCost`. */
export function attempt(action: CraftAction, state: CraftState, rules: CraftRules): number | Cause {
  switch (action.verb) {
    case 'move': {
      const cell = neighbour(state.at, action.direction);
      if (!state.canStandOn(cell)) return 'blocked';
      state.enter(cell);
      return rules.costs.move;
    }
    case 'turn':
      state.facing = action.direction;
      return rules.costs.turn;
    case 'teleport':
      return teleport([action.x, action.y], state, rules);
    case 'break':
      return breakBlock(state, rules);
    case 'select':
      if (state.held(action.item) === 0) return 'not-held';
      state.selected = action.item;
      return rules.costs.select;
    case 'craft':
      return craft(action.recipe, state, rules);
    case 'place':
      return place(action.item, state, rules);
    case 'extract':
      return extract(state, rules);
    case 'use':
      return use(state, rules);
    case 'give-up':
      state.verdict = 'lost';
      return 0;
  }
}

export function failureCost(action: CraftAction, state: CraftState, rules: CraftRules): number {
  switch (action.verb) {
    case 'break':
      return breakCost(rules, state.blockAt(front(state))?.kind, state.selected);
    case 'craft': {
      // Priced by the recipe as told, or the cost would give away the true one.
      const recipe = own(rules.recipes, action.recipe);
      const told = recipe && toldRecipe(recipe);
      return rules.costs.failedCraft * Math.max(1, told ? total(told.takes) : 1);
    }
    case 'extract':
      return rules.costs.failedExtract;
    case 'give-up':
      return 0;
    default:
      return rules.costs[action.verb];
  }
}

export function front(state: CraftState): Point {
  return neighbour(state.at, state.facing);
}

function teleport(target: Point, state: CraftState, rules: CraftRules): number | Cause {
  if (!isInside(target, state.size)) return 'outside';
  const sides = neighbours(target).filter((cell) => state.canStandOn(cell));
  const landing = nearest(sides, state.at, (cell) => cell);
  if (!landing) return 'unreachable';
  const cost = teleportCost(rules, distance(state.at, landing));
  state.facing = directionTo(landing, target) ?? state.facing;
  state.enter(landing);
  return cost;
}

function breakBlock(state: CraftState, rules: CraftRules): number | Cause {
  const cell = front(state);
  if (!isInside(cell, state.size)) return 'unbreakable';
  const block = state.blockAt(cell);
  if (!block) return 'nothing-there';
  const { breakable, needs, drops } = blockRule(rules, block.kind);
  if (!breakable) return 'unbreakable';
  if (needs !== undefined && state.selected !== needs) return 'no-effect';
  state.remove(block);
  state.exchange({}, drops);
  return breakCost(rules, block.kind, state.selected);
}

function craft(name: string, state: CraftState, rules: CraftRules): number | Cause {
  const recipe = own(rules.recipes, name);
  if (!recipe) return 'no-such-recipe';
  const lack = !state.holdsAll(recipe.takes)
    ? 'missing-items'
    : recipe.table && !isNearTable(state, rules) && 'no-table';
  if (lack) return recipe.told === false ? 'no-such-recipe' : lack;
  state.exchange(recipe.takes, recipe.gives);
  return rules.costs.craft * total(recipe.takes);
}

function isNearTable(state: CraftState, rules: CraftRules): boolean {
  for (const { kind, at, loose } of state.things) {
    const isNear = !loose && axisDistance(at, state.at) <= rules.tableReach;
    if (isNear && blockRule(rules, kind).workbench) return true;
  }
  return false;
}

function place(item: string, state: CraftState, rules: CraftRules): number | Cause {
  if (state.held(item) === 0) return 'not-held';
  if (!isBlock(rules, item) && !isTap(rules, item)) return 'not-placeable';
  if (!state.isEmpty(front(state))) return 'occupied';
  state.exchange({ [item]: 1 }, {});
  state.put(item, front(state), false);
  return rules.costs.place;
}

function extract(state: CraftState, rules: CraftRules): number | Cause {
  const tap = state.blockAt(front(state));
  if (!tap || !isTap(rules, tap.kind)) return 'no-tap';
  for (const cell of neighbours(tap.at)) {
    const source = state.blockAt(cell);
    const sap = source && blockRule(rules, source.kind).tap;
    if (!sap || total(sap) === 0) continue;
    state.exchange({}, sap);
    return rules.costs.extract;
  }
  return 'no-source';
}

function use(state: CraftState, rules: CraftRules): number | Cause {
  const block = state.blockAt(front(state));
  if (!block) return 'nothing-there';
  const rule = blockRule(rules, block.kind).use;
  if (!rule || !state.holdsAll(rule.takes)) return 'no-effect';
  state.exchange(rule.takes, rule.gives);
  if (rule.vanishes) state.remove(block);
  return rules.costs.use;
}
