import { errorAt, InputError, quote } from '../base/errors.ts';
import { own } from '../base/json.ts';
import { counted, wholeNumber } from '../base/text.ts';
import {
  expectList,
  expectWord,
  headOf,
  numberIn,
  operands,
  readForms,
  type Form,
  type List,
} from '../pddl/s-expression.ts';
import { Scope, unknown, type Shapes } from './scope.ts';
import type {
  ChangeRule,
  Clause,
  Excuse,
  GoalRule,
  Knowledge,
  Limits,
  OperatorRule,
  Relation,
  Signature,
} from './syntax.ts';

const MAX_KNOWLEDGE_LENGTH = 50_000;
const MAX_RULES = 200;

/** Each limit's default, and the range that it may be set in. */
const LIMITS: Readonly<
  Record<keyof Limits, readonly [usual: number, least: number, most: number]>
> = {
  length: [12, 1, 100],
  nodes: [500, 1, 20_000],
  solutions: [60, 1, 5000],
  overhead: [0, 0, 100_000],
  tolerance: [5, 0, 1_000_000],
};

const GOAL_KEYS = ['for', 'wants', 'avoids', 'let', 'utility', 'says'];
const KEYS = {
  relation: ['if', 'let'],
  special: ['of', 'if', 'let'],
  achievement: GOAL_KEYS,
  maintenance: GOAL_KEYS,
  norm: [...GOAL_KEYS, 'unless'],
  excuse: ['if', 'utility', 'says', 'otherwise', 'supposing'],
  operator: ['for', 'if', 'let', 'do', 'until', 'says'],
  action: ['if', 'let', 'do'],
  process: ['if', 'let', 'do'],
  limits: Object.keys(LIMITS),
};

type RuleKind = keyof typeof KEYS;

/** One rule, split into its head and its `:key value` pairs. */
class Rule {
  readonly kind: RuleKind;
  readonly name: string;
  readonly parameters: readonly Form[];
  private readonly values = new Map<string, Form>();

  constructor(readonly list: List) {
    const word = headOf(list, 'a kind of rule');
    if (!Object.hasOwn(KEYS, word.word)) throw unknown(word, 'kind of rule', Object.keys(KEYS));
    this.kind = word.word as RuleKind;
    const [head, ...rest] = list.items.slice(this.kind === 'limits' ? 0 : 1);
    if (!head) throw errorAt(list, 'this rule has no name');
    this.name = ('items' in head ? headOf(head, 'a name') : head).word;
    this.parameters = 'items' in head ? head.items.slice(1) : [];
    const keys = KEYS[this.kind].map((it) => `:${it}`);
    for (let at = 0; at < rest.length; at += 2) {
      const [key, value] = [
        expectWord(rest[at] as Form, `a key such as ${keys[0] ?? ''}`),
        rest[at + 1],
      ];
      if (!keys.includes(key.word)) throw unknown(key, 'key', keys);
      if (!value) throw errorAt(key, `${quote(key.word)} needs a value after it`);
      if (this.has(key.word.slice(1))) throw errorAt(key, `${quote(key.word)} is given twice`);
      this.values.set(key.word.slice(1), value);
    }
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  value(key: string): Form {
    const value = this.values.get(key);
    if (!value) throw errorAt(this.list, `${quote(this.name)} needs a :${key}`);
    return value;
  }

  /** Empty where the key is absent. */
  items(key: string): Form[] {
    return this.has(key) ? expectList(this.value(key), `the list after :${key}`).items : [];
  }

  clause(scope: Scope, key = 'if'): Clause {
    return scope.clause(this.items(key), this.items('let'));
  }
}

/** Throws an `InputError` that names the line and the cause. A rule may use only the relations before it. */
export function parseKnowledge(text: string, signature: Signature): Knowledge {
  if (text.length > MAX_KNOWLEDGE_LENGTH)
    throw new InputError(
      `knowledge may have at most ${wholeNumber(MAX_KNOWLEDGE_LENGTH)} characters`,
    );
  const reader = new Reader(signature);
  for (const [index, form] of readForms(text).entries()) {
    if (index >= MAX_RULES) throw errorAt(form, `knowledge may have at most ${MAX_RULES} rules`);
    reader.add(new Rule(expectList(form, 'a rule')));
  }
  return reader.knowledge;
}

class Reader {
  readonly knowledge = {
    relations: new Map<string, Relation>(),
    goals: [] as GoalRule[],
    operators: [] as OperatorRule[],
    actions: new Map<string, ChangeRule>(),
    processes: [] as ChangeRule[],
    limits: Object.fromEntries(
      Object.entries(LIMITS).map(([key, [usual]]) => [key, usual]),
    ) as Record<keyof Limits, number>,
  };
  private readonly excuses = new Map<string, Excuse>();
  private readonly shapes: Shapes;
  private readonly names = new Set<string>();

  constructor(private readonly signature: Signature) {
    this.shapes = new Map(
      Object.entries(signature.types).map(([type, attributes]) => [type, { arity: 1, attributes }]),
    );
  }

