/** A seen or an imagined shot, in the one form in which the two can be compared. */
import { hypot } from '../../../../engine/base/trig.ts';
import { reachOf } from '../../geometry.ts';
import { isVisibleHarm, type SeenShot, type SeenTrack } from '../../observation.ts';
import { Film, sampleAt, type Sample } from '../../physics/film.ts';
import { playShot } from '../../physics/shot.ts';
import type { BirdsRules } from '../../rulebook.ts';
import { cracksOf, type Field, type Thing } from '../../state.ts';
import type { Case } from './case.ts';

type Path = Pick<SeenTrack, 'from' | 'path' | 'goneAt'>;

/** The state of a thing that is gone. Otherwise a state is 0 until it shows harm, and then 1 more than its cracks. */
export const GONE = 9;
/** Noise may bring a blow forward, or put it off, by this many ticks. */
export const LAG = 3;

export class Trace {
  private readonly things: ReadonlyMap<number, Thing>;
  private readonly harms = new Map<number, SeenShot['harms'][number][]>();

  /** Angles in `tracks` count from the first sample. */
  constructor(
    { things }: Field,
    readonly tracks: ReadonlyMap<number, Path>,
    harms: SeenShot['harms'],
  ) {
    this.things = new Map(things.map((it) => [it.id, it]));
    for (const harm of harms) this.harms.set(harm.id, [...(this.harms.get(harm.id) ?? []), harm]);
  }

  static seen({ field, tracks, seen }: Case): Trace {
    return new Trace(field, tracks, seen.harms);
  }

  static imagined(
    rules: BirdsRules,
    field: Field,
    { shot }: Case,
    lastTick: number,
  ): { trace: Trace; film: Film } {
    const film = new Film();
    playShot(rules, field, shot, { film, watch: ({ tick }) => tick > lastTick + LAG });
    const tracks = [...film.tracks].map(([id, { thing, path, ...times }]): [number, Path] => [
      id,
      { ...times, path: path.map(([x, y, angle]) => [x, y, angle - thing.angle]) },
    ]);
    const harms = film.happenings
      .filter(isVisibleHarm)
      .map(({ tick, id, wear }) => ({ tick, id, cracks: cracksOf(wear) }));
    return { trace: new Trace(field, new Map(tracks), harms), film };
  }

  stateOf(id: number, tick: number): number {
    if (!this.things.has(id)) return 0;
    if (tick >= (this.tracks.get(id)?.goneAt ?? Infinity)) return GONE;
    return 1 + (this.harms.get(id)?.findLast((it) => it.tick <= tick)?.cracks ?? -1);
  }

  /** Whether each has a thing in a state that the other does not have it in at about that time. */
  differsFrom(other: Trace, id: number, tick: number): boolean {
    const [own, theirs] = [this.stateOf(id, tick), other.stateOf(id, tick)];
    const isAmiss = (state: number, trace: Trace): boolean =>
      state < trace.stateOf(id, tick - LAG) || state > trace.stateOf(id, tick + LAG);
    return own !== theirs && (isAmiss(own, other) || isAmiss(theirs, this));
  }

  /** The furthest apart that the two have any point of a thing; 0 where either lacks it. */
  gapTo(other: Trace, id: number, tick: number): number {
    const [own, theirs] = [this.poseOf(id, tick), other.poseOf(id, tick)];
    if (!own || !theirs) return 0;
    const outline = this.things.get(id)?.outline;
    const turn = Math.abs(own[2] - theirs[2]);
    return (
      hypot(own[0] - theirs[0], own[1] - theirs[1]) +
      (outline && turn > 0 ? reachOf(outline) * Math.min(1, turn) : 0)
    );
  }

  private poseOf(id: number, tick: number): Sample | undefined {
    const [track, thing] = [this.tracks.get(id), this.things.get(id)];
    if (!track) return thing && [thing.x, thing.y, 0];
    // A bird that has been taken away is left where it was last.
    return (thing ? tick >= (track.goneAt ?? Infinity) : tick < track.from)
      ? undefined
      : sampleAt(track, tick);
  }
}

export function idsIn(a: Trace, b: Trace): number[] {
  return [...new Set([...a.tracks.keys(), ...b.tracks.keys()])];
}
