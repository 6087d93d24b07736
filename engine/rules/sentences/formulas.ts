/** Conditions, amounts and effects in words. */
import { own } from '../../base/json.ts';
import { pluralOf, someOf } from '../../base/nouns.ts';
import { spoken } from '../../base/text.ts';
import {
  conjuncts,
  type Call,
  type Comparator,
  type Condition,
  type Effect,
  type Expression,
  type Typed,
} from '../../pddl/syntax.ts';
import { NO_TINT } from '../common-terms.ts';
import type { DerivedTerms } from '../derived-terms.ts';
import type { Path } from '../patch.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { COMMON_BOOK, directionInWords, type Phrasebook } from './phrasebook.ts';
import { ofAll, Quantities, type Relation } from './quantities.ts';
import type { Referents } from './referents.ts';
import { fill, numberText } from './templates.ts';
import { series, slot, textOf, words, type Words } from './words.ts';

type Comparison = Extract<Condition, { kind: 'compare' }>;

const DENIED: Readonly<Record<Comparator, Relation>> = {
  '<': '>=',
  '<=': '>',
  '=': '!=',
  '>=': '<',
  '>': '<=',
};
const MIRRORED: Readonly<Record<Comparator, Comparator>> = {
  '<': '>',
  '<=': '>=',
  '=': '=',
  '>=': '<=',
  '>': '<',
};
const RELATIONS: Readonly<Record<Relation, string>> = {
  '<': 'is less than',
  '<=': 'is at most',
  '=': 'equals',
  '!=': 'differs from',
  '>=': 'is at least',
  '>': 'is more than',
};
const OPERATORS = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };
/** For an operation inside another, which words must mark off as brackets would. */
const RESULTS = { '+': 'sum of', '-': 'difference of', '*': 'product of', '/': 'ratio of' };
const UPDATES = {
  assign: 'becomes',
  increase: 'rises by',
  decrease: 'falls by',
  'scale-up': 'is multiplied by',
  'scale-down': 'is divided by',
};

export interface FormulaContext {
  readonly book: Phrasebook;
  readonly vocabulary: Vocabulary;
  readonly derived: DerivedTerms;
  /** Of the formula in the patch. */
  readonly path: Path;
}

export class FormulaWords {
  private readonly quantities: Quantities;

  constructor(
    private readonly context: FormulaContext,
    readonly referents: Referents,
  ) {
    this.quantities = new Quantities(context.book, context.vocabulary, referents);
  }

  at(path: Path, referents = this.referents): FormulaWords {
    return new FormulaWords({ ...this.context, path }, referents);
  }

  /** That it holds, or else that it does not. */
  condition(node: Condition, isTrue = true, isNested = false): Words {
    return slot(
      { sort: 'condition', path: this.context.path, node },
      this.clause(node, isTrue, isNested),
    );
  }

  all(parts: readonly Condition[]): Words {
    return series(parts.map((it) => this.condition(it, true, parts.length > 1)));
  }

  effects(nodes: readonly Effect[]): Words {
    // One with a condition comes last, so that the condition is not read as the others' too.
    const isPlain = (it: Effect): boolean => !('effects' in it);
    const said = (it: Effect): Words =>
      slot({ sort: 'effect', path: this.context.path, node: it }, this.effect(it));
    const plain = series(nodes.filter(isPlain).map(said));
    const groups = [
      ...(plain.length > 0 ? [plain] : []),
      ...nodes.filter((it) => !isPlain(it)).map(said),
    ];
    return groups.length > 0
      ? groups.flatMap((it, index) => (index > 0 ? ['; ', ...it] : it))
      : ['nothing happens'];
  }

