import type { Call } from '../../engine/pddl/syntax.ts';
import type { Point } from '../../engine/rules/lens.ts';
import { samePoint, type Direction } from './geometry.ts';
import { roomAt, sizeOf, WALL, type Room } from './rooms.ts';
import { MAX_HELD, type Amounts, type Chore } from './rulebook.ts';
import type { Sort } from './queries.ts';

/** A block, an actor, or an item lying loose. A cell holds at most one thing. */
export interface Thing {
  readonly kind: string;
  at: Point;
  readonly sort: Sort;
  /** 1 for the first of its kind on this map, and so on. */
  readonly serial: number;
}

/** What an actor did in its last turn. `go` is the way to a chore. */
export interface Deed {
  readonly verb: Chore['do'] | 'go' | 'wander';
  readonly target: string | null;
}

/** How far an actor has got: the index of its chore, and how often it has done that. */
export interface Progress {
  chore: number;
  done: number;
  did: Deed | null;
}

/** Something that will appear on or beside a cell once `step` steps are over. */
export interface Growth {
  readonly kind: string;
  readonly at: Point;
  readonly step: number;
}

/** How events and world events name a cell. */
export function cellName(cell: Point): string {
  return `${cell[0]},${cell[1]}`;
}

/** The true state of a crafting game. It keeps itself consistent, but knows none of the rules. */
export class CraftState {
  /** In order of placement. */
  readonly things = new Set<Thing>();
  readonly actors = new Map<Thing, Progress>();
  growths: Growth[] = [];
  readonly size: Point;
  /** Only positive counts. */
  readonly inventory = new Map<string, number>();
  facing: Direction = 'north';
  selected: string | null = null;
  steps = 0;
  /** The cost of all finished steps, and of the one under way. */
  spent = 0;
  charged = 0;
  /** Set by giving up, or by an event. */
  verdict: 'won' | 'lost' | undefined;
  /** World events not yet taken; undefined while no rule listens. */
  raised: Call[] | undefined;
  private readonly cells: (Thing | undefined)[];
  private readonly serials = new Map<string, number>();

  constructor(
    readonly rooms: readonly Room[],
    public at: Point,
  ) {
    this.size = sizeOf(rooms);
    this.cells = new Array<Thing | undefined>(this.size[0] * this.size[1]).fill(undefined);
  }

  roomAt(cell: Point): number {
    return roomAt(cell, this.rooms);
  }

  isFloor(cell: Point): boolean {
    return this.roomAt(cell) !== WALL;
  }

  /** Whether no closed door lies between the player and a cell of the floor. */
  isAccessible(cell: Point): boolean {
    const [here, there] = [this.roomAt(this.at), this.roomAt(cell)];
    return here === there || !(this.isShut(here) || this.isShut(there));
  }

  thingAt(cell: Point): Thing | undefined {
    return this.isFloor(cell) ? this.cells[this.indexOf(cell)] : undefined;
  }

  /** A block or an actor. */
  solidAt(cell: Point): Thing | undefined {
    const thing = this.thingAt(cell);
    return thing?.sort === 'loose' ? undefined : thing;
  }

  canStandOn(cell: Point): boolean {
    return this.isFloor(cell) && (this.cells[this.indexOf(cell)]?.sort ?? 'loose') === 'loose';
  }

  isEmpty(cell: Point): boolean {
    return this.isFloor(cell) && !this.cells[this.indexOf(cell)] && !samePoint(cell, this.at);
  }

  /** The cell must be empty. */
  put(kind: string, at: Point, sort: Sort): void {
    const serial = (this.serials.get(kind) ?? 0) + 1;
    const thing = { kind, at, sort, serial };
    this.serials.set(kind, serial);
    this.things.add(thing);
    if (sort === 'actor') this.actors.set(thing, { chore: 0, done: 0, did: null });
    this.cells[this.indexOf(at)] = thing;
    this.raised?.push({ name: 'appeared', args: [cellName(at), kind] });
  }

  remove(thing: Thing): void {
    this.things.delete(thing);
    this.actors.delete(thing);
    this.cells[this.indexOf(thing.at)] = undefined;
    this.raised?.push({ name: 'removed', args: [cellName(thing.at), thing.kind] });
  }

  /** The cell must be empty. */
  shift(thing: Thing, to: Point): void {
    this.cells[this.indexOf(thing.at)] = undefined;
    this.cells[this.indexOf(to)] = thing;
    thing.at = to;
  }

  /** Puts the player on a cell that can be stood on, picking up what lies there. */
  enter(cell: Point): void {
    this.at = cell;
    this.raised?.push({ name: 'entered', args: [cellName(cell)] });
    const item = this.thingAt(cell);
    if (!item) return;
    this.remove(item);
    this.setHeld(item.kind, this.held(item.kind) + 1);
  }

  held(item: string): number {
    return this.inventory.get(item) ?? 0;
  }

  holdsAll(items: Amounts): boolean {
    for (const item in items) if (this.held(item) < (items[item] ?? 0)) return false;
    return true;
  }

  setHeld(item: string, wanted: number): void {
    const count = Math.min(Math.floor(wanted), MAX_HELD);
    if (count > this.held(item)) this.raised?.push({ name: 'gained', args: [item] });
    if (count > 0) {
      this.inventory.set(item, count);
    } else {
      this.inventory.delete(item);
      if (this.selected === item) this.selected = null;
    }
  }

  /** In order of name, so that world events do not depend on how the rulebook was typed. */
  exchange(takes: Amounts, gives: Amounts): void {
    for (const item in takes) this.setHeld(item, this.held(item) - (takes[item] ?? 0));
    for (const item of Object.keys(gives).sort())
      this.setHeld(item, this.held(item) + (gives[item] ?? 0));
  }

  private isShut(room: number): boolean {
    const door = this.rooms[room]?.door;
    return !!door && this.solidAt(door) !== undefined;
  }

  private indexOf(cell: Point): number {
    return cell[1] * this.size[0] + cell[0];
  }
}
