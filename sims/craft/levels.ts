import { sortedEntries } from '../../engine/base/json.ts';
import { Random } from '../../engine/base/random.ts';
import type { Point } from '../../engine/rules/lens.ts';
import { axisDistance, cellsWithin, DIRECTIONS, neighbours } from './geometry.ts';
import { USUAL_KINDS } from './presets.ts';
import { floorOf, makeRooms, type Room } from './rooms.ts';
import { SPACING, type CraftRules } from './rulebook.ts';
import { sortOf } from './queries.ts';
import { CraftState } from './state.ts';

const TRIES_FOR_SPACING = 40;

/**
 * A new map. Each kind has its own random stream and the presets' kinds go first, so a novelty that
 * adds things leaves the rest of the map where it was.
 */
export function makeLevel(rules: CraftRules, seed: number): CraftState {
  const { width, height, sideRooms } = rules.map;
  const builder = new Random(seed, 'rooms');
  const rooms = makeRooms([width, height], sideRooms ? howMany(sideRooms, builder) : 0, builder);
  const [main, ...sides] = rooms as [Room, ...Room[]];
  const random = new Random(seed, 'player');
  const state = new CraftState(rooms, randomCell(main, random));
  state.facing = random.pick(DIRECTIONS);
  state.exchange({}, rules.inventory);
  for (const { door } of sides) {
    if (door && sideRooms?.door !== undefined) state.put(sideRooms.door, door, 'block');
  }

  const rank = ([kind]: [string, unknown]): number =>
    USUAL_KINDS.includes(kind) ? USUAL_KINDS.indexOf(kind) : USUAL_KINDS.length;
  const layout = sortedEntries(rules.layout).sort((a, b) => rank(a) - rank(b));
  for (const [kind, placement] of layout) {
    const dice = new Random(seed, 'scatter', kind);
    const room = placement.room === 'side' && sides.length > 0 ? dice.pick(sides) : main;
    const cells = (placement.clustered ? cluster : scatter)(state, room, dice);
    for (let left = howMany(placement, dice); left > 0; left--) {
      const { value: cell } = cells.next();
      if (cell) state.put(kind, cell, sortOf(rules, kind));
    }
  }
  for (const [kind, { around, share, layers }] of layout) {
    if (around === undefined) continue;
    const centres = [...state.things].filter((thing) => thing.kind === around);
    const ringed = new Random(seed, 'rings', kind).shuffled(centres);
    for (const { at } of ringed.slice(0, Math.ceil(share * centres.length))) {
      for (const cell of cellsWithin(at, layers)) {
        if (state.isEmpty(cell)) state.put(kind, cell, sortOf(rules, kind));
      }
    }
  }
  return state;
}

function howMany({ count, extra }: { count: number; extra: number }, random: Random): number {
  return extra > 0 ? count + random.between(0, extra) : count;
}

function randomCell({ from, to }: Room, random: Random): Point {
  return [random.between(from[0], to[0]), random.between(from[1], to[1])];
}

/** Empty cells, each to be filled before the next is asked for. They are kept apart while there is room. */
function* scatter(state: CraftState, room: Room, random: Random): Generator<Point, void> {
  for (let cell; (cell = roomyCell(state, room, random));) yield cell;
  for (const cell of random.shuffled(floorOf(room))) if (state.isEmpty(cell)) yield cell;
}

function* cluster(state: CraftState, room: Room, random: Random): Generator<Point, void> {
  for (const first of scatter(state, room, random)) {
    const edge = [first];
    while (edge.length > 0) {
      const [cell = first] = edge.splice(random.between(0, edge.length - 1), 1);
      if (!state.isEmpty(cell) || state.roomAt(cell) !== state.roomAt(first)) continue;
      yield cell;
      edge.push(...neighbours(cell));
    }
  }
}

function roomyCell(state: CraftState, room: Room, random: Random): Point | undefined {
  for (let i = 0; i < TRIES_FOR_SPACING; i++) {
    const cell = randomCell(room, random);
    const isRoomy =
      axisDistance(cell, state.at) >= SPACING &&
      cellsWithin(cell, SPACING - 1).every((near) => !state.thingAt(near));
    if (isRoomy) return cell;
  }
  return undefined;
}
