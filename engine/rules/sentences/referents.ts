/** What each variable of a rule is called, as its sentence goes on. */
import { own } from '../../base/json.ts';
import { singularOf } from '../../base/nouns.ts';
import { spoken } from '../../base/text.ts';
import type { Condition, Typed } from '../../pddl/syntax.ts';
import { NOTHING, PLAYER } from '../common-terms.ts';
import type { Phrasebook } from './phrasebook.ts';
import { nameIn, YOU, type Form } from './templates.ts';

/** For the first, second and third variable of one noun. A trigger's is "that". */
const POINTERS = ['this', 'the latter', 'the innermost'];

interface Referent {
  readonly noun: string;
  /** How it is brought in, until it has been. */
  first?: string;
  readonly later: string;
}

export class Referents {
  constructor(
    private readonly book: Phrasebook,
    private readonly rules: unknown,
    private readonly known: ReadonlyMap<string, Referent> = new Map(),
    private readonly depth = 0,
  ) {}

  /** Whether a wording may be tried and dropped. Deep inside quantifiers, that would double the work at each level. */
  get isShallow(): boolean {
    return this.depth < 3;
  }

  nounOf(name: string): string {
    return singularOf(this.book.nounOf?.(name, this.rules) ?? name);
  }

  /** The noun for a quantified variable: its kind, where a conjunct gives that, or else its type. It gives the other conjuncts too. */
  classify(
    { name, types }: Typed,
    conjuncts: readonly Condition[],
  ): [noun: string, rest: Condition[]] {
    const test = conjuncts.find((it) => kindIn(it, name) !== undefined);
    const typeNoun = types.map((it) => own(this.book.types ?? {}, it) ?? spoken(it)).join(' or ');
    const kind = test && kindIn(test, name);
    return [kind ? this.nounOf(kind) : typeNoun, conjuncts.filter((it) => it !== test)];
  }

  /** `first` brings the variable in at its first mention. */
  with(variable: string, noun: string, first?: string): Referents {
    const alike = [...this.known.values()].filter(
      (it) => it.noun === noun && !it.later.startsWith('that '),
    );
    const referent = {
      noun,
      first,
      later: `${POINTERS[alike.length] ?? `number ${alike.length + 1}`} ${noun}`,
    };
    return new Referents(
      this.book,
      this.rules,
      new Map([...this.known, [variable, referent]]),
      this.depth + 1,
    );
  }

  /** For the variables that stand for a thing which the trigger has named. */
  named(variables: readonly string[], noun: string): Referents {
    const entries = variables.map((it) => [it, { noun, later: `that ${noun}` }] as const);
    return new Referents(this.book, this.rules, new Map([...this.known, ...entries]));
  }

  /** A variable, or a name. */
  mention(term: string, form: Form): string {
    if (!term.startsWith('?')) {
      if (term === PLAYER) return form === "'s" ? 'your' : YOU;
      if (term === NOTHING) return term;
      // An id such as "T1" or "player-2" is a proper name.
      return /\d$/.test(term)
        ? spoken(term) + (form === "'s" ? form : '')
        : nameIn(form, term, this.nounOf(term));
    }
    const referent = this.known.get(term);
    const text =
      referent?.first ??
      referent?.later ??
      own(this.book.variables ?? {}, term) ??
      `the ${spoken(term.slice(1))}`;
    if (referent) referent.first = undefined;
    return form !== "'s" ? text : text === YOU ? 'your' : `${text}'s`;
  }
}

/** The name that `(is VARIABLE NAME)` gives. */
export function kindIn(condition: Condition, variable: string): string | undefined {
  if (condition.kind !== 'atom' || condition.name !== 'is') return undefined;
  const [subject, kind] = condition.args;
  return subject === variable && kind !== NOTHING && !kind?.startsWith('?') ? kind : undefined;
}

export function mentions(condition: Condition, variables: readonly Typed[]): boolean {
  const text = JSON.stringify(condition);
  return variables.some(({ name }) => text.includes(JSON.stringify(name)));
}
