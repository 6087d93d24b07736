/** Stretches of tracks in which a body touches nothing. No chaos gets into these, so they show forces exactly. */
import { hypot } from '../../../../engine/base/trig.ts';
import { boxOf, distanceTo, placed, reachOf, type Box, type Outline } from '../../geometry.ts';
import { traitsOf } from '../../kinds.ts';
import { sampleAt, type Sample } from '../../physics/film.ts';
import { tapTick } from '../../physics/flight.ts';
import type { BirdsRules } from '../../rulebook.ts';
import type { Thing } from '../../state.ts';
import { noiseOf } from '../believed.ts';
import type { Case, KnownTrack } from './case.ts';

export interface Arc {
  readonly evidence: Case;
  readonly track: KnownTrack;
  /** The tick of its first sample. */
  readonly from: number;
  readonly path: readonly Sample[];
  /** Whether it starts in the slingshot, so that its first speed is known. */
  readonly isLaunch: boolean;
  /** The ids of what the body may have touched before. */
  readonly brushed: ReadonlySet<number>;
}

interface Obstacle {
  readonly thing: Thing;
  readonly outline: Outline;
  readonly box: Box;
  readonly reach: number;
  readonly track?: KnownTrack;
}

const LEAST_TICKS = { launch: 4, other: 10 };
/** Room beyond the noise and the strides of both bodies. */
const MARGIN = 0.04;
const MOST_ARCS = 12;

/** The launch, and the longest of the others. */
export function arcsOf(rules: BirdsRules, evidence: Case): Arc[] {
  const { field, tracks, seen, shot } = evidence;
  const obstacles = field.things
    .filter(({ kind }) => traitsOf(rules, kind).solid)
    .map((thing): Obstacle => {
      const outline = placed(thing.outline, thing);
      return {
        thing,
        outline,
        box: boxOf(outline),
        reach: reachOf(thing.outline),
        track: tracks.get(thing.id),
      };
    });
  const birds = [...tracks.values()].filter(({ isBird }) => isBird);
  const jolts = new Set(seen.flashes.flatMap(({ tick }) => [tick - 1, tick]));
  const arcs = [...tracks.values()].flatMap((track) => {
    const own = obstacles.find(({ thing }) => thing.id === track.id);
    const reach = (own?.reach ?? traitsOf(rules, track.kind).radius) + MARGIN + 3 * noiseOf(rules);
    const brushed = new Set<number>();
    const found: Arc[] = [];
    const end = track.from + track.path.length - 1;
    for (let [from, tick] = [track.from, track.from]; tick <= end; tick++) {
      const near =
        tick < end
          ? obstacles.find((it) => it !== own && isNear(track, tick, reach, it))
          : undefined;
      const isStruck =
        own &&
        birds.some((it) => isNearTrack(track, tick, reach + traitsOf(rules, it.kind).radius, it));
      if (
        tick < end &&
        !near &&
        !isStruck &&
        !(track.isBird ? tick === tapTick(shot) : jolts.has(tick))
      )
        continue;
      const isLaunch = from === 0 && track === birds[0];
      const path = track.path.slice(from - track.from, tick - track.from + 1);
      if (path.length >= LEAST_TICKS[isLaunch ? 'launch' : 'other'])
        found.push({ evidence, track, from, path, isLaunch, brushed: new Set(brushed) });
      if (near) brushed.add(near.thing.id);
      from = tick + 1;
    }
    return found;
  });
  const rank = ({ isLaunch, path }: Arc): number =>
    isLaunch ? Number.MAX_SAFE_INTEGER : path.length;
  return arcs.sort((a, b) => rank(b) - rank(a)).slice(0, MOST_ARCS);
}

/** Whether a body could touch an obstacle between a tick and the next. */
function isNear(
  track: KnownTrack,
  tick: number,
  reach: number,
  { track: other, outline, box, ...obstacle }: Obstacle,
): boolean {
  if (other && tick >= other.from) return isNearTrack(track, tick, reach + obstacle.reach, other);
  const [x, y] = sampleAt(track, tick);
  const room = reach + strideOf(track, tick);
  return (
    Math.max(box[0] - x, x - box[2], box[1] - y, y - box[3]) < room &&
    distanceTo(outline, x, y) < room
  );
}

function isNearTrack(track: KnownTrack, tick: number, reach: number, other: KnownTrack): boolean {
  if (tick >= (other.goneAt ?? Infinity)) return false;
  const [own, theirs] = [sampleAt(track, tick), sampleAt(other, tick)];
  return (
    hypot(own[0] - theirs[0], own[1] - theirs[1]) <
    reach + strideOf(track, tick) + strideOf(other, tick)
  );
}

/** The longer of the steps to and from a tick, since a collision cuts one short. */
function strideOf(track: KnownTrack, tick: number): number {
  const [before, here, next] = [
    sampleAt(track, tick - 1),
    sampleAt(track, tick),
    sampleAt(track, tick + 1),
  ];
  return Math.max(
    hypot(here[0] - before[0], here[1] - before[1]),
    hypot(next[0] - here[0], next[1] - here[1]),
  );
}