  /** Gives the variables their nouns. `introduce` gives the words for each one's first mention. */
  quantify(
    variables: readonly Typed[],
    condition: Condition | undefined,
    introduce?: (noun: string) => string,
  ): { inner: FormulaWords; nouns: string[]; rest: Condition[] } {
    let [referents, rest] = [this.referents, condition ? conjuncts(condition) : []];
    const nouns = variables.map((variable) => {
      const [noun, others] = referents.classify(variable, rest);
      [referents, rest] = [referents.with(variable.name, noun, introduce?.(noun)), others];
      return noun;
    });
    return { inner: this.at(this.context.path, referents), nouns, rest };
  }

  private clause(node: Condition, isTrue: boolean, isNested: boolean): Words {
    switch (node.kind) {
      case 'not':
        return this.clause(node.body, !isTrue, isNested);
      case 'atom':
        return this.atom(node, isTrue);
      case 'same': {
        const [left, right] = node.left.startsWith('?')
          ? [node.left, node.right]
          : [node.right, node.left];
        const template = `{the 0} {is|is not} ${/^\?(direction|name|action|card)$/.test(left) && !right.startsWith('?') ? '“{1}”' : '{a 1}'}`;
        return this.call(template, [left, right], isTrue);
      }
      case 'compare':
        return this.comparison(node, isTrue);
      case 'and':
      case 'or': {
        const needsAll = (node.kind === 'and') === isTrue;
        const parts = node.parts.map((it) =>
          this.condition(it, isTrue, node.parts.length > 1 || isNested),
        );
        if (parts.length < 2)
          return parts[0] ?? [needsAll ? 'anything holds' : 'the impossible holds'];
        const isCompound = node.parts.some((it) => 'parts' in (it.kind === 'not' ? it.body : it));
        const lead = needsAll ? (isNested ? 'both ' : '') : isNested || isCompound ? 'either ' : '';
        const joint = `${isCompound && !needsAll ? ',' : ''} ${needsAll ? 'and' : 'or'} `;
        if (lead === '' && !isCompound) return series(parts, joint.trim());
        return [lead, ...parts.flatMap((it, index) => (index > 0 ? [joint, ...it] : it))];
      }
      case 'forall': {
        const universal =
          isTrue && this.referents.isShallow
            ? this.universal(node.variables, node.body)
            : undefined;
        if (universal) return universal;
        const counter = node.body.kind === 'or' ? node.body.parts.map(denied) : [denied(node.body)];
        return this.existence(node.variables, { kind: 'and', parts: counter }, !isTrue);
      }
      case 'exists':
        return this.existence(node.variables, node.body, isTrue);
    }
  }

  /** "every tree is far away", where the condition can be said so. */
  private universal(variables: readonly Typed[], body: Condition): Words | undefined {
    const [premise, claim = body] =
      body.kind === 'or' && body.parts.length === 2 && body.parts[0]?.kind === 'not'
        ? [body.parts[0].body, body.parts[1]]
        : [];
    const { inner, nouns, rest } = this.quantify(variables, premise, (noun) => `every ${noun}`);
    if (nouns.length > 1 || rest.length > 0 || claim.kind === 'not' || 'parts' in claim)
      return undefined;
    const said = inner.condition(claim);
    return textOf(said).startsWith('every ') ? said : undefined;
  }

  private existence(variables: readonly Typed[], body: Condition, isTrue: boolean): Words {
    const lead = (noun: string): string => (isTrue ? someOf(noun) : `no ${noun}`);
    const { inner, nouns, rest } = this.quantify(variables, body);
    const there = `there is ${nouns.map((it, index) => (index === 0 ? lead(it) : `with ${someOf(it)}`)).join(' ')}`;
    if (rest.length === 0) return [there];
    if (rest.length === 1 && nouns.length === 1 && this.referents.isShallow) {
      const subject = lead(nouns[0] ?? '');
      const short = this.quantify(variables, body, () => subject).inner.all(rest);
      if (textOf(short).startsWith(`${subject} `)) return short;
    }
    return words`${there} such that ${inner.all(rest)}`;
  }

