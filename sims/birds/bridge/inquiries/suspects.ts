/** The numbers of the rulebook that could have made a collision go otherwise. */
import type { Adjustment } from '../../../../engine/agents/repair/inquiry.ts';
import { sortedEntries } from '../../../../engine/base/json.ts';
import { hypot } from '../../../../engine/base/trig.ts';
import { traitsOf, type Traits } from '../../kinds.ts';
import type { Film } from '../../physics/film.ts';
import type { BirdsRules, Force } from '../../rulebook.ts';
import { setting } from '../believed.ts';
import { figure, isMadeUp, kindInWords } from '../../wording.ts';
import { amendments, forceFamily } from './amendments.ts';
import type { Case } from './case.ts';
import { dial } from './forces.ts';
import { fixed } from './plain.ts';
import { pullsOnTrack } from './pulls.ts';
import type { Parting } from './partings.ts';

const MOST_KINDS = 4;
const FACTORS = [2, 0.5, 3, 1.5, 0.3, 5, 0.1, 10];
const PUSH_FACTORS = [0, 2, 3, 5, 10, -1, -3, -6, -12];
const LIFE_FACTORS = [...FACTORS, 30, 100, 1000];

export function suspectsIn(
  rules: BirdsRules,
  normal: BirdsRules,
  { field, tracks, seen }: Case,
  { happenings }: Film,
  { id, tick, isHarm }: Parting,
): Adjustment[] {
  const kindOf = (it: number): string[] =>
    [field.things.find((thing) => thing.id === it)?.kind ?? tracks.get(it)?.kind ?? []].flat();
  const pairs = happenings
    .flatMap((it) => (it.type === 'impact' && it.tick <= tick ? [it.ids] : []))
    .reverse();
  const involved = [id, ...pairs.filter((it) => it.includes(id)).flat(), ...pairs.flat()];
  const kinds = [...new Set(involved.flatMap(kindOf))].slice(0, MOST_KINDS);
  const movers = kinds.filter((it) => traitsOf(rules, it).section !== 'scenery');
  const culprit = tracks.get(id);
  const [bird = ''] = field.birds;
  const hasFlashed =
    seen.flashes.some((it) => it.tick <= tick) ||
    happenings.some((it) => it.type === 'blast' && it.tick <= tick);
  const explosives = hasFlashed ? [...new Set([...tracks.values()].map(({ kind }) => kind))] : [];
  return [
    ...kinds.flatMap((kind, rank) => {
      const suspects = [
        ...bodyDials(rules, normal, kind, isHarm && rank === 0),
        ...likenesses(rules, kind),
      ];
      // The nearer a kind is to what went wrong, and the newer, the likelier it is at fault.
      return suspects.map((it) => ({
        ...it,
        size: it.size + rank / 20 - Number(isMadeUp(kind)) / 2,
      }));
    }),
    ...sortedEntries(rules.forces)
      .filter(
        ([, { source }]) =>
          source === undefined || field.things.some(({ kind }) => kind === source),
      )
      .flatMap(([label, force]) => [
        ...amendments(rules, label, force, movers),
        ...strengths(rules, label, force),
      ]),
    ...(culprit && !culprit.isBird ? pullsOnTrack(rules, field, culprit, tick) : []),
    ...explosives.flatMap((kind) => blastDials(rules, kind)),
    ...(happenings.some(({ type }) => type === 'power')
      ? [scaled(rules, normal, bird, 'impulse', FACTORS, 'has a power of', 100)]
      : []),
    ...(isHarm
      ? [
          dial(
            ['damage', 'scale'],
            1.5,
            FACTORS.map((it) => it * normal.damage.scale),
            (it) => `Every impact does ${figure(it / normal.damage.scale)} times the harm.`,
            [0, 1000],
          ),
        ]
      : []),
  ];
}

/** Factors count from the normal value of the kind, or of the one that it is like. */
function scaled(
  rules: BirdsRules,
  normal: BirdsRules,
  kind: string,
  key: 'mass' | 'density' | 'life' | 'impulse',
  factors: readonly number[],
  words: string,
  most: number,
): Adjustment {
  const traits = traitsOf(rules, kind);
  const usual = traitsOf(normal, traits.lineage.find((it) => !isMadeUp(it)) ?? kind)[key];
  const starts = factors.map((it) => it * usual);
  return dial(
    [traits.section, kind, key],
    1,
    starts,
    (it) =>
      `A ${kindInWords(rules, kind)} ${words} about ${figure(it / (usual || 1))} times the usual.`,
    [0.01, most],
  );
}

