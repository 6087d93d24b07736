/** Names and amounts in plain words, for the journal and the page alike. */
import { amountOf } from '../../engine/base/nouns.ts';
import { listInWords, oneOf, spoken } from '../../engine/base/text.ts';
import type { Amounts } from './rulebook.ts';

export { amountOf, oneOf, spoken };

export function amountsInWords(items: Amounts): string {
  return (
    listInWords(Object.entries(items).map(([item, count]) => amountOf(item, count))) || 'nothing'
  );
}
