import type { Call } from '../../engine/pddl/syntax.ts';
import type { Point } from '../../engine/rules/lens.ts';
import { isInside, samePoint, type Direction } from './geometry.ts';
import { MAX_HELD, type Amounts } from './rulebook.ts';

/** A block, or an item lying loose. A cell holds at most one thing. */
export interface Thing {
  readonly kind: string;
  readonly at: Point;
  readonly loose: boolean;
  /** 1 for the first of its kind on this map, and so on. */
  readonly serial: number;
}

/** How events and world events name a cell. */
export function cellName(cell: Point): string {
  return `${cell[0]},${cell[1]}`;
}

/** The true state of a crafting game. It keeps itself consistent, but knows none of the rules. */
export class CraftState {
  /** In order of placement. */
  readonly things = new Set<Thing>();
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
    readonly size: Point,
    public at: Point,
  ) {
    this.cells = new Array<Thing | undefined>(size[0] * size[1]).fill(undefined);
  }

  thingAt(cell: Point): Thing | undefined {
    return isInside(cell, this.size) ? this.cells[cell[1] * this.size[0] + cell[0]] : undefined;
  }

  blockAt(cell: Point): Thing | undefined {
    const thing = this.thingAt(cell);
    return thing?.loose ? undefined : thing;
  }

  canStandOn(cell: Point): boolean {
    return isInside(cell, this.size) && !this.blockAt(cell);
  }

  isEmpty(cell: Point): boolean {
    return isInside(cell, this.size) && !this.thingAt(cell) && !samePoint(cell, this.at);
  }

  /** The cell must be empty. */
  put(kind: string, at: Point, loose: boolean): void {
    const serial = (this.serials.get(kind) ?? 0) + 1;
    const thing = { kind, at, loose, serial };
    this.serials.set(kind, serial);
    this.things.add(thing);
    this.cells[at[1] * this.size[0] + at[0]] = thing;
    this.raised?.push({ name: 'appeared', args: [cellName(at), kind] });
  }

  remove(thing: Thing): void {
    this.things.delete(thing);
    this.cells[thing.at[1] * this.size[0] + thing.at[0]] = undefined;
    this.raised?.push({ name: 'removed', args: [cellName(thing.at), thing.kind] });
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
}
