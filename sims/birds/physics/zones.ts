/** The forces on a body, other than contacts. */
import { own, sortedEntries } from '../../../engine/base/json.ts';
import { cos, hypot, sin } from '../../../engine/base/trig.ts';
import { boxesMeet, boxOf, type Box, type Pose } from '../geometry.ts';
import { traitsOf, type Traits } from '../kinds.ts';
import type { BirdsRules, Force } from '../rulebook.ts';
import type { Thing } from '../state.ts';

export const CLEAR_SKY = '#bfe3f2';
const GROUPS = { birds: 'birds', pigs: 'pigs', materials: 'blocks', scenery: '' } as const;
const ORIGIN: Pose = { x: 0, y: 0, angle: 0 };

export interface Vector {
  x: number;
  y: number;
}

/** One force of the rulebook, at one of its sources. */
export class Zone {
  /** In the source's frame. With no radius either, the zone is everywhere. */
  readonly box: Box | undefined;
  private pose = ORIGIN;
  private cos = 1;
  private sin = 0;

  constructor(
    readonly force: Force,
    readonly source?: Thing,
  ) {
    const isRound = force.radius !== undefined;
    this.box = isRound ? undefined : (force.box ?? (source && boxOf(source.outline)));
    if (source) this.moveTo(source);
  }

  moveTo(pose: Pose): void {
    this.pose = pose;
    this.cos = cos(pose.angle);
    this.sin = sin(pose.angle);
  }

  /** A kind's own factor comes before that of its group. */
  factorFor({ section, lineage: [kind = ''] }: Traits): number {
    return own(this.force.on, kind) ?? own(this.force.on, GROUPS[section]) ?? 0;
  }

  /** How far inside a point is; negative outside. */
  depthAt(x: number, y: number): number {
    const { box, force, pose } = this;
    const dx = x - pose.x;
    const dy = y - pose.y;
    if (!box) return force.radius === undefined ? Infinity : force.radius - hypot(dx, dy);
    const along = dx * this.cos + dy * this.sin;
    const across = dy * this.cos - dx * this.sin;
    return Math.min(along - box[0], across - box[1], box[2] - along, box[3] - across);
  }

  /** Adds the force at a point that is inside, times `factor`. */
  addForce(sum: Vector, x: number, y: number, factor: number): void {
    const { push, pull } = this.force;
    sum.x += factor * (push[0] * this.cos - push[1] * this.sin + pull * (this.pose.x - x));
    sum.y += factor * (push[0] * this.sin + push[1] * this.cos + pull * (this.pose.y - y));
  }
}

/** Every zone of a field, whether or not it has started. */
export function zonesOf(rules: BirdsRules, things: readonly Thing[]): Zone[] {
  return sortedEntries(rules.forces).flatMap(([, force]) => {
    const { source, sourceShape, sourceWithin } = force;
    if (source === undefined) return new Zone(force);
    return things
      .filter(({ kind, shape }) => kind === source && (sourceShape ?? shape) === shape)
      .filter(({ x, y }) => !sourceWithin || boxesMeet(sourceWithin, [x, y, x, y]))
      .map((thing) => new Zone(force, thing));
  });
}

/** Whether a zone may set a body at rest in motion. */
export function canStir(rules: BirdsRules, zone: Zone, things: readonly Thing[]): boolean {
  return (
    zone.force.minSpeed === 0 &&
    things.some(
      (it) =>
        it !== zone.source &&
        zone.factorFor(traitsOf(rules, it.kind)) !== 0 &&
        zone.depthAt(it.x, it.y) > 0,
    )
  );
}

/** A force that has started may give the sky its colour. */
export function skyOf(rules: BirdsRules, birdsSpent: number): string {
  return (
    sortedEntries(rules.forces).findLast(([, it]) => it.sky && it.afterBirds <= birdsSpent)?.[1]
      .sky ?? CLEAR_SKY
  );
}
