/** Finds force zones in the residuals of paths: where each path was bent, and what stands near there. */
import type { Adjustment } from '../../../../engine/agents/repair/inquiry.ts';
import { hypot } from '../../../../engine/base/trig.ts';
import type { Point } from '../../../../engine/rules/lens.ts';
import { boxOf, placed, type Box } from '../../geometry.ts';
import { GROUND, PLATFORM, traitsOf } from '../../kinds.ts';
import type { Sample } from '../../physics/film.ts';
import type { BirdsRules, Force } from '../../rulebook.ts';
import type { Thing } from '../../state.ts';
import { NO_FORCE } from '../believed.ts';
import { isMadeUp } from '../../wording.ts';
import { forceFamily } from './amendments.ts';
import type { Arc } from './arcs.ts';
import { driftOf, poseAt } from './drift.ts';

/** The samples of an arc, from `first` up to but not including `last`, at which a constant force explains it best. */
interface Bend {
  readonly arc: Arc;
  readonly first: number;
  readonly last: number;
}

type Source = Pick<Force, 'source' | 'sourceShape'>;

const MOST_BENDS = 6;
const MOST_SAMPLES = 220;
/** A box grows from the points known to be in it, by these steps, until it meets one known to be out. */
const GROWTH = { step: 0.02, most: 1 };

export function zoneAdjustments(
  rules: BirdsRules,
  arcs: readonly Arc[],
  astray: readonly Arc[],
): Adjustment[] {
  const flown = astray.filter(({ track }) => track.isBird).slice(-MOST_BENDS);
  const things = flown
    .flatMap(({ evidence }) => evidence.field.things)
    .filter(({ kind }) => kind !== GROUND && kind !== PLATFORM);
  if (flown.length === 0) return [];
  const bends = flown.map((arc) => bendOf(rules, arc));
  const landmarks = new Set(
    things
      .filter(({ kind }) => isMadeUp(kind) || !traitsOf(rules, kind).solid)
      .map(({ kind }) => kind),
  );
  const birds = arcs.filter(({ track }) => track.isBird);
  return [
    ...[...landmarks].flatMap((source) => [
      pushing(rules, { source }, undefined, 1.5),
      ...boxed(rules, { source }, bends, birds, 3),
    ]),
    ...boxed(rules, {}, bends, birds, 3.5),
  ];
}

function pushing(
  rules: BirdsRules,
  source: Source,
  box: Box | undefined,
  size: number,
): Adjustment {
  const force = { ...NO_FORCE, ...source, ...(box && { box }) };
  return forceFamily(
    rules,
    `zone-${source.source ?? 'fixed'}`,
    size,
    [[0, 0]],
    ([x = 0, y = 0]) => ({ ...force, push: [x, y] }),
  );
}

function boxed(
  rules: BirdsRules,
  source: Source,
  bends: readonly Bend[],
  arcs: readonly Arc[],
  size: number,
): Adjustment[] {
  const [inside, outside]: [Point[], Point[]] = [[], []];
  for (const arc of arcs) {
    const { first = 0, last = 0 } = bends.find((it) => it.arc === arc) ?? {};
    const anchor = nearest(arc, first, (it) => it.kind === source.source);
    if (source.source !== undefined && !anchor) continue;
    // The force at the last few samples has had no time to show.
    for (const [index, [x, y]] of arc.path.entries()) {
      const pose = anchor
        ? poseAt(arc.evidence, anchor, arc.from + index)
        : { x: 0, y: 0, angle: 0 };
      const [point = [x, y]] = placed([[x - pose.x, y - pose.y]], {
        x: 0,
        y: 0,
        angle: -pose.angle,
      });
      if (index >= first && index < last) inside.push(point);
      else if (index < arc.path.length - 4) outside.push(point);
    }
  }
  return inside.length > 0
    ? [pushing(rules, source, grown(boxOf(inside), outside, source.source !== undefined), size)]
    : [];
}

/** A zone round a source is taken to reach as far above it as below, unless a path says otherwise. */
function grown(seed: Box, outside: readonly Point[], isAnchored: boolean): Box {
  const box = [...seed] as [number, number, number, number];
  const count = (): number =>
    outside.filter(([x, y]) => x > box[0] && y > box[1] && x < box[2] && y < box[3]).length;
  const [allowed, height] = [count(), isAnchored ? Math.max(-seed[1], seed[3]) : -Infinity];
  const room = [
    GROWTH.most,
    Math.max(GROWTH.most / 2, seed[1] + height),
    GROWTH.most,
    Math.max(GROWTH.most / 2, height - seed[3]),
  ];
  const stopped = new Set<number>();
  for (let grownBy = 0; stopped.size < 4; grownBy += GROWTH.step) {
    for (const side of ([0, 1, 2, 3] as const).filter((it) => !stopped.has(it))) {
      const was = box[side];
      box[side] += side < 2 ? -GROWTH.step : GROWTH.step;
      const isBlocked = count() > allowed;
      // The edge lies somewhere between the last point in and the first point out.
      if (isBlocked) box[side] = (was + seed[side]) / 2;
      if (isBlocked || grownBy >= (room[side] ?? 0)) stopped.add(side);
    }
  }
  return box.map((it) => Math.round(it * 100) / 100 + 0) as unknown as Box;
}

/** Least squares over every span of samples. */
function bendOf(rules: BirdsRules, arc: Arc): Bend {
  const drift = driftOf(rules, arc).slice(0, MOST_SAMPLES);
  const n = drift.length;
  const middle = (n - 1) / 2;
  const spread = (n * (n * n - 1)) / 12;
  let best = { first: 0, last: 0, gain: 0 };
  for (let first = 0; first < n - 1; first++) {
    for (let last = first + 1; last < n; last++) {
      let [speed, place, x, y, squares, sum, moment] = [0, 0, 0, 0, 0, 0, 0];
      for (let index = first + 1; index < n; index++) {
        const point = drift[index] as Point;
        if (index <= last) speed++;
        place += speed;
        x += place * point[0];
        y += place * point[1];
        squares += place * place;
        sum += place;
        moment += place * (index - middle);
      }
      // Unless it is a launch, a straight line has been taken out of the drift already.
      const norm = arc.isLaunch ? squares : squares - (sum * sum) / n - (moment * moment) / spread;
      const gain = norm > 1e-6 ? (x * x + y * y) / norm : 0;
      if (gain > best.gain) best = { first, last, gain };
    }
  }
  return { arc, first: best.first, last: best.last };
}

function nearest(
  { evidence, path }: Arc,
  index: number,
  isWanted: (thing: Thing) => boolean,
): Thing | undefined {
  const [x, y] = path[index] as Sample;
  return evidence.field.things
    .filter(isWanted)
    .sort((a, b) => hypot(a.x - x, a.y - y) - hypot(b.x - x, b.y - y))[0];
}
