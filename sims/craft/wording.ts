/** Names and amounts in plain words, for the journal and the page alike. */
import { listInWords, oneOf, spoken } from '../../engine/base/text.ts';
import type { Amounts } from './rulebook.ts';

export { oneOf, spoken };

/** Stuff that is measured rather than counted. */
const MASS_NOUN = /(ium|inum|rubber|\bore)$/;

/** "1 log", "4 sticks", "2 platinum". A name that ends in s is taken to be a plural already. */
export function amountOf(item: string, count: number): string {
  const name = spoken(item);
  if (!name.endsWith('s'))
    return `${count} ${name}${count === 1 || MASS_NOUN.test(name) ? '' : /(sh|ch|x)$/.test(name) ? 'es' : 's'}`;
  return `${count} ${count === 1 && !name.endsWith('ss') ? name.slice(0, -1) : name}`;
}

export function amountsInWords(items: Amounts): string {
  return (
    listInWords(Object.entries(items).map(([item, count]) => amountOf(item, count))) || 'nothing'
  );
}
