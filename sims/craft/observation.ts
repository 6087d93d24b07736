/** What a player observes, and how the player's actions are read back, both through the lens. */
import { own, sortedEntries } from '../../engine/base/json.ts';
import type { Lens, Point } from '../../engine/rules/lens.ts';
import type { CraftAction } from './actions.ts';
import { directionTo, vectorOf, type Direction } from './geometry.ts';
import {
  isBlock,
  toldRecipe,
  type Amounts,
  type CraftRules,
  type Look,
  type Recipe,
} from './rulebook.ts';
import type { CraftState } from './state.ts';

export interface SeenThing {
  readonly kind: string;
  readonly at: Point;
}

export interface CraftObservation {
  /** Width and height. The outermost cells are wall. */
  readonly size: Point;
  readonly player: {
    readonly at: Point;
    readonly facing: Direction;
    readonly selected: string | null;
  };
  readonly inventory: Amounts;
  /** In reading order, as are `items`. */
  readonly blocks: readonly SeenThing[];
  /** Lying loose on the map. */
  readonly items: readonly SeenThing[];
  readonly recipes: Readonly<Record<string, Recipe>>;
  readonly goal: { readonly item: string; readonly count: number };
  /** The cost of all actions so far. */
  readonly spent: number;
  /** For the kinds in view whose look the rulebook gives. */
  readonly looks: Readonly<Record<string, Look>>;
}

export function observe(state: CraftState, rules: CraftRules, lens: Lens): CraftObservation {
  const size = seenSize(state.size, lens);
  const seenAt = (cell: Point): Point => turnAbout(cell, state.size, size, (it) => lens.rotate(it));
  const looks = new Map<string, Look>();
  const nameOf = (kind: string): string => {
    const look = own(rules.blocks, kind)?.look ?? own(rules.items, kind)?.look;
    const colour = lens.colour(kind);
    if (look ?? colour) looks.set(lens.name(kind), { ...look, ...(colour && { colour }) });
    return lens.name(kind);
  };
  const amounts = (entries: Iterable<[string, number]>): Amounts => {
    const seen = new Map<string, number>();
    for (const [item, count] of entries) {
      const name = nameOf(item);
      if (count > 0) seen.set(name, (seen.get(name) ?? 0) + count);
    }
    return Object.fromEntries(sortedEntries(Object.fromEntries(seen)));
  };

  const things = [...state.things, ...ghostsOn(state, rules, lens)]
    .filter(({ kind }) => lens.shows(kind))
    .map(({ kind, at, loose }) => ({
      kind: nameOf(kind),
      at: snap(lens.blur(seenAt(at)), size),
      loose,
    }))
    // The order of placement would give away each thing's serial number.
    .sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
  const seen = (wanted: boolean): SeenThing[] =>
    things.filter(({ loose }) => loose === wanted).map(({ kind, at }) => ({ kind, at }));

  const recipes: Record<string, Recipe> = {};
  for (const [name, recipe] of sortedEntries(rules.recipes)) {
    const told = toldRecipe(recipe);
    if (!told) continue;
    const [takes, gives] = [
      amounts(Object.entries(told.takes)),
      amounts(Object.entries(told.gives)),
    ];
    recipes[lens.name(name)] = { takes, gives, table: told.table };
  }
  return {
    size,
    player: {
      at: seenAt(state.at),
      facing: turned(state.facing, (it) => lens.rotate(it)),
      selected: state.selected && lens.shows(state.selected) ? lens.name(state.selected) : null,
    },
    inventory: amounts([...state.inventory].filter(([item]) => lens.shows(item))),
    blocks: seen(false),
    items: seen(true),
    recipes,
    goal: { item: nameOf(rules.goal.item), count: rules.goal.count },
    spent: state.spent,
    looks: Object.fromEntries(looks),
  };
}

export function interpret(
  action: CraftAction,
  state: CraftState,
  rules: CraftRules,
  lens: Lens,
): CraftAction {
  if (lens.isClear) return action;
  switch (action.verb) {
    case 'move':
    case 'turn':
      return { ...action, direction: turned(action.direction, (it) => lens.unrotate(it)) };
    case 'teleport': {
      const size = seenSize(state.size, lens);
      const [x, y] = turnAbout([action.x, action.y], size, state.size, (it) => lens.unrotate(it));
      return { verb: 'teleport', x, y };
    }
    case 'select':
    case 'place':
      return { ...action, item: lens.trueName(action.item, (item) => state.held(item) > 0) };
    case 'craft':
      return {
        ...action,
        recipe: lens.trueName(action.recipe, (it) => Object.hasOwn(rules.recipes, it)),
      };
    default:
      return action;
  }
}

function seenSize(size: Point, lens: Lens): Point {
  const [width, height] = lens.rotate(size);
  return [Math.abs(width), Math.abs(height)];
}

/** Turns a cell about the centre of its map, onto a map of size `to`. */
function turnAbout(cell: Point, from: Point, to: Point, turn: (vector: Point) => Point): Point {
  const [x, y] = turn([cell[0] - (from[0] - 1) / 2, cell[1] - (from[1] - 1) / 2]);
  return [x + (to[0] - 1) / 2, y + (to[1] - 1) / 2];
}

function turned(direction: Direction, turn: (vector: Point) => Point): Direction {
  return directionTo([0, 0], turn(vectorOf(direction))) ?? direction;
}

function snap([x, y]: Point, [width, height]: Point): Point {
  const within = (value: number, length: number): number =>
    Math.min(Math.max(Math.round(value), 1), length - 2);
  return [within(x, width), within(y, height)];
}

/** A ghost is seen only while its cell holds nothing real. */
function ghostsOn(
  state: CraftState,
  rules: CraftRules,
  lens: Lens,
): (SeenThing & { loose: boolean })[] {
  const [width, height] = state.size;
  return lens.ghosts
    .map(({ name, place: [u, w] }) => ({
      kind: name,
      at: [1 + Math.floor(u * (width - 2)), 1 + Math.floor(w * (height - 2))] as const,
      loose: !isBlock(rules, name),
    }))
    .filter(({ at }) => !state.thingAt(at));
}