  private atom({ name, args }: Call, isTrue: boolean): Words {
    const { book, vocabulary, derived } = this.context;
    const past = derived.get(name);
    if (past?.kind === 'was')
      return words`at the start of the step ${this.condition(past.condition, isTrue, true)}`;
    const isOwn = Object.hasOwn(vocabulary.predicates, name);
    const template =
      own((isOwn ? book : COMMON_BOOK).predicates ?? {}, name) ??
      `“${spoken(name)}” {holds|does not hold}${ofAll(args)}`;
    const [thing = '', way = ''] = args;
    if (isOwn || name !== 'lies') return this.call(template, args, isTrue);
    return this.call(
      template,
      [thing, way.startsWith('?') ? 'that way from' : directionInWords(way)],
      isTrue,
    );
  }

  private comparison({ comparator, left, right }: Comparison, isTrue: boolean): Words {
    if (left.kind === 'number' && right.kind !== 'number')
      return this.comparison(
        { kind: 'compare', comparator: MIRRORED[comparator], left: right, right: left },
        isTrue,
      );
    const relation = isTrue ? comparator : DENIED[comparator];
    const term = left.kind === 'fluent' ? this.context.derived.get(left.name) : undefined;
    if (
      term?.kind === 'function' &&
      term.name === 'mod' &&
      isNumber(right, 0) &&
      comparator === '='
    ) {
      const [value, divisor] = term.operands.map((it) => this.amount(it, true)) as [Words, Words];
      return words`${value} ${isTrue ? 'is' : 'is not'} a multiple of ${divisor}`;
    }
    if (left.kind !== 'fluent' || term || right.kind !== 'number')
      return words`${this.amount(left)} ${RELATIONS[relation]} ${this.amount(right)}`;
    const { name, has = `${name} is {v}` } = this.quantities.wordsOf(left);
    const bound = slot({ sort: 'amount', path: this.context.path, node: right }, [
      this.quantities.bound(left, relation, right.value),
    ]);
    return this.call(has, left.args, true, bound);
  }

  private amount(node: Expression, isNested = false): Words {
    return slot({ sort: 'amount', path: this.context.path, node }, this.expression(node, isNested));
  }

  private expression(node: Expression, isNested: boolean): Words {
    if (node.kind === 'number') return [numberText(node.value)];
    if (node.kind !== 'fluent') {
      const { kind, left, right } = node;
      if (kind === '-' && isNumber(left, 0)) return words`minus ${this.amount(right, true)}`;
      const operandsOf = (it: Expression): Expression[] =>
        it.kind === kind && '+*'.includes(kind) ? [it.left, it.right].flatMap(operandsOf) : [it];
      const parts = [left, right].flatMap(operandsOf);
      const said = parts.map((it) => this.amount(it, true));
      const last = `${'left' in left || this.context.derived.has('name' in left ? left.name : '') ? ', ' : ''}${kind === '/' ? 'to' : 'and'}`;
      if (isNested) return words`the ${RESULTS[kind]} ${series(said, last)}`;
      const joint = (index: number): string =>
        `${'left' in (parts[index - 1] ?? {}) ? ',' : ''} ${OPERATORS[kind]} `;
      return said.flatMap((it, index) => (index > 0 ? [joint(index), ...it] : it));
    }
    const term = this.context.derived.get(node.name);
    if (!term) return this.call(this.quantities.wordsOf(node).name, node.args);
    if (term.kind === 'was-value')
      return words`${this.amount(term.expression, true)} at the start of the step`;
    if (term.kind === 'lowest' || term.kind === 'highest') {
      const { inner, nouns, rest } = this.quantify(
        term.variables,
        term.condition,
        (noun) => `any ${noun}`,
      );
      if (rest.length === 0)
        return words`the ${term.kind} value of ${inner.amount(term.expression, true)}`;
      const plain = this.quantify(term.variables, term.condition).inner;
      return words`the ${term.kind} value, for any ${nouns.join(' and ')} such that ${plain.all(rest)}, of ${plain.amount(term.expression, true)}`;
    }
    if (term.kind === 'how-many') {
      const { inner, nouns, rest } = this.quantify(term.variables, term.condition);
      const which = rest.length > 0 ? words` such that ${inner.all(rest)}` : '';
      return words`the number of ${nouns.map(pluralOf).join(' with ')}${which}`;
    }
    const parts = term.kind === 'function' ? term.operands.map((it) => this.amount(it, true)) : [];
    const [first = [], second = []] = parts;
    return {
      mod: words`the remainder of ${first} divided by ${second}`,
      min: words`the least of ${series(parts)}`,
      max: words`the greatest of ${series(parts)}`,
      abs: words`the absolute value of ${first}`,
      round: words`${first}, rounded`,
      floor: words`${first}, rounded down`,
    }[term.kind === 'function' ? term.name : 'abs'];
  }

