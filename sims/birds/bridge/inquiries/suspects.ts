/** The numbers of the rulebook that could have made a collision go otherwise. */
import type { Adjustment } from '../../../../engine/agents/repair/inquiry.ts';
import { sortedEntries } from '../../../../engine/base/json.ts';
import { traitsOf, type Traits } from '../../kinds.ts';
import type { Film } from '../../physics/film.ts';
import type { BirdsRules } from '../../rulebook.ts';
import { setting } from '../believed.ts';
import { figure, isMadeUp, kindInWords } from '../wording.ts';
import type { Case } from './case.ts';
import { dial, susceptibility } from './forces.ts';
import { fixed } from './plain.ts';
import type { Parting } from './trace.ts';

const MOST_KINDS = 4;
const FACTORS = [2, 0.5, 3, 0.3, 5, 0.1, 10];
const LIFE_FACTORS = [...FACTORS, 30, 100, 1000];

export function suspectsIn(
  rules: BirdsRules,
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
  const [bird = ''] = field.birds;
  const hasFlashed =
    seen.flashes.some((it) => it.tick <= tick) ||
    happenings.some((it) => it.type === 'blast' && it.tick <= tick);
  const explosives = hasFlashed ? [...new Set([...tracks.values()].map(({ kind }) => kind))] : [];
  return [
    ...kinds.flatMap((kind, rank) => {
      const suspects = [
        ...bodyDials(rules, kind, isHarm && rank === 0),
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
      .flatMap(([label, force]) =>
        kinds
          .filter((it) => traitsOf(rules, it).section !== 'scenery')
          .map((kind) => susceptibility(rules, label, force, kind)),
      ),
    ...explosives.flatMap((kind) => blastDials(rules, kind)),
    ...(happenings.some(({ type }) => type === 'power')
      ? [scaled(rules, bird, 'impulse', FACTORS, 'has a power of', 100)]
      : []),
    ...(isHarm
      ? [
          dial(
            ['damage', 'scale'],
            1.5,
            FACTORS.map((it) => it * rules.damage.scale),
            (it) => `Every impact does ${figure(it / rules.damage.scale)} times the harm.`,
            [0, 1000],
          ),
        ]
      : []),
  ];
}

function scaled(
  rules: BirdsRules,
  kind: string,
  key: 'mass' | 'density' | 'life' | 'impulse',
  factors: readonly number[],
  words: string,
  most: number,
): Adjustment {
  const traits = traitsOf(rules, kind);
  const starts = factors.map((it) => it * traits[key]);
  return dial(
    [traits.section, kind, key],
    1,
    starts,
    (it) =>
      `A ${kindInWords(rules, kind)} ${words} about ${figure(it / (traits[key] || 1))} times the usual.`,
    [0.01, most],
  );
}

function bodyDials(rules: BirdsRules, kind: string, isHarmed: boolean): Adjustment[] {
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
    scaled(rules, kind, section === 'materials' ? 'density' : 'mass', FACTORS, 'weighs', 1000),
    plain('drag', 1.1, [0, 1, 5, 25], 'drag', 100),
    plain('spinDrag', 1.4, [0, 10], 'loss of spin', 100),
  ];
  if (section === 'birds') return motion;
  const life = {
    ...scaled(rules, kind, 'life', LIFE_FACTORS, 'can take', 1_000_000),
    size: isHarmed ? 0.8 : 1,
  };
  const hits = section === 'pigs' && isHarmed ? [2, 3, 4] : [];
  return [
    life,
    ...motion,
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
