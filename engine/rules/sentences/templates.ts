/** Fills in a phrasebook's templates. */
import { amountOf, pluralOf, singularOf, someOf } from '../../base/nouns.ts';
import { shortNumber, spoken } from '../../base/text.ts';
import { textOf, type Words } from './words.ts';

const PLACEHOLDER = /\{([^{}]*)\}/;
export const YOU = 'you';

export type Form = '' | 'a' | 'the' | 's' | 'n' | "'s";

/** Gives the words for a key. `otherwise` are the template's own, for a variable of which nothing is known. */
export type Filler = (key: string, form: Form, otherwise?: string) => string | Words;

export function fill(template: string, filler: Filler, isTrue = true): Words {
  const chosen = template.replace(/\{([^{}|]*)\|([^{}|]*)\}/g, isTrue ? '$1' : '$2');
  const parts = chosen.split(PLACEHOLDER).map((part, index): Words => {
    if (index % 2 === 0) return [part];
    const [, form = '', key = '', otherwise] =
      /^(?:(\S+) (?=[\w?]))??([^\s:]+)(?::(.*))?$/.exec(part) ?? [];
    return [filler(key, form as Form, otherwise)].flat();
  });
  // Templates are written in the third person.
  const [[lead] = [], subject = [], [rest] = []] = parts;
  if (lead === '' && textOf(subject) === YOU && typeof rest === 'string')
    parts[2] = [agreeing(rest)];
  return parts.flat().filter((it) => it !== '');
}

const IRREGULAR: Readonly<Record<string, string>> = {
  is: 'are',
  has: 'have',
  was: 'were',
  does: 'do',
  goes: 'go',
  flashes: 'flash',
};

function agreeing(text: string): string {
  return text.replace(
    /^ (\w+s)\b/,
    (_all, verb: string) => ` ${IRREGULAR[verb] ?? verb.slice(0, -1)}`,
  );
}

/** `noun` is what a thing of this name is called, and `count` how many there are of it. */
export function nameIn(form: Form, name: string, noun = name, count = 1): string {
  switch (form) {
    case '':
      return spoken(name);
    case 'a':
      return someOf(noun);
    case 'the':
      return `the ${singularOf(noun)}`;
    case 's':
      return pluralOf(noun);
    case 'n':
      return count === 0 ? `no ${pluralOf(noun)}` : amountOf(noun, count);
    case "'s":
      return `the ${singularOf(noun)}'s`;
  }
}

/** Units that are said as a bare number. */
const BARE = new Set(['', 'number', 'ratio', 'factor', 'rank', 'metric', 'shares']);
const UNIT_NOUNS: Readonly<Record<string, string>> = {
  cost: 'points',
  life: 'life points',
  health: 'health points',
  armour: 'armour points',
  mass: 'mass units',
  bulk: 'bulk units',
  time: 'time units',
  s: 'seconds',
  '1/s': 'per second',
  'units/s': 'units a second',
  'units/s²': 'units a second squared',
  'mass × units/s²': 'force units',
  'mass × units/s': 'impulse units',
  'mass/s²': 'force units',
  'mass/bulk': 'mass units for each unit of bulk',
  'points/life': 'points',
};

export function percent(share: number): string {
  return `${shortNumber(100 * share)}%`;
}

/** Exact, since a sentence must not disagree with its rule. */
export function numberText(value: number): string {
  return Number.isInteger(value) ? shortNumber(value) : String(Number(value.toPrecision(6)));
}

/** "1 step", "2.5 metres a step", "30%". */
export function withUnit(value: number, unit = ''): string {
  if (['probability', 'fraction', 'share'].includes(unit)) return percent(value);
  if (BARE.has(unit)) return numberText(value);
  const plural = UNIT_NOUNS[unit] ?? unit;
  return `${numberText(value)} ${value === 1 && unit !== 'times' ? plural.replace(/(?<=[a-z]{2})s\b/, '') : plural}`;
}
