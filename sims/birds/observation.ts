/** What a player is told: outlines, colours and paths. No names, masses, life or forces. */
import type { Lens, Point } from '../../engine/rules/lens.ts';
import { placed, type Outline } from './geometry.ts';
import { circle } from './outlines.ts';
import type { Happening, Sample } from './physics/film.ts';
import type { Figure, BirdsPicture, Reel } from './picture.ts';
import { cracksOf } from './state.ts';

export interface Seen {
  /** The same for the whole game. */
  readonly id: number;
  /** Anticlockwise, in the world. */
  readonly outline: Outline;
  readonly colour: string;
  /** From 0 to 3. */
  readonly cracks: number;
}

export interface SeenTrack {
  /** That of a thing, or else a new one, for a bird or an egg. */
  readonly id: number;
  readonly colour: string;
  /** The tick of the first sample. Before it a thing lay still, and a bird was not there. */
  readonly from: number;
  /** One a tick: the centre, and how far it has turned since the first, in radians. */
  readonly path: readonly Sample[];
  /** The first tick at which it was no longer there. */
  readonly goneAt?: number;
}

export interface SeenShot {
  /** Of 20 ms each. */
  readonly ticks: number;
  /** Of all that moved, the launched bird first. */
  readonly tracks: readonly SeenTrack[];
  /** Explosions. */
  readonly flashes: readonly { readonly tick: number; readonly at: Point }[];
  /** Each time that a thing was seen to be harmed: its cracks from then on. */
  readonly harms: readonly {
    readonly tick: number;
    readonly id: number;
    readonly cracks: number;
  }[];
  /** The points that popped up over a thing, as it was hit or as it went. */
  readonly scores: readonly {
    readonly tick: number;
    readonly id: number;
    readonly points: number;
  }[];
}

export interface BirdsObservation {
  readonly status: 'playing' | 'won' | 'lost';
  readonly points: number;
  /** Where a bird rests in the slingshot. */
  readonly sling: Point;
  readonly sky: string;
  /** Those to come, each outlined about its own centre. */
  readonly birds: readonly { readonly outline: Outline; readonly colour: string }[];
  readonly birdsSpent: number;
  /** All that is solid, the ground included. */
  readonly things: readonly Seen[];
  /** What is only an outline, such as an updraught. */
  readonly zones: readonly Seen[];
  /** The last action, if it was a shot. */
  readonly shot?: SeenShot;
}

/** Coordinates are given to four decimals. */
const GRAIN = 10_000;

export function observe(picture: BirdsPicture, lens: Lens): BirdsObservation {
  const { status, points, sky, birdsSpent, figures, reel } = picture;
  const blur = (point: Point): Point => {
    const [x, y] = lens.blur(point);
    return [Math.round(x * GRAIN) / GRAIN + 0, Math.round(y * GRAIN) / GRAIN + 0];
  };
  const see = (figure: Figure): Seen => {
    const { id, look, outline, cracks } = figure;
    return { id, outline: placed(outline, figure).map(blur), colour: look.colour, cracks };
  };
  return {
    status,
    points,
    sling: blur(picture.sling),
    sky,
    birds: picture.birds.map(({ look, radius }) => ({
      outline: circle(radius).map(blur),
      colour: look.colour,
    })),
    birdsSpent,
    things: figures.filter(({ look }) => look.solid).map(see),
    zones: figures.filter(({ look }) => !look.solid).map(see),
    ...(reel && { shot: seeShot(reel, blur) }),
  };
}

/** Harm shows where it scores, or leaves the thing cracked. */
export function isVisibleHarm(it: Happening): it is Happening & { type: 'harm' } {
  return it.type === 'harm' && (it.points > 0 || cracksOf(it.wear) > 0);
}

function seeShot({ ticks, tracks, happenings }: Reel, blur: (point: Point) => Point): SeenShot {
  return {
    ticks,
    tracks: tracks.map(({ figure: { id, look, angle: first }, path, ...times }) => ({
      id,
      colour: look.colour,
      ...times,
      path: path.map(([x, y, angle]): Sample => [...blur([x, y]), blur([angle - first, 0])[0]]),
    })),
    flashes: happenings.flatMap(({ type, tick, at }) =>
      type === 'blast' ? { tick, at: blur(at) } : [],
    ),
    harms: happenings.flatMap((it) =>
      isVisibleHarm(it) ? { tick: it.tick, id: it.id, cracks: cracksOf(it.wear) } : [],
    ),
    scores: happenings.flatMap((it) =>
      'points' in it && it.points > 0 ? { tick: it.tick, id: it.id, points: it.points } : [],
    ),
  };
}