function bodyDials(
  rules: BirdsRules,
  normal: BirdsRules,
  kind: string,
  isHarmed: boolean,
): Adjustment[] {
  const [traits, name] = [traitsOf(rules, kind), kindInWords(rules, kind)];
  const { section } = traits;
  const plain = (
    key: keyof Traits,
    size: number,
    starts: number[],
    words: string,
    most: number,
  ): Adjustment =>
    dial(
      [section, kind, key],
      size,
      starts,
      (it) => `The ${name}'s ${words} is about ${figure(it)}.`,
      [0, most],
    );
  const surface = [
    plain('bounce', 1, [0, 0.2, 0.45, 0.7, 0.95], 'bounce', 2),
    plain('friction', 1, [0, 0.05, 0.3, 1, 4, 12], 'friction', 100),
  ];
  if (section === 'scenery') return surface;
  const motion = [
    ...surface,
    scaled(
      rules,
      normal,
      kind,
      section === 'materials' ? 'density' : 'mass',
      FACTORS,
      'weighs',
      1000,
    ),
    plain('spinDrag', 1.4, [0, 10], 'loss of spin', 100),
  ];
  if (section === 'birds') return motion;
  const life = {
    ...scaled(rules, normal, kind, 'life', LIFE_FACTORS, 'can take', 1_000_000),
    size: isHarmed ? 0.8 : 1,
  };
  const hits = section === 'pigs' && isHarmed ? [2, 3, 4] : [];
  return [
    life,
    ...motion,
    plain('drag', 1.1, [0, 1, 5, 25], 'drag', 100),
    ...hits.map((it) =>
      fixed(
        `pigs.${kind}.hits`,
        1,
        setting([section, kind, 'hits'], it),
        `A ${name} goes once ${it} birds have touched it.`,
      ),
    ),
  ];
}

/** A push along the same line, but stronger, weaker or the other way. */
function strengths(rules: BirdsRules, label: string, force: Force): Adjustment[] {
  const [x, y] = force.push;
  const length = hypot(x, y);
  if (length === 0) return [];
  const starts = PUSH_FACTORS.map((it) => [it * length]);
  return [
    forceFamily(rules, label, 0.9, starts, ([to = 0]) => ({
      ...force,
      push: [(x / length) * to + 0, (y / length) * to + 0],
    })),
  ];
}

/** A stranger may have been taken for the wrong kind. */
function likenesses(rules: BirdsRules, kind: string): Adjustment[] {
  const { section } = traitsOf(rules, kind);
  if (!isMadeUp(kind) || section === 'scenery' || section === 'pigs') return [];
  return Object.keys(rules[section])
    .filter((it) => !isMadeUp(it))
    .map((like) =>
      fixed(
        `${section}.${kind}.like`,
        0.7,
        setting([section, kind, 'like'], like),
        `The ${kindInWords(rules, kind)} is more like a ${kindInWords(rules, like)}.`,
      ),
    );
}

function blastDials(rules: BirdsRules, kind: string): Adjustment[] {
  const { section, blast } = traitsOf(rules, kind);
  const name = kindInWords(rules, kind);
  if (!blast) return section === 'birds' ? [] : newBlasts(rules, kind);
  return (['push', 'radius', 'damage'] as const).map((key) => ({
    ...dial(
      [section, kind, 'blast', key],
      1,
      FACTORS.map((it) => it * blast[key]),
      (it) => `The ${key} of a ${name}'s blast is about ${figure(it)}.`,
      [0.1, 1000],
    ),
    patch: ([value = 0]) => setting([section, kind, 'blast'], { ...blast, [key]: value }),
  }));
}

/** It may go off as something else does. */
function newBlasts(rules: BirdsRules, kind: string): Adjustment[] {
  const { section } = traitsOf(rules, kind);
  return Object.keys({ ...rules.materials, ...rules.birds }).flatMap((other) => {
    const { blast } = traitsOf(rules, other);
    const claim = `A ${kindInWords(rules, kind)} explodes, much as a ${kindInWords(rules, other)} does.`;
    return blast
      ? fixed(`${section}.${kind}.blast`, 1, setting([section, kind, 'blast'], blast), claim)
      : [];
  });
}
