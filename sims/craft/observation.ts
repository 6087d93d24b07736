/** What a player observes, and how the player's actions are read back, both through the lens. */
import { own, sortedEntries } from '../../engine/base/json.ts';
import { clamp } from '../../engine/base/numbers.ts';
import type { Lens, Point } from '../../engine/rules/lens.ts';
import type { CraftAction } from './actions.ts';
import { directionTo, vectorOf, type Direction } from './geometry.ts';
import { isSensedFrom, type Room } from './rooms.ts';
import type { Amounts, CraftRules, Exchange, Look, Recipe } from './rulebook.ts';
import { lookOf, sortOf, toldRecipe } from './queries.ts';
import type { CraftState, Deed, Thing } from './state.ts';

export interface SeenThing {
  readonly kind: string;
  readonly at: Point;
}

export interface SeenActor extends SeenThing {
  /** In its last turn. */
  readonly did: Deed | null;
  readonly offers: Readonly<Record<string, Exchange>>;
}

export interface CraftObservation {
  /** Width and height. Whatever is in no room is wall. */
  readonly size: Point;
  readonly rooms: readonly Room[];
  readonly player: {
    readonly at: Point;
    readonly facing: Direction;
    readonly selected: string | null;
  };
  readonly inventory: Amounts;
  /** In reading order, as are `items` and `actors`. Only doors are seen outside the player's room. */
  readonly blocks: readonly SeenThing[];
  /** Lying loose on the map. */
  readonly items: readonly SeenThing[];
  readonly actors: readonly SeenActor[];
  /** The names of the extra actions. */
  readonly actions: readonly string[];
  readonly recipes: Readonly<Record<string, Recipe>>;
  readonly goal: { readonly item: string; readonly count: number };
  /** The cost of all actions so far. */
  readonly spent: number;
  /** For the kinds in view whose look the rulebook gives. */
  readonly looks: Readonly<Record<string, Look>>;
}

export function thingsIn({ blocks, items, actors }: CraftObservation): SeenThing[] {
  return [...blocks, ...items, ...actors];
}

export function observe(state: CraftState, rules: CraftRules, lens: Lens): CraftObservation {
  const size = seenSize(state.size, lens);
  const seenAt = (cell: Point): Point => seenCell(cell, state.size, lens);
  const looks: Record<string, Look> = {};
  const nameOf = (kind: string): string => {
    const look = lookOf(rules, kind);
    const colour = lens.colour(kind);
    if (look ?? colour) looks[lens.name(kind)] = { ...look, ...(colour && { colour }) };
    return lens.name(kind);
  };
  const amounts = (entries: Iterable<[string, number]>): Amounts => {
    const named = [...entries].map(([item, count]) => [nameOf(item), count] as const);
    const seen: Record<string, number> = {};
    for (const [name, count] of named.sort(([a], [b]) => (a < b ? -1 : 1))) {
      if (count > 0) seen[name] = (own(seen, name) ?? 0) + count;
    }
    return seen;
  };
  const exchange = ({ takes, gives }: Exchange): Exchange => ({
    takes: amounts(Object.entries(takes)),
    gives: amounts(Object.entries(gives)),
  });

  const room = state.roomAt(state.at);
  const isInView = ({ kind, at }: Thing): boolean =>
    lens.shows(kind) && isSensedFrom(room, at, state.rooms);
  const things = [...state.things, ...ghostsOn(state, rules, lens)]
    .filter(isInView)
    .map((thing) => ({ thing, at: snap(lens.blur(seenAt(thing.at)), size) }))
    // The order of placement would give away each thing's serial number.
    .sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
  const seen = { block: [] as SeenThing[], loose: [] as SeenThing[] };
  const actors: SeenActor[] = [];
  for (const { thing, at } of things) {
    const kind = nameOf(thing.kind);
    if (thing.sort !== 'actor') {
      seen[thing.sort].push({ kind, at });
      continue;
    }
    const deed = state.actors.get(thing)?.did;
    const target = deed?.target && lens.shows(deed.target) ? lens.name(deed.target) : null;
    const did = deed ? { verb: deed.verb, target } : null;
    const offers: Record<string, Exchange> = {};
    for (const [name, offer] of sortedEntries(own(rules.actors, thing.kind)?.trades ?? {})) {
      offers[lens.name(name)] = exchange(offer);
    }
    actors.push({ kind, at, did, offers });
  }

  const recipes: Record<string, Recipe> = {};
  for (const [name, recipe] of sortedEntries(rules.recipes)) {
    const told = toldRecipe(recipe);
    if (told) recipes[lens.name(name)] = { ...exchange(told), table: told.table };
  }
  return {
    size,
    rooms: state.rooms.map((it) => seenRoom(it, seenAt)),
    player: {
      at: seenAt(state.at),
      facing: turned(state.facing, (it) => lens.rotate(it)),
      selected: state.selected && lens.shows(state.selected) ? lens.name(state.selected) : null,
    },
    inventory: amounts([...state.inventory].filter(([item]) => lens.shows(item))),
    blocks: seen.block,
    items: seen.loose,
    actors,
    actions: Object.keys(rules.actions)
      .map((name) => lens.name(name))
      .sort(),
    recipes,
    goal: { item: nameOf(rules.goal.item), count: rules.goal.told ?? rules.goal.count },
    spent: state.spent,
    looks,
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
    case 'trade': {
      const isOffered = (name: string): boolean =>
        Object.values(rules.actors).some(({ trades }) => Object.hasOwn(trades, name));
      return { ...action, offer: lens.trueName(action.offer, isOffered) };
    }
    case 'perform':
      return {
        ...action,
        action: lens.trueName(action.action, (it) => Object.hasOwn(rules.actions, it)),
      };
    default:
      return action;
  }
}

export function seenCell(cell: Point, size: Point, lens: Lens): Point {
  return turnAbout(cell, size, seenSize(size, lens), (it) => lens.rotate(it));
}

function seenRoom({ from, to, door }: Room, seenAt: (cell: Point) => Point): Room {
  const [a, b] = [seenAt(from), seenAt(to)];
  return {
    from: [Math.min(a[0], b[0]), Math.min(a[1], b[1])],
    to: [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
    door: door && seenAt(door),
  };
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
  const within = (value: number, length: number): number => clamp(Math.round(value), 1, length - 2);
  return [within(x, width), within(y, height)];
}

/** Ghosts haunt the main room. One is seen only while its cell holds nothing real. */
function ghostsOn(state: CraftState, rules: CraftRules, lens: Lens): Thing[] {
  const { width, height } = rules.map;
  return lens.ghosts
    .map(({ name, place: [u, w] }) => ({
      kind: name,
      at: [1 + Math.floor(u * (width - 2)), 1 + Math.floor(w * (height - 2))] as const,
      sort: sortOf(rules, name),
      serial: 0,
    }))
    .filter(({ at }) => !state.thingAt(at));
}
