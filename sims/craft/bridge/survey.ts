import type { Point } from '../../../engine/rules/lens.ts';
import {
  DIRECTIONS,
  directionTo,
  neighbour,
  neighbours,
  samePoint,
  type Direction,
} from '../geometry.ts';
import type { CraftObservation } from '../observation.ts';
import { roomAt, WALL } from '../rooms.ts';
import type { Tracked } from './tracking.ts';

/** The map as the agent has it, indexed by cell. */
export class Survey {
  readonly room: number;
  readonly front: Point;
  private readonly cells = new Map<number, Tracked>();
  private blockers: Map<Tracked, Tracked[]> | undefined;

  constructor(
    readonly observation: CraftObservation,
    readonly things: readonly Tracked[],
  ) {
    const { player, rooms } = observation;
    this.room = roomAt(player.at, rooms);
    this.front = neighbour(player.at, player.facing);
    for (const thing of things) this.cells.set(this.indexOf(thing.at), thing);
  }

  named(name: string | undefined): Tracked | undefined {
    return this.things.find((it) => it.name === name);
  }

  /** The cell beside the player. */
  stepTo(direction: Direction): Point {
    return neighbour(this.observation.player.at, direction);
  }

  thingAt(cell: Point): Tracked | undefined {
    return this.cells.get(this.indexOf(cell));
  }

  /** A block or an actor. */
  solidAt(cell: Point): Tracked | undefined {
    const thing = this.thingAt(cell);
    return thing?.sort === 'loose' ? undefined : thing;
  }

  solidsBeside(cell: Point): Tracked[] {
    return neighbours(cell).flatMap((side) => this.solidAt(side) ?? []);
  }

  /** The closed door of a side room. */
  doorOf(room: number): Tracked | undefined {
    const door = this.observation.rooms[room]?.door;
    return door ? this.solidAt(door) : undefined;
  }

  canStandOn(cell: Point): boolean {
    const room = roomAt(cell, this.observation.rooms);
    return room !== WALL && !this.solidAt(cell) && (room === this.room || !this.doorOf(room));
  }

  isEmpty(cell: Point): boolean {
    return (
      this.canStandOn(cell) && !this.thingAt(cell) && !samePoint(cell, this.observation.player.at)
    );
  }

  /** The cells beside `cell` on which the player could stand. */
  openSides(cell: Point): Point[] {
    return neighbours(cell).filter((side) => this.canStandOn(side));
  }

  /** For each thing with no open side, its neighbours that are nearer to the open. */
  get enclosed(): ReadonlyMap<Tracked, readonly Tracked[]> {
    if (this.blockers) return this.blockers;
    const blockers = (this.blockers = new Map<Tracked, Tracked[]>());
    let left = this.things.filter(
      ({ at }) => !DIRECTIONS.some((it) => this.canStandOn(neighbour(at, it))),
    );
    for (let count = Infinity; left.length > 0 && left.length < count;) {
      const deeper = new Set(left);
      count = left.length;
      left = left.filter((thing) => {
        blockers.set(
          thing,
          this.solidsBeside(thing.at).filter((it) => !deeper.has(it)),
        );
        return blockers.get(thing)?.length === 0;
      });
    }
    return blockers;
  }

  /** The first move of a shortest way on foot to a side of `target`, round loose items too. */
  wayTo(target: Point): Direction | undefined {
    const { at } = this.observation.player;
    const frontier = [target];
    const reached = new Set([this.indexOf(target)]);
    for (const cell of frontier) {
      for (const side of neighbours(cell)) {
        if (samePoint(side, at)) return directionTo(at, cell);
        if (reached.has(this.indexOf(side)) || !this.isEmpty(side)) continue;
        reached.add(this.indexOf(side));
        frontier.push(side);
      }
    }
    return undefined;
  }

  private indexOf(cell: Point): number {
    return cell[1] * this.observation.size[0] + cell[0];
  }
}
