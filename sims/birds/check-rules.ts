import { InputError, quote, within } from '../../engine/base/errors.ts';
import { lookUp, suggest } from '../../engine/base/suggest.ts';
import { sectionOf, SECTIONS } from './kinds.ts';
import { checkLevelChoice } from './levels/index.ts';
import { DEFAULT_RULES } from './presets.ts';
import type { BirdsRules } from './rulebook.ts';

const LISTS = [...SECTIONS, 'shapes'] as const;

/** What the schema cannot say: that names refer to something, and that boxes are the right way round. */
export function checkRules(rules: BirdsRules): void {
  const kinds = SECTIONS.flatMap((section) => Object.keys(rules[section]));
  const known = (key: string, kind: string | undefined, others: readonly string[] = []): void => {
    if (kind !== undefined && !kinds.includes(kind) && !others.includes(kind))
      fail(
        key,
        `there is no bird, pig, material or scenery ${quote(kind)}.${suggest(kind, [...kinds, ...others])}`,
      );
  };
  const shaped = (key: string, shape: string | undefined): void =>
    void (shape !== undefined && within(key, () => lookUp(rules.shapes, shape, 'shape')));

  for (const list of LISTS) {
    const lost = Object.keys(DEFAULT_RULES[list] as object).find(
      (it) => !Object.hasOwn(rules[list], it),
    );
    if (lost)
      fail(
        `${list}.${lost}`,
        'levels need it, so it cannot be removed; layout.swap replaces a kind',
      );
  }
  for (const section of SECTIONS) {
    for (const [kind, entry] of Object.entries<{ like?: string; colour?: string }>(
      rules[section],
    )) {
      if (sectionOf(rules, kind) !== section)
        fail(`${section}.${kind}`, `this name is taken in ${sectionOf(rules, kind)}`);
      const { like } = entry;
      if (like !== undefined)
        within(`${section}.${kind}.like`, () =>
          lookUp<unknown>(rules[section], like, 'such kind as'),
        );
    }
  }
  for (const [
    label,
    { source, sourceShape, sourceWithin, on, box, radius, pull },
  ] of Object.entries(rules.forces)) {
    known(`forces.${label}.source`, source);
    shaped(`forces.${label}.sourceShape`, sourceShape);
    for (const kind of Object.keys(on))
      known(`forces.${label}.on`, kind, ['birds', 'blocks', 'pigs']);
    checkBox(`forces.${label}.box`, box);
    checkBox(`forces.${label}.sourceWithin`, sourceWithin);
    if (source === undefined && (radius !== undefined || pull !== 0))
      fail(`forces.${label}`, '"radius" and "pull" need a "source"');
  }
  for (const [from, to] of Object.entries(rules.layout.swap)) {
    known('layout.swap', from);
    known(`layout.swap.${from}`, to);
    if (sectionOf(rules, from) !== sectionOf(rules, to))
      fail(`layout.swap.${from}`, `${quote(to)} is not among the ${sectionOf(rules, from)}`);
  }
  for (const [kind, { shape, within: box }] of Object.entries(rules.layout.extras)) {
    known('layout.extras', kind);
    shaped(`layout.extras.${kind}.shape`, shape);
    checkBox(`layout.extras.${kind}.within`, box);
  }
  within('layout.levels', () => checkLevelChoice(rules.layout.levels));
}

function checkBox(
  key: string,
  [left, bottom, right, top]: readonly [number, number, number, number] = [0, 0, 0, 0],
): void {
  if (left > right || bottom > top) fail(key, 'a box is [left, bottom, right, top]');
}

function fail(key: string, cause: string): never {
  throw new InputError(`${key}: ${cause}`);
}
