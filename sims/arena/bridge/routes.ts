/** Route planning on the tiles of the floor. Costs are in ticks. */
import FlatQueue from 'flatqueue';
import { centreOf, SIDE, tileOf, type Floor } from '../floor.ts';
import { distance, type Spot } from '../geometry.ts';
import { TILE } from '../rulebook.ts';

/** A tile at which a route may end, with what is still to be paid there. */
export interface Terminus {
  readonly tile: number;
  readonly cost: number;
}

const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, SIDE],
  [0, -SIDE],
  [1, SIDE],
  [1, -SIDE],
  [-1, SIDE],
  [-1, -SIDE],
] as const;
const AROUND = [0, ...NEIGHBOURS.map(([dx, dy]) => dx + dy)];
/** A field is worked out this far past its starting place, so that there is room to step aside. */
const MARGIN = 10;

/** For each tile near the cheapest route, the cost from there to the best terminus. */
export class Field<End extends Terminus> {
  private readonly costs = new Float64Array(SIDE * SIDE).fill(Infinity);
  private readonly next = new Int16Array(SIDE * SIDE).fill(-1);
  private readonly origins = new Int16Array(SIDE * SIDE);

  /** `tolls` is the cost of crossing each tile. Without a place to start `from`, it covers the floor. */
  constructor(
    floor: Floor,
    private readonly tolls: Float64Array,
    private readonly ends: readonly End[],
    from?: Spot,
  ) {
    const { costs, next, origins } = this;
    const queue = new FlatQueue<number>();
    for (const [index, { tile, cost }] of ends.entries()) {
      if (cost >= (costs[tile] as number)) continue;
      costs[tile] = cost;
      origins[tile] = index;
      queue.push(tile, cost);
    }
    const start = from ? tileOf(from) : -1;
    let limit = Infinity;
    for (let cost; (cost = queue.peekValue()) !== undefined && cost < limit;) {
      const tile = queue.pop() as number;
      if (cost > (costs[tile] as number)) continue;
      if (tile === start) limit = cost + MARGIN + 2 * (tolls[tile] as number);
      for (const step of NEIGHBOURS) {
        const to = tile + step[0] + step[1];
        if (!floor.isOpen(to) || !floor.isOpen(tile + step[0]) || !floor.isOpen(tile + step[1]))
          continue;
        const length = step[0] !== 0 && step[1] !== 0 ? Math.SQRT2 : 1;
        const total = cost + (length * ((tolls[tile] as number) + (tolls[to] as number))) / 2;
        if (total >= (costs[to] as number)) continue;
        costs[to] = total;
        next[to] = tile;
        origins[to] = origins[tile] as number;
        queue.push(to, total);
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
    for (let tile = this.next[tileOf(from)] ?? -1; tile >= 0; tile = this.next[tile] ?? -1)
      spots.push(centreOf(tile));
    return spots;
  }
}