  private effect(node: Effect): Words {
    switch (node.kind) {
      case 'when':
        return words`if ${this.condition(node.condition)}, ${this.effects(node.effects)}`;
      case 'forall':
        return this.forEach(node.variables, node.effects);
      case 'update':
        return this.update(node);
      default: {
        const { name, args } = node;
        if (name === 'tint' && args[0] === NO_TINT) return ['the scene loses its tint'];
        const template = own(this.context.book.verbs ?? {}, name) ?? own(COMMON_BOOK.verbs, name);
        return this.call(template ?? `“${spoken(name)}” happens${ofAll(args)}`, args);
      }
    }
  }

  private forEach(variables: readonly Typed[], effects: readonly Effect[]): Words {
    const [only, ...others] = effects;
    if (others.length > 0 && effects.every(({ kind }) => kind === 'when'))
      return this.effects(effects.map((it) => ({ kind: 'forall', variables, effects: [it] })));
    const guard = only?.kind === 'when' && others.length === 0 ? only : undefined;
    const body = guard?.effects ?? effects;
    const { inner, nouns, rest } = this.quantify(variables, guard?.condition);
    const subject = `every ${nouns.join(' and every ')}`;
    if (rest.length === 0 && body.length === 1 && this.referents.isShallow) {
      const short = this.quantify(variables, guard?.condition, () => subject).inner.effects(body);
      if (nouns.length === 1 && textOf(short).startsWith(subject)) return short;
    }
    return words`for ${subject}, ${rest.length > 0 ? words`if ${inner.all(rest)}, ` : ''}${inner.effects(body)}`;
  }

  private update({ update, target, amount }: Extract<Effect, { kind: 'update' }>): Words {
    const { name, gains, loses } = this.quantities.wordsOf(target);
    if (amount.kind !== 'number' || update.startsWith('scale'))
      return this.call(`${name} ${UPDATES[update]} {v}`, target.args, true, this.amount(amount));
    const isFlipped = update !== 'assign' && amount.value < 0;
    const change = !isFlipped ? update : update === 'increase' ? 'decrease' : 'increase';
    const idiom = change === 'increase' ? gains : change === 'decrease' ? loses : undefined;
    const size = isFlipped ? -amount.value : amount.value;
    const isCounted = name.includes('number of');
    const text = idiom || !isCounted ? this.quantities.measured(target, size) : numberText(size);
    const said = slot({ sort: 'amount', path: this.context.path, node: amount }, [text]);
    return this.call(idiom ?? `${name} ${UPDATES[change]} {v}`, target.args, true, said);
  }

  private call(template: string, args: readonly string[], isTrue = true, value: Words = []): Words {
    return fill(
      template,
      (key, form) => (key === 'v' ? value : this.referents.mention(args[Number(key)] ?? '', form)),
      isTrue,
    );
  }
}

export function denied(condition: Condition): Condition {
  return condition.kind === 'not' ? condition.body : { kind: 'not', body: condition };
}

function isNumber(expression: Expression, value: number): boolean {
  return expression.kind === 'number' && expression.value === value;
}
