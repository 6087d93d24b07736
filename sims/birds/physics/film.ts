/** The record of one shot: how everything moved, and what happened on the way. */
import { clamp } from '../../../engine/base/numbers.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { Thing } from '../state.ts';

/** A place and an angle in radians. */
export type Sample = readonly [x: number, y: number, angle: number];

export interface Track {
  /** As it was at the first sample. */
  readonly thing: Thing;
  /** The tick of the first sample. Before it a thing lies still, and a bird is not there. */
  readonly from: number;
  /** One a tick. After the last it lies still, unless it is gone. */
  readonly path: Sample[];
  /** The first tick at which it is no longer there. */
  goneAt?: number;
}

export type Happening = { readonly tick: number; readonly at: Point } &
  /** A contact began. */
  (
    | { readonly type: 'impact'; readonly ids: readonly [number, number]; readonly speed: number }
    /** A thing was harmed, and has this wear now. */
    | { readonly type: 'harm'; readonly id: number; readonly wear: number; readonly points: number }
    | { readonly type: 'destroyed'; readonly id: number; readonly points: number }
    | { readonly type: 'blast'; readonly radius: number }
    | { readonly type: 'power'; readonly id: number }
  );

const TURN = 2 * Math.PI;

export class Film {
  /** By the thing's id, in the order in which they began to move. */
  readonly tracks = new Map<number, Track>();
  readonly happenings: Happening[] = [];
  ticks = 0;

  /** A thing's first sample follows its resting place; a newcomer has none. */
  record(thing: Thing, tick: number, sample: Sample, isNewcomer = false): Track {
    let track = this.tracks.get(thing.id);
    if (!track) {
      const path: Sample[] = isNewcomer || tick === 0 ? [] : [[thing.x, thing.y, thing.angle]];
      this.tracks.set(thing.id, (track = { thing, from: tick - path.length, path }));
    }
    const { from, path } = track;
    while (from + path.length < tick) path.push(path.at(-1) as Sample);
    // planck may shift an angle by whole turns.
    const [x, y, angle] = sample;
    const turns = Math.round((angle - (path.at(-1)?.[2] ?? angle)) / TURN);
    path[tick - from] = turns === 0 ? sample : [x, y, angle - turns * TURN];
    return track;
  }
}

/** Where a track has its thing at any tick. */
export function sampleAt(
  { from, path }: { readonly from: number; readonly path: readonly Sample[] },
  tick: number,
): Sample {
  return path[clamp(tick - from, 0, path.length - 1)] as Sample;
}
