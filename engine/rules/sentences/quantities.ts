/** The names of quantities, and amounts of them with their units. */
import { own } from '../../base/json.ts';
import { amountOf, pluralOf } from '../../base/nouns.ts';
import { spoken } from '../../base/text.ts';
import type { Call, Comparator } from '../../pddl/syntax.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { COMMON_BOOK, type Phrasebook, type QuantityWords } from './phrasebook.ts';
import type { Referents } from './referents.ts';
import { numberText, withUnit } from './templates.ts';

export type Relation = Comparator | '!=';

export class Quantities {
  constructor(
    private readonly book: Phrasebook,
    private readonly vocabulary: Vocabulary,
    private readonly referents: Referents,
  ) {}

  wordsOf({ name, args }: Call): QuantityWords {
    const { book, vocabulary } = this;
    const isOwn = Object.hasOwn(vocabulary.quantities, name);
    const argument = name === 'arg' ? own(book.quantities ?? {}, `arg ${args.join()}`) : undefined;
    const known =
      argument ?? own<QuantityWords>((isOwn ? book : COMMON_BOOK).quantities ?? {}, name);
    const unit = !isOwn && ['away', 'apart'].includes(name) ? vocabulary.distanceUnit : undefined;
    return {
      name: isOwn ? `the ${spoken(name)}${ofAll(args)}` : counterNoun(name),
      unit,
      ...known,
    };
  }

  /** "2 logs or more". */
  bound(quantity: Call, relation: Relation, value: number): string {
    const counted = this.countedIn(quantity);
    const [amount, less] = [
      this.measured(quantity, value),
      counted === undefined ? 'less' : 'fewer',
    ];
    const isNone = value === 0 ? ['=', '<='].includes(relation) : value === 1 && relation === '<';
    if (counted !== undefined && isNone) return `no ${pluralOf(counted)}`;
    if (counted !== undefined && value === 0 && ['>', '!='].includes(relation))
      return `${this.measured(quantity, 1)} or more`;
    return {
      '<': `${less} than ${amount}`,
      '<=': `${amount} or ${less}`,
      '=': value === 0 ? amount : `exactly ${amount}`,
      '!=': `anything but ${amount}`,
      '>=': `${amount} or more`,
      '>': `more than ${amount}`,
    }[relation];
  }

  measured(quantity: Call, value: number): string {
    const [counted, { unit }] = [this.countedIn(quantity), this.wordsOf(quantity)];
    if (counted !== undefined) return amountOf(counted, value);
    const variable = quantity.args[Number(unit ?? NaN)];
    return variable
      ? `${numberText(value)} of ${this.referents.mention(variable, '')}`
      : withUnit(value, unit);
  }

  /** The noun of what a quantity counts, where that is one of its arguments. */
  private countedIn(quantity: Call): string | undefined {
    const name = quantity.args[Number(this.wordsOf(quantity).unit ?? NaN)];
    return name === undefined || name.startsWith('?') ? undefined : this.referents.nounOf(name);
  }
}

/** For a word that the phrasebook lacks. */
export function ofAll(args: readonly string[]): string {
  return args.map((_it, index) => ` ${index === 0 ? 'of' : 'and'} {the ${index}}`).join('');
}

/** Its name alone may be a plural or an adjective. */
export function counterNoun(name: string): string {
  return `the ${spoken(name)} counter`;
}
