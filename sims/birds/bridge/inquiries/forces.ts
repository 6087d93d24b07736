/** The numbers of the rulebook that a flight can bear on. */
import type { Adjustment } from '../../../../engine/agents/repair/inquiry.ts';
import { sortedEntries, type JsonObject } from '../../../../engine/base/json.ts';
import { capitalise } from '../../../../engine/base/text.ts';
import { traitsOf } from '../../kinds.ts';
import { CLEAR_SKY } from '../../physics/zones.ts';
import type { BirdsRules, Force } from '../../rulebook.ts';
import { setting } from '../believed.ts';
import { figure, kindInWords, vectorInWords } from '../wording.ts';
import type { Arc } from './arcs.ts';

/** A force with every value given. */
export function forceWith(values: Partial<Force>): JsonObject {
  return { push: [0, 0], pull: 0, on: { birds: 1 }, minSpeed: 0, afterBirds: 0, ...values };
}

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
    claim: ([value = 0]) => claim(value),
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

export function sourceInWords(
  rules: BirdsRules,
  { source, sourceShape }: Pick<Force, 'source' | 'sourceShape'>,
): string {
  if (source === undefined) return 'the unseen force';
  return `the ${rules.shapes[sourceShape ?? '']?.form === 'disc' ? 'round ' : ''}${kindInWords(rules, source)}`;
}

/** Whether a force acts on a kind, and which way. */
export function susceptibility(
  rules: BirdsRules,
  label: string,
  force: Force,
  kind: string,
): Adjustment {
  const verb = (factor: number): string =>
    factor === 0 ? 'has no hold on' : factor < 0 ? 'acts the other way on' : 'also acts on';
  return dial(
    ['forces', label, 'on', kind],
    1.2,
    [0, 1, -1],
    (it) => `${capitalise(sourceInWords(rules, force))} ${verb(it)} a ${kindInWords(rules, kind)}.`,
    [-10, 10],
  );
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
      ...arrows(
        ['forces', label, 'push'],
        0.9,
        force.push,
        force.push[0] === 0 ? 1 : 0,
        (it) => `${capitalise(sourceInWords(rules, force))} pushes ${vectorInWords(it)}.`,
      ),
      ...kinds.map((kind) => susceptibility(rules, label, force, kind)),
    ]),
    ...lateForces(astray),
  ];
}

/** A force everywhere that starts in mid-game. Where the sky changed at the same time, that is the likeliest of all. */
function lateForces(astray: readonly Arc[]): Adjustment[] {
  const [first] = astray
    .filter(({ isLaunch }) => isLaunch)
    .sort((a, b) => a.evidence.field.birdsSpent - b.evidence.field.birdsSpent);
  if (!first || first.evidence.field.birdsSpent === 0) return [];
  const {
    field: { birdsSpent },
    sky,
  } = first.evidence;
  const hasOmen = sky !== CLEAR_SKY;
  return Array.from({ length: birdsSpent }, (_it, index) => ({
    key: 'forces.late',
    size: (hasOmen ? 0.5 : 2.5) + index / 10,
    starts: [[0, 0]],
    patch: ([x = 0, y = 0]) =>
      setting(
        ['forces', 'late'],
        forceWith({
          push: [x, y],
          on: { birds: 1, blocks: 1 },
          minSpeed: 0.1,
          afterBirds: index + 1,
          ...(hasOmen && { sky }),
        }),
      ),
    claim: ([x = 0, y = 0]) =>
      `Once ${index === 0 ? 'the first bird is' : `${index + 1} birds are`} gone, whatever moves is pushed ${vectorInWords([x, y])}.`,
  }));
}
