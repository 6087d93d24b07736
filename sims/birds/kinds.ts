/** What a rulebook says of each kind of thing, with every value filled in. */
import { own } from '../../engine/base/json.ts';
import { areaOf, type Outline } from './geometry.ts';
import { outlineOf } from './outlines.ts';
import type { BirdsRules, Blast, Power } from './rulebook.ts';

/** The sections of the rulebook that list kinds. No two of them share a name. */
export const SECTIONS = ['birds', 'pigs', 'materials', 'scenery'] as const;
export type Section = (typeof SECTIONS)[number];

export const GROUND = 'ground';
export const PLATFORM = 'platform';
export const EGG = 'egg';
export const TNT = { kind: 'tnt', shape: 'crate' } as const;

export interface Traits {
  readonly section: Section;
  /** Its name, then those of the kinds that it is like. */
  readonly lineage: readonly string[];
  readonly colour: string;
  readonly solid: boolean;
  readonly friction: number;
  readonly bounce: number;
  readonly drag: number;
  readonly spinDrag: number;
  readonly gravityScale: number;
  readonly blast?: Blast;
  readonly mass: number;
  readonly density: number;
  readonly life: number;
  readonly defence: number;
  readonly birdDamage: number;
  readonly hits: number;
  readonly points: number;
  readonly isTarget: boolean;
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly damage: Readonly<Record<string, number>>;
  readonly power: Power;
  readonly impulse: number;
  readonly fuse: number;
}

/** The values of a kind that neither states them nor is like another. */
const PLAIN: Omit<Traits, 'section' | 'lineage'> = {
  colour: '#999999',
  solid: true,
  friction: 0.4,
  bounce: 0,
  drag: 0,
  spinDrag: 2,
  gravityScale: 0.48,
  blast: undefined,
  mass: 1,
  density: 1,
  life: 1,
  defence: 0,
  birdDamage: 1,
  hits: 0,
  points: 0,
  isTarget: false,
  width: 0.5,
  height: 0.5,
  radius: 0.2,
  damage: {},
  power: 'none',
  impulse: 0,
  fuse: 0,
};
const PLAIN_LIFE = 5;
const PIG_FORM = { form: 'disc', sides: 11, base: 0.5 } as const;

const resolved = new WeakMap<BirdsRules, Map<string, Traits>>();

export function sectionOf(rules: BirdsRules, kind: string): Section | undefined {
  return SECTIONS.find((section) => Object.hasOwn(rules[section], kind));
}

/** A kind that the rulebook has lost in mid-game is taken for a plain block. */
export function traitsOf(rules: BirdsRules, kind: string): Traits {
  let known = resolved.get(rules);
  if (!known) resolved.set(rules, (known = new Map<string, Traits>()));
  let traits = known.get(kind);
  if (!traits) known.set(kind, (traits = resolve(rules, kind)));
  return traits;
}

function resolve(rules: BirdsRules, kind: string): Traits {
  const section = sectionOf(rules, kind) ?? 'materials';
  const entries: Readonly<Record<string, { like?: string; colour?: string }>> = rules[section];
  const lineage: string[] = [];
  for (let name = kind; !lineage.includes(name); name = own(entries, name)?.like ?? name)
    lineage.push(name);
  const stated = lineage.reduceRight((all, name) => ({ ...all, ...own(entries, name) }), {});
  return { ...PLAIN, isTarget: section === 'pigs', ...stated, section, lineage };
}

/** The value that a table by kind has for a kind, or for the nearest that it is like. */
export function inherited(
  table: Readonly<Record<string, number>>,
  { lineage }: Traits,
): number | undefined {
  for (const name of lineage) if (Object.hasOwn(table, name)) return table[name];
  return undefined;
}

/** A pig's, or that of a block of this shape. */
export function bodyOutline(rules: BirdsRules, kind: string, shape = ''): Outline {
  const traits = traitsOf(rules, kind);
  const form = traits.section === 'pigs' ? undefined : own(rules.shapes, shape);
  return outlineOf(form ?? { ...PIG_FORM, width: traits.width, height: traits.height });
}

export function massOf(
  rules: BirdsRules,
  traits: Traits,
  shape: string | undefined,
  outline: Outline,
): number {
  if (traits.section !== 'materials') return traits.mass;
  return traits.density * (own(rules.shapes, shape ?? '')?.bulk ?? areaOf(outline));
}

export function lifeOf(rules: BirdsRules, traits: Traits, shape: string | undefined): number {
  if (traits.section !== 'materials') return traits.life;
  const lives = own(rules.shapes, shape ?? '')?.life ?? {};
  return traits.life * (inherited(lives, traits) ?? lives.wood ?? PLAIN_LIFE);
}
