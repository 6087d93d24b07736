/** Guesses that a thing nearby attracts or repels. */
import type { Adjustment } from '../../../../engine/agents/repair/inquiry.ts';
import { hypot } from '../../../../engine/base/trig.ts';
import type { Box } from '../../geometry.ts';
import { GROUND, PLATFORM } from '../../kinds.ts';
import { sampleAt, type Sample } from '../../physics/film.ts';
import type { BirdsRules } from '../../rulebook.ts';
import type { Field, Thing } from '../../state.ts';
import { NO_FORCE, noiseOf } from '../believed.ts';
import { forceFamily } from './amendments.ts';
import type { Arc } from './arcs.ts';
import type { KnownTrack } from './case.ts';
import { driftOf } from './drift.ts';

const SOURCES = { most: 4, farthest: 8 };
/** A pull began a few ticks before a launch had strayed by so many times the noise. */
const ONSET = { strayed: 3, ticksBack: [0, 1, 2, 3, 5] };
/** One of several that look alike is known by its place, give or take this much. */
const WHEREABOUTS = { x: 2.2, y: 0.8 };
/** To try where only a whole simulation can tell. */
const ROUGH = { pulls: [3, -3, 10, -10, 25, -25], ticksBack: [2, 6, 14] };

export function pullsOnArcs(rules: BirdsRules, astray: readonly Arc[]): Adjustment[] {
  return astray.slice(-3).flatMap((arc) => {
    const { evidence, track, path, from, isLaunch } = arc;
    const strays = isLaunch
      ? driftOf(rules, arc).findIndex(([x, y]) => hypot(x, y) > ONSET.strayed * noiseOf(rules))
      : 0;
    return sourcesNear(evidence.field, track, from + Math.max(0, strays)).flatMap((source) => {
      const distances = path.map((it) => distanceTo(source, it));
      const at = (index: number): number => distances[Math.max(0, index)] ?? 0;
      // In any other arc, the edge may lie anywhere along it, or beyond.
      const measured = isLaunch
        ? ONSET.ticksBack.map((back) => (at(strays - back - 1) + at(strays - back - 2)) / 2)
        : [...distances, Math.max(...distances) + 0.5, Math.max(...distances) + 1];
      const halves = new Set(measured.map((it) => Math.round(it * 2) / 2));
      const options = [
        ...[...halves].map((it) => [it, 2.8]),
        ...(isLaunch ? measured.map((it) => [Math.round(it * 50) / 50, 3]) : []),
      ];
      return options.map(([radius = 0, size = 0]) =>
        pulling(rules, evidence.field, source, track, radius, size, [1]),
      );
    });
  });
}

/** For a body that parted from its prediction at `tick`, while in touch with other things. */
export function pullsOnTrack(
  rules: BirdsRules,
  field: Field,
  track: KnownTrack,
  tick: number,
): Adjustment[] {
  return sourcesNear(field, track, tick)
    .slice(0, 2)
    .flatMap((source) => {
      const radii = new Set(
        ROUGH.ticksBack.map(
          (back) => Math.ceil(2 * distanceTo(source, sampleAt(track, tick - back)) - 0.5) / 2,
        ),
      );
      return [...radii].map((radius) =>
        pulling(rules, field, source, track, radius, 3, ROUGH.pulls),
      );
    });
}

function distanceTo({ x, y }: Thing, sample: Sample): number {
  return hypot(sample[0] - x, sample[1] - y);
}

/** The nearest first. */
function sourcesNear({ things }: Field, track: KnownTrack, tick: number): Thing[] {
  const distance = (it: Thing): number => distanceTo(it, sampleAt(track, tick));
  return things
    .filter(
      (it) =>
        it.id !== track.id &&
        it.kind !== GROUND &&
        it.kind !== PLATFORM &&
        distance(it) < SOURCES.farthest,
    )
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, SOURCES.most);
}

function pulling(
  rules: BirdsRules,
  { things }: Field,
  thing: Thing,
  { kind, isBird }: KnownTrack,
  radius: number,
  size: number,
  starts: readonly number[],
): Adjustment {
  const hasTwins = things.some(
    (it) => it !== thing && it.kind === thing.kind && it.shape === thing.shape,
  );
  const [x, y] = [WHEREABOUTS.x, WHEREABOUTS.y];
  const within = [thing.x - x, thing.y - y, thing.x + x, thing.y + y].map(
    (it) => Math.round(it * 10) / 10 + 0,
  ) as unknown as Box;
  const source = {
    source: thing.kind,
    ...(thing.shape && { sourceShape: thing.shape }),
    ...(hasTwins && { sourceWithin: within }),
  };
  const label = `pull-${thing.kind}`;
  const known = rules.forces[label]?.on;
  return forceFamily(
    rules,
    label,
    size + (thing.shape ? 0 : 0.5),
    starts.map((it) => [it]),
    ([pull = 0]) => ({
      ...NO_FORCE,
      ...source,
      radius: Math.max(0.5, radius),
      pull: Math.abs(pull),
      on: { ...known, [isBird ? 'birds' : kind]: pull < 0 ? -1 : 1 },
    }),
  );
}
