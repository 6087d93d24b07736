/** Reads formulas as TSAL writes them, and as PDDL does. */
import { errorAt, quote } from '../base/errors.ts';
import { own } from '../base/json.ts';
import {
  expectList,
  headOf,
  isList,
  numberIn,
  onlyForm,
  operands,
  type Form,
  type List,
  type Word,
} from '../pddl/s-expression.ts';
import { TOLERANCE, type Typed } from '../pddl/syntax.ts';
import { readVariables } from '../pddl/typed-list.ts';
import {
  ARITHMETIC,
  COMPARISONS,
  type Arithmetic,
  type Branch,
  type Effect,
  type Fluent,
  type Term,
  type Test,
  type Use,
} from './formulas.ts';

export type Role = 'predicate' | 'fluent';

/** What a reader of files knows of the names, and is told of their use. */
export interface Names {
  isFluent(word: string): boolean;
  /** Gives the name by which the rulebook knows it. */
  meet(role: Role, head: Word, arity: number): string;
  inspect?(role: Role, use: Use, place: Form): void;
  typed(variables: readonly Form[]): Typed[];
}

const UNDECLARED: Names = {
  isFluent: () => false,
  meet: (_role, { word }) => word,
  typed: (forms) => readVariables(forms),
};

const PDDL_UPDATES: Readonly<Record<string, Arithmetic | '='>> = {
  assign: '=',
  increase: '+',
  decrease: '-',
  'scale-up': '*',
  'scale-down': '/',
};
const MAX_OPERANDS = 200;

/** The words that mean the same in every domain. */
export const KEYWORDS = [
  ...['and', 'or', 'not', 'imply', 'forall', 'exists', 'when', 'either', 'oneof', 'probabilistic'],
  ...Object.keys(PDDL_UPDATES),
];

export class FormulaReader {
  constructor(private readonly names = UNDECLARED) {}

  test(form: Form): Test {
    const list = expectList(form, 'a condition');
    if (list.items.length === 0) return { kind: 'and', parts: [] };
    const { word } = headOf(list, 'a predicate');
    if (word === 'and' || word === 'or')
      return { kind: word, parts: list.items.slice(1).map((it) => this.test(it)) };
    if (word === 'not') return { kind: word, body: this.test(operands(list, 1)[0]) };
    if (word === 'imply') {
      const [premise, conclusion] = operands(list, 2);
      return {
        kind: 'or',
        parts: [{ kind: 'not', body: this.test(premise) }, this.test(conclusion)],
      };
    }
    if (word === 'forall' || word === 'exists') {
      const [variables, body] = this.quantified(list);
      return { kind: word, variables, body: this.test(body) };
    }
    if (word === 'preference') throw errorAt(list, 'preferences are not supported');
    const operator = COMPARISONS.find((it) => it === word);
    if (!operator) return { kind: 'atom', ...this.use(list, 'predicate') };
    const [left, right] = operands(list, 2);
    return { kind: 'compare', operator, left: this.term(left), right: this.term(right) };
  }

  term(form: Form): Term {
    if (!isList(form))
      return numberIn(form) ?? (this.names.isFluent(form.word) ? this.fluent(form) : form.word);
    const head = headOf(form, 'a fluent');
    const operator = ARITHMETIC.find((it) => it === head.word);
    if (!operator)
      return (form.items.length === 1 ? numberIn(head) : undefined) ?? this.fluent(form);
    if (form.items.length > MAX_OPERANDS) throw errorAt(form, `more than ${MAX_OPERANDS} operands`);
    const parts = form.items.slice(1).map((it) => this.term(it));
    if (operator === '-' && parts.length === 1) parts.unshift(0);
    if (parts.length < 2) throw errorAt(form, `${quote(operator)} needs two arguments`);
    return parts.reduce((left, right) => ({ kind: 'sum', operator, left, right }));
  }

  effects(form: Form): Effect[] {
    const list = expectList(form, 'an effect');
    if (list.items.length === 0) return [];
    const { word } = headOf(list, 'an effect');
    const rest = list.items.slice(1);
    switch (word) {
      case 'and':
        return rest.flatMap((it) => this.effects(it));
      case 'not':
        return [
          { kind: 'delete', ...this.use(expectList(operands(list, 1)[0], 'a fact'), 'predicate') },
        ];
      case 'when': {
        const [condition, body] = operands(list, 2);
        return [{ kind: word, condition: this.test(condition), effects: this.effects(body) }];
      }
      case 'forall': {
        const [variables, body] = this.quantified(list);
        return [{ kind: 'each', variables, effects: this.effects(body) }];
      }
      case 'probabilistic':
        return [{ kind: 'chance', branches: this.branches(list) }];
      case 'oneof': {
        // A bare word there is only a label.
        const options = rest.filter(isList);
        const branches = options.map((it) => ({
          chance: 1 / options.length,
          effects: this.effects(it),
        }));
        return [{ kind: 'chance', branches }];
      }
    }
    const operator =
      own(PDDL_UPDATES, word) ?? ([...ARITHMETIC, '='] as const).find((it) => it === word);
    if (!operator) return [{ kind: 'add', ...this.use(list, 'predicate') }];
    const [left, right] = operands(list, 2);
    return [{ kind: 'update', operator, left: this.fluent(left), right: this.term(right) }];
  }

  private fluent(form: Form): Fluent {
    return {
      kind: 'fluent',
      ...this.use(isList(form) ? form : { ...form, items: [form] }, 'fluent'),
    };
  }

  private use(list: List, role: Role): Use {
    const head = headOf(list, `a ${role}`);
    if (!/^[\p{L}_]/u.test(head.word) || KEYWORDS.includes(head.word))
      throw errorAt(head, `expected a ${role}, found ${quote(head.asTyped)}`);
    const name = this.names.meet(role, head, list.items.length - 1);
    const use = { name, args: list.items.slice(1).map((it) => this.term(it)) };
    this.names.inspect?.(role, use, list);
    return use;
  }

  private quantified(list: List): [Typed[], Form] {
    const [variables, body] = operands(list, 2);
    return [this.names.typed(expectList(variables, 'variables').items), body];
  }

  private branches(list: List): Branch[] {
    const branches: Branch[] = [];
    for (let i = 1; i < list.items.length; i += 2) {
      const [share, body] = [list.items[i] as Form, list.items[i + 1]];
      const [, top, bottom] = (!isList(share) && /^(\d+)\/(\d+)$/.exec(share.word)) || [];
      const chance = numberIn(share) ?? Number(top) / Number(bottom);
      if (!(chance >= 0 && chance <= 1) || !body)
        throw errorAt(share, 'expected a probability from 0 to 1, and then an effect');
      branches.push({ chance, effects: this.effects(body) });
    }
    if (branches.reduce((total, it) => total + it.chance, 0) > 1 + TOLERANCE)
      throw errorAt(list, 'these probabilities add up to more than 1');
    return branches;
  }
}

const MOST_REMEMBERED = 50_000;

/** A patched rulebook repeats nearly all the formulas of the one before, so each is read once. */
function remembering<Result>(read: (form: Form) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(text)) known.set(text, read(onlyForm(text)));
    return known.get(text) as Result;
  };
}

const reader = new FormulaReader();

// For the formulas of a rulebook, in which a fluent always has its parentheses.
export const parseTest = remembering((form) => reader.test(form));
export const parseTerm = remembering((form) => reader.term(form));
export const parseEffects = remembering((form): readonly Effect[] => reader.effects(form));
export const parseVariables = remembering((form): readonly Typed[] =>
  readVariables(expectList(form, 'variables').items),
);
