/** What each action does and costs. */
import { own } from '../../engine/base/json.ts';
import type { Random } from '../../engine/base/random.ts';
import type { Point } from '../../engine/rules/lens.ts';
import type { Cause, CraftAction } from './actions.ts';
import { axisDistance, directionTo, distance, nearest, neighbour, neighbours } from './geometry.ts';
import { fell } from './growth.ts';
import type { CraftRules, Handling } from './rulebook.ts';
import {
  blockRule,
  breakCost,
  extractCost,
  isTap,
  placedAs,
  sortOf,
  teleportCost,
  toldRecipe,
  total,
  useOf,
} from './queries.ts';
import type { CraftState } from './state.ts';

/** A success gives its cost; a failure gives its cause and is priced by `failureCost`. */
export function attempt(
  action: CraftAction,
  state: CraftState,
  rules: CraftRules,
  chance: Random,
): number | Cause {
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
      return breakBlock(state, rules, chance);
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
      return handle((kind) => useOf(rules, kind), state, rules) ?? rules.costs.use;
    case 'trade':
      return trade(action.offer, state, rules);
    case 'perform':
      return perform(action.action, state, rules);
    case 'wait':
      return rules.costs.wait;
    case 'give-up':
      state.verdict = 'lost';
      return 0;
  }
}

export function failureCost(action: CraftAction, state: CraftState, rules: CraftRules): number {
  switch (action.verb) {
    case 'break':
      return breakCost(rules, state.solidAt(front(state))?.kind, state.selected);
    case 'craft': {
      // Priced by the recipe as told, or the cost would give away the true one.
      const recipe = own(rules.recipes, action.recipe);
      const told = recipe && toldRecipe(recipe);
      return rules.costs.failedCraft * Math.max(1, told ? total(told.takes) : 1);
    }
    case 'extract':
      return rules.costs.failedExtract;
    case 'perform':
      return own(rules.actions, action.action)?.cost ?? rules.costs.use;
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
  if (!state.isFloor(target)) return 'outside';
  const sides = neighbours(target).filter(
    (cell) => state.canStandOn(cell) && state.isAccessible(cell),
  );
  const landing = nearest(sides, state.at, (cell) => cell);
  if (!landing) return 'unreachable';
  const cost = teleportCost(rules, distance(state.at, landing));
  state.facing = directionTo(landing, target) ?? state.facing;
  state.enter(landing);
  return cost;
}

function breakBlock(state: CraftState, rules: CraftRules, chance: Random): number | Cause {
  const cell = front(state);
  if (!state.isFloor(cell)) return 'unbreakable';
  const block = state.solidAt(cell);
  if (!block) return 'nothing-there';
  const { breakable, needs, drops } = blockRule(rules, block.kind);
  if (!breakable || block.sort === 'actor') return 'unbreakable';
  if (needs !== undefined && state.selected !== needs) return 'no-effect';
  fell(block, state, rules, chance);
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
  for (const { kind, at, sort } of state.things) {
    const isNear = sort === 'block' && axisDistance(at, state.at) <= rules.tableReach;
    if (isNear && blockRule(rules, kind).workbench) return true;
  }
  return false;
}

function place(item: string, state: CraftState, rules: CraftRules): number | Cause {
  if (state.held(item) === 0) return 'not-held';
  const kind = placedAs(rules, item);
  if (kind === undefined) return 'not-placeable';
  if (!state.isEmpty(front(state))) return 'occupied';
  state.exchange({ [item]: 1 }, {});
  state.put(kind, front(state), 'block');
  return rules.costs.place;
}

function extract(state: CraftState, rules: CraftRules): number | Cause {
  const tap = state.solidAt(front(state));
  if (!tap || !isTap(rules, tap.kind)) return 'no-tap';
  for (const cell of neighbours(tap.at)) {
    const source = state.solidAt(cell);
    const sap = source && blockRule(rules, source.kind).tap;
    if (!source || !sap || total(sap) === 0) continue;
    state.exchange({}, sap);
    return extractCost(rules, source.kind);
  }
  return 'no-source';
}

function trade(name: string, state: CraftState, rules: CraftRules): number | Cause {
  const actor = state.solidAt(front(state));
  if (actor?.sort !== 'actor') return 'nothing-there';
  const offer = own(own(rules.actors, actor.kind)?.trades ?? {}, name);
  if (!offer) return 'no-such-offer';
  if (!state.holdsAll(offer.takes)) return 'missing-items';
  state.exchange(offer.takes, offer.gives);
  return rules.costs.trade;
}

function perform(name: string, state: CraftState, rules: CraftRules): number | Cause {
  const action = own(rules.actions, name);
  if (!action) return 'no-such-action';
  if (Object.keys(action.on).length === 0) return action.cost;
  return handle((kind) => own(action.on, kind), state, rules) ?? action.cost;
}

/** Handles the thing in front. Returns the cause if that fails. */
function handle(
  handlingOf: (kind: string) => Handling | undefined,
  state: CraftState,
  rules: CraftRules,
): Cause | undefined {
  const thing = state.solidAt(front(state));
  if (!thing) return 'nothing-there';
  const handling = handlingOf(thing.kind);
  if (!handling) return 'no-effect';
  const { needs, takes, gives, vanishes, becomes } = handling;
  if ((needs !== undefined && state.selected !== needs) || !state.holdsAll(takes))
    return 'no-effect';
  state.exchange(takes, gives);
  if (vanishes || becomes !== undefined) state.remove(thing);
  if (becomes !== undefined) state.put(becomes, thing.at, sortOf(rules, becomes));
  return undefined;
}
