import type { Point } from '../../../engine/rules/lens.ts';
import { isInside, neighbour, neighbours } from '../geometry.ts';
import type { CraftObservation, SeenThing } from '../observation.ts';

/** An observation's map, indexed by cell. */
export class Survey {
  private static readonly made = new WeakMap<CraftObservation, Survey>();
  private readonly blocks = new Map<number, SeenThing>();
  private readonly items = new Map<number, SeenThing>();

  private constructor(readonly observation: CraftObservation) {
    for (const block of observation.blocks) this.blocks.set(this.indexOf(block.at), block);
    for (const item of observation.items) this.items.set(this.indexOf(item.at), item);
  }

  static of(observation: CraftObservation): Survey {
    const survey = Survey.made.get(observation) ?? new Survey(observation);
    Survey.made.set(observation, survey);
    return survey;
  }

  get front(): Point {
    return neighbour(this.observation.player.at, this.observation.player.facing);
  }

  blockAt(cell: Point): SeenThing | undefined {
    return this.blocks.get(this.indexOf(cell));
  }

  itemAt(cell: Point): SeenThing | undefined {
    return this.items.get(this.indexOf(cell));
  }

  blocksBeside(cell: Point): SeenThing[] {
    return neighbours(cell).flatMap((side) => this.blockAt(side) ?? []);
  }

  /** The cells beside `cell` on which the player could stand. */
  openSides(cell: Point): Point[] {
    return neighbours(cell).filter(
      (side) => isInside(side, this.observation.size) && !this.blockAt(side),
    );
  }

  private indexOf([x, y]: Point): number {
    return y * this.observation.size[0] + x;
  }
}
