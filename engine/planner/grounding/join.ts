/** Finds the bindings of an action's parameters under which its atoms have all been reached. */
import type { Work } from '../../base/pace.ts';
import type { Effort } from './effort.ts';
import { Relation, type Index } from './relation.ts';
import { Pattern, type Variable } from './vocabulary.ts';

export interface JoinAtom {
  readonly relation: Relation;
  readonly slots: readonly number[];
}

/** A test that can be made as soon as some slots are bound. */
export interface JoinFilter {
  readonly slots: readonly number[];
  readonly passes: () => boolean;
}

interface Stage {
  /** Its place among the atoms; past them, it runs through a type. */
  readonly position: number;
  readonly relation: Relation;
  readonly index: Index;
  readonly key: Pattern;
  /** The columns that are not in the key. Where a variable repeats, the later column is a check. */
  readonly open: readonly { column: number; variable: Variable; isRepeat: boolean }[];
  readonly filters: readonly JoinFilter[];
  /** The cursor: candidate rows, the next to try, and the row numbers that are in range. */
  rows: readonly number[];
  next: number;
  from: number;
  to: number;
}

export class Join {
  /** For each atom, how many of its rows earlier rounds have seen. */
  private seen: number[];
  private readonly plans: Stage[][] = [];

  /** Every atom and filter has at least one of the parameters. */
  constructor(
    private readonly parameters: readonly Variable[],
    private readonly atoms: readonly JoinAtom[],
    private readonly filters: readonly JoinFilter[],
    private readonly binding: number[],
    private readonly effort: Effort,
  ) {
    this.seen = atoms.map(() => 0);
  }

  /**
   * Calls `found` for each binding that no earlier round has given. This is semi-naive evaluation:
   * for each atom in turn its new rows, with the old rows of those before it and all rows of those after.
   */
  *round(found: () => void): Work<void> {
    const { atoms, seen } = this;
    if (atoms.length === 0 && !this.plans[0]) yield* this.run((this.plans[0] = this.plan()), found);
    const sizes = atoms.map(({ relation }) => relation.rows.length);
    if (sizes.includes(0)) return;
    this.seen = sizes;
    for (let fresh = 0; fresh < atoms.length && seen[fresh - 1] !== 0; fresh++) {
      if (seen[fresh] === sizes[fresh]) continue;
      const stages = (this.plans[fresh] ??= this.plan(fresh));
      for (const stage of stages) {
        const { position } = stage;
        stage.from = position === fresh ? (seen[position] as number) : 0;
        stage.to = (position < fresh ? seen : sizes)[position] ?? Infinity;
      }
      yield* this.run(stages, found);
    }
  }

  private *run(stages: readonly Stage[], found: () => void): Work<void> {
    if (!stages[0]) return found();
    rewind(stages[0]);
    for (let depth = 0; (depth = this.search(stages, depth, found)) >= 0;) yield;
  }

  /** Depth first, until a pause is due. Returns the depth to go on from, or -1 at the end. */
  private search(stages: readonly Stage[], from: number, found: () => void): number {
    let depth = from;
    while (depth >= 0 && !this.effort.isPauseDue()) {
      const stage = stages[depth] as Stage;
      const row = stage.rows[stage.next++];
      this.effort.tick();
      if (row === undefined || row >= stage.to) depth--;
      else if (row < stage.from || !this.bind(stage, row)) continue;
      else if (depth + 1 < stages.length) rewind(stages[++depth] as Stage);
      else found();
    }
    return depth;
  }

  private bind({ relation, open, filters }: Stage, row: number): boolean {
    const objects = relation.rows[row] as readonly number[];
    for (const { column, variable, isRepeat } of open) {
      const object = objects[column] as number;
      if (isRepeat ? this.binding[variable.slot] !== object : !variable.ranks.has(object))
        return false;
      this.binding[variable.slot] = object;
    }
    for (const filter of filters) if (!filter.passes()) return false;
    return true;
  }

  /** Greedy: after the first atom, always the one that is likely to leave the fewest bindings. */
  private plan(first?: number): Stage[] {
    const unbound = new Map(this.parameters.map((it) => [it.slot, it]));
    const left = new Map(this.atoms.entries());
    const stages: Stage[] = [];
    while (left.size > 0) {
      const position = stages.length === 0 ? (first as number) : narrowest(left, unbound);
      stages.push(this.stage(position, left.get(position) as JoinAtom, unbound));
      left.delete(position);
    }
    for (const { slot, objects } of unbound.values()) {
      const relation = new Relation(objects.map((object) => [object]));
      stages.push(this.stage(this.atoms.length, { relation, slots: [slot] }, unbound));
    }
    return stages;
  }

  private stage(
    position: number,
    { relation, slots }: JoinAtom,
    unbound: Map<number, Variable>,
  ): Stage {
    const known = [...slots.keys()].filter((column) => !unbound.has(slots[column] as number));
    const open = slots.flatMap((slot, column) => {
      const variable = unbound.get(slot);
      return variable ? { column, variable, isRepeat: slots.indexOf(slot) < column } : [];
    });
    const isWaiting = (filter: JoinFilter): boolean => filter.slots.some((it) => unbound.has(it));
    const waiting = this.filters.filter(isWaiting);
    for (const slot of slots) unbound.delete(slot);
    const key = new Pattern(
      0,
      known.map((column) => slots[column] as number),
      this.binding,
    );
    const filters = waiting.filter((filter) => !isWaiting(filter));
    const index = relation.indexOn(known);
    return {
      position,
      relation,
      index,
      key,
      open,
      filters,
      rows: [],
      next: 0,
      from: 0,
      to: Infinity,
    };
  }
}

function rewind(stage: Stage): void {
  stage.rows = stage.index.matching(stage.key.args());
  stage.next = 0;
}

/** Tests first; then atoms that share a bound slot, before those that would make a cross product. */
function narrowest(
  atoms: ReadonlyMap<number, JoinAtom>,
  unbound: ReadonlyMap<number, Variable>,
): number {
  let [best, least] = [-1, Infinity];
  for (const [position, { relation, slots }] of atoms) {
    const open = slots.filter((slot) => unbound.has(slot)).length;
    const size = relation.rows.length;
    const breadth = open === slots.length ? open + size : open - 1 / (1 + size) / 2;
    if (breadth < least) [best, least] = [position, breadth];
  }
  return best;
}
