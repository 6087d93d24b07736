/** English number and articles, for names that people make up. */
import { oneOf, shortNumber, spoken } from './text.ts';

/** Stuff that is measured rather than counted. */
const MASS_NOUN = /(ium|inum|rubber|\b(ore|ammo|water|wood|gold|iron|sand|ice))$/;

/** A name that ends in s is taken to be a plural already. */
export function pluralOf(name: string): string {
  const noun = spoken(name);
  if (MASS_NOUN.test(noun) || /[^s]s$/.test(noun)) return noun;
  return /(sh|ch|x|ss)$/.test(noun) ? `${noun}es` : `${noun.replace(/(?<=[^aeiou])y$/, 'ie')}s`;
}

export function singularOf(name: string): string {
  return spoken(name).replace(/(?<![sui])s$/, '');
}

/** "a log", "a plank", "some rubber". */
export function someOf(name: string): string {
  return MASS_NOUN.test(spoken(name)) ? `some ${spoken(name)}` : oneOf(singularOf(name));
}

/** "1 log", "4 sticks", "2 platinum". */
export function amountOf(name: string, count: number): string {
  return `${shortNumber(count)} ${count === 1 ? singularOf(name) : pluralOf(name)}`;
}
