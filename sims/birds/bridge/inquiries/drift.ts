/** How far an arc departs from the believed forces. These are taken along the seen path, so errors do not feed on themselves. */
import { clamp } from '../../../../engine/base/numbers.ts';
import type { Point } from '../../../../engine/rules/lens.ts';
import type { Pose } from '../../geometry.ts';
import { massOf, traitsOf } from '../../kinds.ts';
import { sampleAt, type Sample } from '../../physics/film.ts';
import { launchOf, TICK } from '../../physics/flight.ts';
import { zonesOf, type Vector, type Zone } from '../../physics/zones.ts';
import type { BirdsRules } from '../../rulebook.ts';
import type { Thing } from '../../state.ts';
import { noiseOf } from '../believed.ts';
import type { Arc } from './arcs.ts';
import type { Case } from './case.ts';

/** Within this many times the noise of a zone's edge, it cannot be told whether a body was in. */
const EDGE = 2.5;
/** For up to so many such samples in an arc, every way is tried. */
const MOST_DOUBTFUL = 4;

/** The acceleration at a sample, and any more from a zone that the body may or may not be in. */
interface Push {
  readonly sure: Vector;
  readonly unsure?: Vector;
}

/** Where a thing was at a tick of a shot. */
export function poseAt({ tracks }: Case, thing: Thing, tick: number): Pose {
  const track = tracks.get(thing.id);
  const [x, y, turn] = track ? sampleAt(track, tick) : [thing.x, thing.y, 0];
  return { x, y, angle: thing.angle + turn };
}

function massOfArc(rules: BirdsRules, { evidence, track }: Arc): number {
  const thing = evidence.field.things.find(({ id }) => id === track.id);
  return massOf(rules, traitsOf(rules, track.kind), thing?.shape, thing?.outline ?? []);
}

/** Seen less predicted, for each sample, with whatever a free start could account for taken out. */
export function driftOf(rules: BirdsRules, arc: Arc): Point[] {
  const { evidence, track, path } = arc;
  const traits = traitsOf(rules, track.kind);
  const zones = zonesOf(rules, evidence.field.things).filter(
    (it) => it.source?.id !== track.id && it.factorFor(traits) !== 0,
  );
  // A pull lets go on a touch, and a brush may or may not have been one.
  if (zones.some(({ force, source }) => force.pull !== 0 && source && arc.brushed.has(source.id)))
    return path.map(() => [0, 0]);
  const [mass, noise] = [massOfArc(rules, arc), noiseOf(rules)];
  const [windX, windY] = track.isBird ? rules.wind : [0, 0];
  const pushes = path.map((_sample, index): Push => {
    const sure = {
      x: traits.gravityScale * rules.gravity[0] + windX,
      y: traits.gravityScale * rules.gravity[1] + windY,
    };
    let unsure: Vector | undefined;
    for (const zone of zones) {
      const depth = depthIn(zone, arc, index);
      const [x, y] = path[index] as Sample;
      if (depth > -EDGE * noise)
        zone.addForce(
          depth < EDGE * noise ? (unsure ??= { x: 0, y: 0 }) : sure,
          x,
          y,
          zone.factorFor(traits) / mass,
        );
    }
    return { sure, unsure };
  });
  const doubtful = pushes.filter(({ unsure }) => unsure);
  const launch = arc.isLaunch ? launchOf(rules, evidence.field.sling, evidence.shot) : undefined;

  /** `counted` are the doubtful pushes that are taken to have acted. Without it, the arc is cut at each. */
  const integrate = (counted?: readonly Push[]): Point[] => {
    const drift: Point[] = [];
    let run = new Run(launch);
    for (const [index, push] of pushes.entries()) {
      run.note(path[index] as Sample);
      const extra = counted?.includes(push) ? push.unsure : undefined;
      run.advance(
        push.sure.x + (extra?.x ?? 0),
        push.sure.y + (extra?.y ?? 0),
        1 / (1 + TICK * traits.drag),
      );
      if (index < path.length - 1 && (counted || !push.unsure)) continue;
      drift.push(...run.close(noise));
      run = new Run();
    }
    return drift;
  };
  if (doubtful.length > MOST_DOUBTFUL) return integrate();
  const errorOf = (drift: readonly Point[]): number =>
    drift.reduce((sum, [x, y]) => sum + x * x + y * y, 0);
  return Array.from({ length: 1 << doubtful.length }, (_it, bits) =>
    integrate(doubtful.filter((_push, index) => bits & (1 << index))),
  ).reduce((a, b) => (errorOf(b) < errorOf(a) ? b : a));
}

/** How far inside a zone a sample is; -Infinity while the zone does not act. */
function depthIn(zone: Zone, { evidence, from, path }: Arc, index: number): number {
  const { source, force } = zone;
  const { field, tracks } = evidence;
  const tick = from + index;
  const hasBirdLeft = (): boolean =>
    [...tracks.values()].some(({ isBird, goneAt = Infinity }) => isBird && tick + 1 < goneAt);
  if (
    force.afterBirds > field.birdsSpent &&
    (force.afterBirds > field.birdsSpent + 1 || hasBirdLeft())
  )
    return -Infinity;
  const moving = source && tracks.get(source.id);
  if (moving && tick + 1 >= (moving.goneAt ?? Infinity)) return -Infinity;
  if (source && moving) zone.moveTo(poseAt(evidence, source, tick));
  const [x, y] = path[index] as Sample;
  return zone.depthAt(x, y);
}

/** A stretch that is integrated in one go. Unless it is a launch, its first place and speed are fitted. */
class Run {
  private readonly offsets: Point[] = [];
  /** At each sample, how far a unit of speed at the start would have carried the body. */
  private readonly carries: number[] = [];
  private readonly state = { x: 0, y: 0, vx: 0, vy: 0, carry: 0, speed: 1 };

  constructor(private readonly launch?: { x: number; y: number; vx: number; vy: number }) {
    Object.assign(this.state, launch);
  }

  note([x, y]: Sample): void {
    this.offsets.push([x - this.state.x, y - this.state.y]);
    this.carries.push(this.state.carry);
  }

  advance(ax: number, ay: number, damping: number): void {
    const { state } = this;
    state.vx = (state.vx + TICK * ax) * damping;
    state.vy = (state.vy + TICK * ay) * damping;
    state.speed *= damping;
    state.x += TICK * state.vx;
    state.y += TICK * state.vy;
    state.carry += TICK * state.speed;
  }

  close(noise: number): Point[] {
    const { offsets, carries, launch } = this;
    const mean = (values: readonly number[]): number =>
      values.reduce((sum, it) => sum + it, 0) / values.length;
    const middle = mean(carries);
    const spread = mean(carries.map((it) => (it - middle) * (it - middle))) || 1;
    const [xs = [], ys = []] = ([0, 1] as const).map((axis) => {
      const values = offsets.map((it) => it[axis]);
      // The slingshot's place is only as sure as any other that is seen.
      const level = launch ? clamp(mean(values), -noise, noise) : mean(values);
      const slope = launch
        ? 0
        : mean(values.map((it, index) => it * ((carries[index] ?? 0) - middle))) / spread;
      return values.map((it, index) => it - level - slope * ((carries[index] ?? 0) - middle));
    });
    return xs.map((x, index) => [x, ys[index] ?? 0]);
  }
}
