/** Route planning on the tiles of the floor. Costs are in ticks. */
import FlatQueue from 'flatqueue';
import { hypot } from '../../../engine/base/trig.ts';
import { centreOf, SIDE, tileOf, type Floor } from '../floor.ts';
import { distance, type Spot } from '../geometry.ts';
import { TILE } from '../rulebook.ts';

/** A tile at which a route may end, with what is still to be paid there. */
export interface Terminus {
  readonly tile: number;
  readonly cost: number;
}

const NEIGHBOURS = [-1, 0, 1]
  .flatMap((dy) => [-1, 0, 1].map((dx) => ({ east: dx, south: dy * SIDE, length: hypot(dx, dy) })))
  .filter(({ length }) => length > 0);
const AROUND = [0, ...NEIGHBOURS.map(({ east, south }) => east + south)];
/** A field is worked out this far past its starting place, so that there is room to step aside. */
const MARGIN = 6;

/** For each tile near the cheapest route, the cost from there to the best terminus. */
export class Field<End extends Terminus> {
  private readonly costs = new Float32Array(SIDE * SIDE).fill(Infinity);
  private readonly next = new Int16Array(SIDE * SIDE);
  private readonly origins = new Int16Array(SIDE * SIDE);

  /** `tolls` is the cost of crossing each tile. Without a place to start `from`, it covers the floor. */
  constructor(
    floor: Floor,
    private readonly tolls: Float64Array,
    private readonly ends: readonly End[],
    from?: Spot,
  ) {
    const { costs, next, origins } = this;
    const isSettled = new Uint8Array(SIDE * SIDE);
    const queue = new FlatQueue<number>();
    const start = from ? tileOf(from) : -1;
    // A*: no tile is cheaper than one outside the floor.
    const rate = from ? (tolls[0] as number) : 0;
    const ahead = (tile: number): number =>
      rate * hypot((tile % SIDE) - (start % SIDE), ((tile / SIDE) | 0) - ((start / SIDE) | 0));
    for (const [index, { tile, cost }] of ends.entries()) {
      if (cost >= (costs[tile] as number)) continue;
      costs[tile] = cost;
      origins[tile] = index;
      queue.push(tile, cost + ahead(tile));
    }
    let limit = Infinity;
    while ((queue.peekValue() ?? Infinity) < limit) {
      const tile = queue.pop() as number;
      if (isSettled[tile]) continue;
      isSettled[tile] = 1;
      const cost = costs[tile] as number;
      const toll = tolls[tile] as number;
      if (tile === start) limit = cost + MARGIN + 2 * toll;
      for (const { east, south, length } of NEIGHBOURS) {
        const to = tile + east + south;
        if (
          isSettled[to] ||
          !floor.isOpen(to) ||
          !floor.isOpen(tile + east) ||
          !floor.isOpen(tile + south)
        )
          continue;
        const total = cost + (length * (toll + (tolls[to] as number))) / 2;
        if (total >= (costs[to] as number)) continue;
        costs[to] = total;
        next[to] = tile;
        origins[to] = origins[tile] as number;
        queue.push(to, total + ahead(to));
      }
    }
  }

  /** The cost from a spot, and the terminus to which that leads. */
  from(spot: Spot): { cost: number; end: End | undefined } {
    const own = tileOf(spot);
    let cost = Infinity;
    let best = own;
    for (const offset of AROUND) {
      const tile = own + offset;
      const rest = this.costs[tile] ?? Infinity;
      if (rest >= cost) continue;
      const rate = ((this.tolls[own] as number) + (this.tolls[tile] as number)) / (2 * TILE);
      const total = rest + rate * distance(spot, centreOf(tile));
      if (total >= cost) continue;
      cost = total;
      best = tile;
    }
    return { cost, end: cost < Infinity ? this.ends[this.origins[best] as number] : undefined };
  }

  route(from: Spot): Spot[] {
    const spots = [from];
    for (let tile = tileOf(from); (tile = this.next[tile] ?? 0) > 0;) spots.push(centreOf(tile));
    return spots;
  }
}