  add(rule: Rule): void {
    const { kind, name, list } = rule;
    const isRelation = kind === 'relation' || kind === 'special';
    const key = `${KEYS[kind].includes('wants') ? 'goal' : kind} ${name}`;
    if (isRelation ? this.shapes.has(name) : this.names.has(key))
      throw errorAt(list, `there is a ${quote(name)} already`);
    this.names.add(key);
    const scope = new Scope(this.signature, this.shapes);
    if (isRelation) this.addRelation(rule, scope);
    else if (kind === 'operator') this.knowledge.operators.push(this.operatorOf(rule, scope));
    else if (kind === 'process') this.knowledge.processes.push(changeOf(rule, scope));
    else if (kind === 'action') this.addAction(rule, scope);
    else if (kind === 'excuse') this.excuses.set(name, excuseOf(rule, scope));
    else if (kind === 'limits') this.setLimits(rule);
    else this.knowledge.goals.push(this.goalOf(rule, scope));
  }

  private addRelation(rule: Rule, scope: Scope): void {
    const parent = rule.kind === 'special' ? expectList(rule.value('of'), 'a pattern') : undefined;
    const clause = scope.clause(
      [...(parent ? [parent] : []), ...rule.items('if')],
      rule.items('let'),
    );
    const parameters = rule.parameters.map((it) => scope.known(it, 'object'));
    const loose = scope.objects.find((it) => !parameters.includes(it));
    if (loose) throw errorAt(rule.list, `the head of ${quote(rule.name)} must name ${loose}`);
    const inherited = parent && this.shapes.get(headOf(parent, 'a name').word)?.attributes;
    if (parent && !inherited) throw errorAt(parent, 'expected a type or a relation to specialise');
    const attributes = [...(inherited ?? []), ...clause.lets.map(([name]) => name.slice(1))];
    this.shapes.set(rule.name, { arity: parameters.length, attributes });
    this.knowledge.relations.set(rule.name, {
      parameters,
      clause,
      isSpecial: parent !== undefined,
    });
  }

  private goalOf(rule: Rule, scope: Scope): GoalRule {
    if (rule.has('wants') === rule.has('avoids'))
      throw errorAt(rule.list, `${quote(rule.name)} needs either :wants or :avoids`);
    const isNegated = rule.has('avoids');
    const active = scope.clause(rule.items('for'));
    const says = scope.phrase(rule.items('says'));
    const satisfied = rule.clause(scope, isNegated ? 'avoids' : 'wants');
    const named = rule.has('unless') ? expectWord(rule.value('unless'), 'an excuse') : undefined;
    const excuse = named && this.excuses.get(named.word);
    if (named && !excuse) throw unknown(named, 'earlier excuse', [...this.excuses.keys()]);
    return {
      name: rule.name,
      isOnce: rule.kind === 'achievement' || (rule.kind === 'norm' && !isNegated),
      isNegated,
      isNorm: rule.kind === 'norm',
      active,
      satisfied,
      utility: scope.expression(rule.value('utility')),
      says: says.length > 0 ? says : [rule.name],
      excuse,
    };
  }

  private operatorOf(rule: Rule, scope: Scope): OperatorRule {
    const purpose = rule.has('for') ? scope.clause(rule.items('for')) : undefined;
    const conditions = rule.clause(scope);
    const parameters = rule.parameters.map((it) => scope.known(it, 'object'));
    if (parameters.length === 0)
      throw errorAt(rule.list, `write its head as (${rule.name} ?object)`);
    const call = expectList(rule.value('do'), 'a command');
    const verb = headOf(call, 'a command');
    const args = operands(call, this.arityOf(verb)).map((it) => scope.expression(it));
    const says = scope.phrase(rule.items('says'));
    return {
      name: rule.name,
      parameters,
      purpose,
      conditions,
      command: { verb: verb.word, args },
      results: scope.inner().clause(expectList(rule.value('until'), 'the list after :until').items),
      says: says.length > 0 ? says : [rule.name, ...parameters],
    };
  }

  private addAction(rule: Rule, scope: Scope): void {
    const arity = this.arityOf({ ...rule.list, word: rule.name, asTyped: rule.name });
    if (rule.parameters.length !== arity)
      throw errorAt(rule.list, `${quote(rule.name)} takes ${counted(arity, 'argument')}`);
    this.knowledge.actions.set(rule.name, changeOf(rule, scope));
  }

  private arityOf({ line, column, word }: ReturnType<typeof headOf>): number {
    const arity = own(this.signature.verbs, word);
    if (arity === undefined)
      throw unknown(
        { line, column, word, asTyped: word },
        'command',
        Object.keys(this.signature.verbs),
      );
    return arity;
  }

  private setLimits(rule: Rule): void {
    for (const [key, [, least, most]] of Object.entries(LIMITS).filter(([it]) => rule.has(it))) {
      const value = numberIn(rule.value(key));
      if (value === undefined || value < least || value > most)
        throw errorAt(
          rule.value(key),
          `:${key} must be a number from ${least} to ${wholeNumber(most)}`,
        );
      this.knowledge.limits[key as keyof Limits] = value;
    }
  }
}

function changeOf(rule: Rule, scope: Scope): ChangeRule {
  const parameters = rule.parameters.map((it) => scope.declareNumber(it));
  return {
    parameters,
    clause: rule.clause(scope),
    effects: rule.items('do').map((it) => scope.effect(it)),
  };
}

function excuseOf(rule: Rule, scope: Scope): Excuse {
  return {
    clause: rule.clause(scope),
    utility: scope.expression(rule.value('utility')),
    says: scope.phrase(rule.items('says')),
    otherwise: rule.items('otherwise').map((it) => scope.effect(it)),
    supposing: scope.phrase(rule.items('supposing')),
  };
}
