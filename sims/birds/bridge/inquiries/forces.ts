/** The numbers of the rulebook that a flight can bear on. */
import type { Adjustment } from '../../../../engine/agents/repair/inquiry.ts';
import { sortedEntries } from '../../../../engine/base/json.ts';
import { traitsOf } from '../../kinds.ts';
import { CLEAR_SKY } from '../../physics/zones.ts';
import type { BirdsRules, Force } from '../../rulebook.ts';
import { NO_FORCE, setting } from '../believed.ts';
import { figure, grammatical, kindInWords, vectorInWords } from '../../wording.ts';
import { amendments, forceFamily } from './amendments.ts';
import type { Arc } from './arcs.ts';

/** One number at `path`. */
export function dial(
  path: readonly string[],
  size: number,
  starts: readonly number[],
  claim: (value: number) => string,
  range?: Adjustment['range'],
): Adjustment {
  return {
    key: path.join('.'),
    size,
    starts: starts.map((it) => [it]),
    range,
    patch: ([value = 0]) => setting(path, value),
    claim: ([value = 0]) => grammatical(claim(value)),
  };
}

/** A vector at `path`: along its usual axis, which is the smaller claim, or in any direction. */
function arrows(
  path: readonly string[],
  size: number,
  [x, y]: readonly [number, number],
  axis: 0 | 1,
  claim: (value: [number, number]) => string,
): Adjustment[] {
  const family = (
    extra: number,
    start: number[],
    vector: (values: readonly number[]) => [number, number],
  ): Adjustment => ({
    key: path.join('.'),
    size: size + extra,
    starts: [start],
    patch: (values) => setting(path, vector(values)),
    claim: (values) => claim(vector(values)),
  });
  return [
    family(0, [axis === 0 ? x : y], ([value = 0]) => (axis === 0 ? [value, y] : [x, value])),
    family(1, [x, y], ([a = 0, b = 0]) => [a, b]),
  ];
}

/** `astray` are the arcs that these rules do not explain. */
export function forceAdjustments(rules: BirdsRules, astray: readonly Arc[]): Adjustment[] {
  const { gravity, wind, launchSpeed, forces } = rules;
  const kinds = [...new Set(astray.map(({ track }) => track.kind))];
  const gravityInWords = ([x, y]: [number, number]): string =>
    x === 0 && y < 0
      ? `Gravity is ${y > gravity[1] ? 'weaker' : 'stronger'}: about ${figure(-y)}.`
      : `Gravity pulls ${vectorInWords([x, y])}.`;
  return [
    ...arrows(['gravity'], 1, gravity, 1, gravityInWords),
    ...arrows(['wind'], 1.05, wind, 0, (it) => `A wind blows birds ${vectorInWords(it)}.`),
    dial(
      ['launchSpeed'],
      1,
      [launchSpeed],
      (it) =>
        `The slingshot is ${it > launchSpeed ? 'stronger' : 'weaker'}: it launches at about ${figure(it)}.`,
      [0.1, 50],
    ),
    ...kinds.flatMap((kind) => {
      const [{ section, drag, gravityScale }, name] = [
        traitsOf(rules, kind),
        kindInWords(rules, kind),
      ];
      return [
        dial(
          [section, kind, 'drag'],
          1.1,
          [drag, drag + 5],
          (it) => `The air slows a ${name}: its drag is about ${figure(it)}.`,
          [0, 100],
        ),
        dial(
          [section, kind, 'gravityScale'],
          1.3,
          [gravityScale],
          (it) => `A ${name} feels ${figure(it)} of gravity.`,
          [-10, 10],
        ),
      ];
    }),
    ...sortedEntries(forces).flatMap(([label, force]) => [
      ...(force.pull === 0
        ? pushes(rules, label, force)
        : [forceFamily(rules, label, 1, [[force.pull]], ([pull = 0]) => ({ ...force, pull }))]),
      ...amendments(rules, label, force, kinds),
    ]),
    ...lateForces(rules, astray),
  ];
}

/** A force everywhere that starts in mid-game. Where the sky changed at the same time, that is the likeliest of all. */
function lateForces(rules: BirdsRules, astray: readonly Arc[]): Adjustment[] {
  const [first] = astray
    .filter(({ isLaunch }) => isLaunch)
    .sort((a, b) => a.evidence.field.birdsSpent - b.evidence.field.birdsSpent);
  if (!first || first.evidence.field.birdsSpent === 0) return [];
  const {
    field: { birdsSpent },
    sky,
  } = first.evidence;
  const hasOmen = sky !== CLEAR_SKY;
  const late = { ...NO_FORCE, on: { birds: 1, blocks: 1 }, minSpeed: 0.1, ...(hasOmen && { sky }) };
  return Array.from({ length: birdsSpent }, (_it, index) =>
    forceFamily(rules, 'late', (hasOmen ? 0.5 : 2.5) + index / 10, [[0, 0]], ([x = 0, y = 0]) => ({
      ...late,
      push: [x, y],
      afterBirds: index + 1,
    })),
  );
}

/** Straight up or down, or in any direction. */
function pushes(rules: BirdsRules, label: string, force: Force): Adjustment[] {
  return [
    forceFamily(rules, label, 0.9, [[force.push[1]]], ([y = 0]) => ({
      ...force,
      push: [force.push[0], y],
    })),
    forceFamily(rules, label, 1.9, [force.push], ([x = 0, y = 0]) => ({ ...force, push: [x, y] })),
  ];
}
