/** A game as it looks through the senses, before any noise. The stage draws this, and observations are cut from it. */
import type { Lens, Point } from '../../engine/rules/lens.ts';
import type { PlayState } from './play-state.ts';
import type { Outline, Pose } from './geometry.ts';
import { sectionOf, traitsOf, type Section } from './kinds.ts';
import { thingOf } from './level.ts';
import { circle } from './outlines.ts';
import type { Happening, Sample } from './physics/film.ts';
import { skyOf } from './physics/zones.ts';
import type { BirdsRules, Power } from './rulebook.ts';
import { cracksOf, GROUND_LEVEL, type Field, type Thing } from './state.ts';

/** Ghosts get ids below any thing's, and stand along this much of the world's width. */
const GHOSTS = { firstId: -1, spread: 0.5, shape: 'square-hole' };

/** How a kind is drawn. A disguised one has the look of its disguise. */
export interface Look {
  readonly section: Section;
  /** The built-in kind that it takes after, or else its own name. */
  readonly family: string;
  readonly colour: string;
  readonly solid: boolean;
  readonly power: Power;
}

export interface Figure extends Pose {
  readonly id: number;
  readonly look: Look;
  readonly shape?: string;
  /** About its centre, before it is turned. */
  readonly outline: Outline;
  /** From 0 to 3. */
  readonly cracks: number;
}

export interface Reel {
  readonly ticks: number;
  /** The things as they were at the launch. */
  readonly before: readonly Figure[];
  readonly tracks: readonly {
    readonly figure: Figure;
    readonly from: number;
    readonly path: readonly Sample[];
    readonly goneAt?: number;
  }[];
  readonly happenings: readonly Happening[];
}

export interface BirdsPicture {
  readonly status: 'playing' | 'won' | 'lost';
  readonly points: number;
  /** Quarter turns clockwise. Every place and angle here is turned already. */
  readonly quarters: number;
  readonly halfWidth: number;
  readonly sling: Point;
  readonly sky: string;
  /** Those to come, the one in the slingshot first. */
  readonly birds: readonly { readonly look: Look; readonly radius: number }[];
  readonly birdsSpent: number;
  readonly figures: readonly Figure[];
  /** The last action, if it was a shot. */
  readonly reel?: Reel;
}

export function quartersOf(lens: Lens): number {
  const [x, y] = lens.rotate([1, 0]);
  return x === 1 ? 0 : y === 1 ? 1 : x === -1 ? 2 : 3;
}

/** A true place as it is seen. A lens turns clockwise where y grows downwards; here it grows upwards. */
function seen(lens: Lens, place: Point): Point {
  return lens.unrotate(place);
}

export function depict(
  { rules, field, points, last, outcome }: PlayState,
  lens: Lens,
): BirdsPicture {
  const quarters = quartersOf(lens);
  const pose = ([x, y, angle]: Sample): Sample => [
    ...seen(lens, [x, y]),
    angle - (quarters * Math.PI) / 2,
  ];
  const figureOf = ({ id, kind, shape, outline, x, y, angle, wear }: Thing): Figure => {
    const [seenX, seenY, seenAngle] = pose([x, y, angle]);
    return {
      id,
      look: lookOf(rules, kind, lens),
      ...(shape && { shape }),
      outline,
      x: seenX,
      y: seenY,
      angle: seenAngle,
      cracks: cracksOf(wear),
    };
  };
  const figuresOf = (it: Field): Figure[] =>
    [
      ...it.things.filter(({ kind }) => isShown(rules, kind, lens)),
      ...ghostsOf(rules, it, lens),
    ].map(figureOf);
  const tracks = [...(last?.film.tracks.values() ?? [])];
  const hidden = new Set(
    [...tracks.map(({ thing }) => thing), ...(last?.before.things ?? [])]
      .filter(({ kind }) => !isShown(rules, kind, lens))
      .map(({ id }) => id),
  );
  return {
    status: outcome ? (outcome.won ? 'won' : 'lost') : 'playing',
    points,
    quarters,
    halfWidth: field.halfWidth,
    sling: seen(lens, field.sling),
    sky: skyOf(rules, field.birdsSpent),
    birds: field.birds.map((kind) => ({
      look: lookOf(rules, kind, lens),
      radius: traitsOf(rules, kind).radius,
    })),
    birdsSpent: field.birdsSpent,
    figures: figuresOf(field),
    ...(last && {
      reel: {
        ticks: last.film.ticks,
        before: figuresOf(last.before),
        tracks: tracks
          .filter(({ thing }) => !hidden.has(thing.id))
          .map(({ thing, path, ...times }) => ({
            figure: figureOf(thing),
            path: path.map(pose),
            ...times,
          })),
        happenings: last.film.happenings
          .filter((it) => !('id' in it && hidden.has(it.id)))
          .map((it) => ({ ...it, at: seen(lens, it.at) })),
      },
    }),
  };
}

/** The word for all of its sort, which `senses` may use as forces do. */
function groupOf(rules: BirdsRules, kind: string): string {
  const { section } = traitsOf(rules, kind);
  return section === 'materials' ? 'blocks' : section;
}

function isShown(rules: BirdsRules, kind: string, lens: Lens): boolean {
  return lens.shows(kind) && lens.shows(groupOf(rules, kind));
}

/** A kind that is renamed as another is seen in that one's guise. */
export function lookOf(rules: BirdsRules, kind: string, lens?: Lens): Look {
  const name = lens?.name(kind) ?? kind;
  const { section, lineage, colour } = traitsOf(rules, sectionOf(rules, name) ? name : kind);
  const { solid, power } = traitsOf(rules, kind);
  return {
    section,
    family: lineage.at(-1) ?? kind,
    colour: lens?.colour(kind) ?? lens?.colour(groupOf(rules, kind)) ?? colour,
    solid,
    power,
  };
}

function ghostsOf(rules: BirdsRules, { halfWidth }: Field, lens: Lens): Thing[] {
  return lens.ghosts.map(({ name, place: [share] }, index) => {
    const x = (2 * share - 1) * halfWidth * GHOSTS.spread;
    const thing = thingOf(
      rules,
      { kind: name, shape: GHOSTS.shape, x, y: 0, angle: 0 },
      GHOSTS.firstId - index,
    );
    const { section, radius } = traitsOf(rules, name);
    const outline = section === 'birds' ? circle(radius) : thing.outline;
    return { ...thing, outline, y: GROUND_LEVEL - Math.min(...outline.map(([, y]) => y)) };
  });
}
