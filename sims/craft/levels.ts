import { sortedEntries } from '../../engine/base/json.ts';
import { Random } from '../../engine/base/random.ts';
import type { Point } from '../../engine/rules/lens.ts';
import { axisDistance, DIRECTIONS, insideCells } from './geometry.ts';
import { DEFAULT_RULES, isBlock, type CraftRules } from './rulebook.ts';
import { CraftState } from './state.ts';

/** Things this far apart keep all their sides free, even with a ring round each. */
const SPACING = 4;
const TRIES_FOR_SPACING = 40;

/**
 * A new map. Each kind has its own random stream and the default kinds go first, so a novelty that
 * adds things leaves the rest of the map where it was.
 */
export function makeLevel(rules: CraftRules, seed: number): CraftState {
  const size: Point = [rules.map.width, rules.map.height];
  const random = new Random(seed, 'player');
  const state = new CraftState(size, randomCell(size, random));
  state.facing = random.pick(DIRECTIONS);
  state.exchange({}, rules.inventory);

  const isDefault = ([kind]: [string, unknown]): number =>
    Number(Object.hasOwn(DEFAULT_RULES.layout, kind));
  const layout = sortedEntries(rules.layout).sort((a, b) => isDefault(b) - isDefault(a));
  for (const [kind, { count }] of layout) {
    scatter(state, kind, count, !isBlock(rules, kind), new Random(seed, 'scatter', kind));
  }
  for (const [kind, { around, share, layers }] of layout) {
    const centres = [...state.things].filter((thing) => thing.kind === around);
    const ringed = new Random(seed, 'rings', kind).shuffled(centres);
    for (const { at } of ringed.slice(0, Math.ceil(share * centres.length))) {
      for (const cell of cellsWithin(at, layers)) {
        if (state.isEmpty(cell)) state.put(kind, cell, !isBlock(rules, kind));
      }
    }
  }
  return state;
}

function randomCell([width, height]: Point, random: Random): Point {
  return [random.between(1, width - 2), random.between(1, height - 2)];
}

/** Keeps things apart while it can; on a crowded map any empty cell will do. */
function scatter(
  state: CraftState,
  kind: string,
  count: number,
  loose: boolean,
  random: Random,
): void {
  let left = count;
  for (let cell; left > 0 && (cell = roomyCell(state, random)); left--)
    state.put(kind, cell, loose);
  if (left === 0) return;
  const empty = random.shuffled(insideCells(state.size).filter((cell) => state.isEmpty(cell)));
  for (const cell of empty.slice(0, left)) state.put(kind, cell, loose);
}

function roomyCell(state: CraftState, random: Random): Point | undefined {
  for (let i = 0; i < TRIES_FOR_SPACING; i++) {
    const cell = randomCell(state.size, random);
    const isRoomy =
      axisDistance(cell, state.at) >= SPACING &&
      cellsWithin(cell, SPACING - 1).every((near) => !state.thingAt(near));
    if (isRoomy) return cell;
  }
  return undefined;
}

function cellsWithin([x, y]: Point, radius: number): Point[] {
  const cells: Point[] = [];
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) cells.push([x + dx, y + dy]);
  }
  return cells;
}
