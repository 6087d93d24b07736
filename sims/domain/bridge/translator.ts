/** TSAL's formulas in the planner's terms. An object fluent becomes a predicate with its value as the last argument. */
import { aside } from '../../../engine/agents/model/given.ts';
import {
  add,
  and,
  atom,
  change,
  fluent,
  not,
  remove,
  same,
  typed,
} from '../../../engine/pddl/build.ts';
import type * as Pddl from '../../../engine/pddl/syntax.ts';
import { TOTAL_TIME } from '../../../engine/pddl/syntax.ts';
import {
  freeVariables,
  isUse,
  isVariable,
  writeFormula,
  type Branch,
  type Effect,
  type Fluent,
  type Term,
  type Test,
  type Use,
} from '../../../engine/tsal/formulas.ts';
import type { Machine, Query } from '../../../engine/tsal/machine.ts';
import { NUMBER_TYPE, SELF } from '../../../engine/tsal/model.ts';

/** A number that is a parameter or an argument is an object, and this function gives its value. */
export const VALUE_OF = 'value-of-number';
export const CLOCK = 'clock-time';

const UPDATES = {
  '=': 'assign',
  '+': 'increase',
  '-': 'decrease',
  '*': 'scale-up',
  '/': 'scale-down',
} as const;

/** What all the rules of one domain share. */
export interface Context {
  readonly machine: Machine;
  readonly player: string | undefined;
  /** Set once a formula needs them. */
  readonly needs: { numbers: boolean; clock: boolean };
  /** Gives the effect that sets a draw among these branches going. */
  draw(
    variables: readonly Pddl.Typed[],
    branches: readonly { chance: number; effects: Pddl.Effect[] }[],
  ): Pddl.Effect;
}

/** The variables that stand for nested terms, and what ties them to those. */
class Nesting {
  readonly variables: Pddl.Typed[] = [];
  readonly ties: Pddl.Condition[] = [];
}

/** For one rule. Its other variables become parameters too, but for those that only name a number. */
export class Translator {
  readonly parameters: readonly Pddl.Typed[];
  private readonly tests: readonly Test[];
  private readonly meanings = new Map<string, Term>();
  private readonly numeric = new Set<string>();
  private made = 0;

  constructor(
    private readonly context: Context,
    {
      parameters,
      locals,
      precondition,
      strays = [],
    }: Query & { readonly strays?: readonly string[] },
  ) {
    const isNumber = ({ types }: Pddl.Typed): boolean => types.includes(NUMBER_TYPE);
    const open = new Set(locals.filter(isNumber).map(({ name }) => name));
    this.tests = precondition.filter((test) => {
      if (test.kind !== 'compare' || test.operator !== '=') return true;
      const [variable, term] = isVariable(test.right)
        ? [test.right, test.left]
        : [test.left, test.right];
      if (
        !isVariable(variable) ||
        freeVariables([term]).some((it) => open.has(it)) ||
        !open.delete(variable)
      )
        return true;
      this.meanings.set(variable, term);
      return false;
    });
    for (const it of strays) this.meanings.set(it, { kind: 'fluent', name: SELF, args: [] });
    this.parameters = this.declared([
      ...parameters,
      ...locals.filter(({ name }) => !this.meanings.has(name)),
    ]);
  }

  precondition(): Pddl.Condition[] {
    return this.tests.map((it) => this.test(it));
  }

  /** Those that are plain enough to be rewritten, and then the rest, set aside. */
  effects(effects: readonly Effect[]): Pddl.Effect[] {
    const all = effects.flatMap((it) => this.effect(it, this.parameters));
    const isPlain = (it: Pddl.Effect): boolean =>
      it.kind === 'update'
        ? it.amount.kind === 'number' && /crease/.test(it.update)
        : it.kind === 'add' || it.kind === 'delete';
    return [...all.filter(isPlain), ...aside(all.filter((it) => !isPlain(it)))];
  }

  /** Effects that rest on the value of a term. */
  using(term: Term, make: (amount: Pddl.Expression) => Pddl.Effect[]): Pddl.Effect[] {
    const nesting = new Nesting();
    return nested(nesting, make(this.number(term, nesting)));
  }

  private test(test: Test): Pddl.Condition {
    if (test.kind === 'not') return not(this.test(test.body));
    if ('parts' in test) return { kind: test.kind, parts: test.parts.map((it) => this.test(it)) };
    if ('variables' in test)
      return {
        kind: test.kind,
        variables: this.declared(test.variables),
        body: this.test(test.body),
      };
    const nesting = new Nesting();
    const body = test.kind === 'atom' ? this.atom(test, nesting) : this.comparison(test, nesting);
    const { variables, ties } = nesting;
    return variables.length > 0 ? { kind: 'exists', variables, body: and(...ties, body) } : body;
  }

  private comparison(
    { operator, left, right }: Test & { kind: 'compare' },
    nesting: Nesting,
  ): Pddl.Condition {
    if (this.isNumber(left) || this.isNumber(right) || !['=', '!='].includes(operator)) {
      const sides = {
        kind: 'compare',
        left: this.number(left, nesting),
        right: this.number(right, nesting),
      } as const;
      return operator === '!='
        ? not({ ...sides, comparator: '=' })
        : { ...sides, comparator: operator };
    }
    const [first, second] = this.isProperty(left) ? [left, right] : [right, left];
    if (operator === '=' && this.isProperty(first))
      return this.atom({ name: first.name, args: [...first.args, second] }, nesting);
    const equal = same(this.name(left, nesting), this.name(right, nesting));
    return operator === '=' ? equal : not(equal);
  }

  private effect(effect: Effect, scope: readonly Pddl.Typed[]): Pddl.Effect[] {
    const inner = ({ effects }: Pick<Branch, 'effects'>, within = scope): Pddl.Effect[] =>
      effects.flatMap((it) => this.effect(it, within));
    if (effect.kind === 'when')
      return [{ kind: 'when', condition: this.test(effect.condition), effects: inner(effect) }];
    if (effect.kind === 'chance')
      return [
        this.context.draw(
          scope,
          effect.branches.map((it) => ({ chance: it.chance, effects: inner(it) })),
        ),
      ];
    if (effect.kind === 'each') {
      const variables = this.declared(effect.variables);
      return [{ kind: 'forall', variables, effects: inner(effect, [...scope, ...variables]) }];
    }
    const nesting = new Nesting();
    if (effect.kind !== 'update')
      return nested(nesting, [(effect.kind === 'add' ? add : remove)(this.atom(effect, nesting))]);
    return nested(
      nesting,
      this.isNumber(effect.left) ? this.update(effect, nesting) : this.assignment(effect, nesting),
    );
  }

  private assignment(
    { operator, left, right }: Effect & { kind: 'update' },
    nesting: Nesting,
  ): Pddl.Effect[] {
    if (operator !== '=' || this.isNumber(right)) return [];
    const holding = (value: Term): Pddl.Call =>
      this.atom({ name: left.name, args: [...left.args, value] }, nesting);
    const [old] = this.tests.flatMap((it) =>
      it.kind === 'compare' && it.operator === '=' && writeFormula(it.left) === writeFormula(left)
        ? [it.right]
        : [],
    );
    const any = typed(this.fresh(), this.context.machine.fluents.get(left.name)?.type ?? '');
    return [
      old === undefined
        ? { kind: 'forall', variables: [any], effects: [remove(holding(any.name))] }
        : remove(holding(old)),
      add(holding(right)),
    ];
  }

  private update(
    { operator, left, right }: Effect & { kind: 'update' },
    nesting: Nesting,
  ): Pddl.Effect[] {
    const target = this.atom(left, nesting);
    const result = this.number(
      operator === '=' ? right : { kind: 'sum', operator, left, right },
      nesting,
    );
    const plain =
      operator === '%'
        ? change('assign', target, result)
        : change(UPDATES[operator], target, this.number(right, nesting));
    const { bounds } = this.context.machine.model.domain.fluents[left.name] ?? {};
    if (!bounds) return [plain];
    const is = (comparator: Pddl.Comparator, value: number): Pddl.Condition => ({
      kind: 'compare',
      comparator,
      left: result,
      right: { kind: 'number', value },
    });
    return [
      {
        kind: 'when',
        condition: and(is('>=', bounds.min), is('<=', bounds.max)),
        effects: [plain],
      },
      {
        kind: 'when',
        condition: is('<', bounds.min),
        effects: [change('assign', target, bounds.min)],
      },
      {
        kind: 'when',
        condition: is('>', bounds.max),
        effects: [change('assign', target, bounds.max)],
      },
    ];
  }

  private atom({ name, args }: Use, nesting: Nesting): Pddl.Condition & Pddl.Call {
    return atom(name, ...args.map((it) => this.name(it, nesting)));
  }

  /** The object that a term stands for. */
  private name(given: Term, nesting: Nesting): string {
    const term = this.meant(given);
    if (typeof term !== 'object') {
      this.context.needs.numbers ||= typeof term === 'number';
      return String(term);
    }
    if (this.isProperty(term)) {
      const variable = this.standIn(
        this.context.machine.fluents.get(term.name)?.type ?? '',
        nesting,
      );
      nesting.ties.push(this.atom({ name: term.name, args: [...term.args, variable] }, nesting));
      return variable;
    }
    if (!this.isNumber(term)) return this.context.player ?? '';
    const variable = this.standIn(NUMBER_TYPE, nesting);
    nesting.ties.push({
      kind: 'compare',
      comparator: '=',
      left: fluent(VALUE_OF, variable),
      right: this.number(term, nesting),
    });
    return variable;
  }

  private number(given: Term, nesting: Nesting): Pddl.Expression {
    const term = this.meant(given);
    if (typeof term === 'number') return { kind: 'number', value: term };
    if (typeof term === 'string' || !this.isNumber(term))
      return fluent(VALUE_OF, this.name(term, nesting));
    if (term.kind === 'fluent') {
      this.context.needs.clock ||= term.name === TOTAL_TIME;
      return term.name === TOTAL_TIME
        ? fluent(CLOCK)
        : { ...this.atom(term, nesting), kind: 'fluent' };
    }
    const [left, right] = [this.number(term.left, nesting), this.number(term.right, nesting)];
    if (term.operator !== '%') return { kind: term.operator, left, right };
    // The remainder is what is left after some whole quotient.
    const rest = {
      kind: '-',
      left,
      right: { kind: '*', left: fluent(VALUE_OF, this.standIn(NUMBER_TYPE, nesting)), right },
    } as const;
    nesting.ties.push(
      { kind: 'compare', comparator: '>=', left: rest, right: { kind: 'number', value: 0 } },
      { kind: 'compare', comparator: '<', left: rest, right },
    );
    return rest;
  }

  private meant(term: Term): Term {
    return isVariable(term) && this.meanings.has(term)
      ? this.meant(this.meanings.get(term) as Term)
      : term;
  }

  private isNumber(given: Term): boolean {
    const term = this.meant(given);
    return typeof term === 'string'
      ? this.numeric.has(term)
      : this.context.machine.typeOf(term, new Map()) === NUMBER_TYPE;
  }

  /** An object fluent. While the player acts, `(self)` is only the player's name. */
  private isProperty(term: Term): term is Fluent {
    return (
      isUse(term) &&
      !this.isNumber(term) &&
      (term.name !== SELF || this.context.player === undefined)
    );
  }

  private declared(variables: readonly Pddl.Typed[]): readonly Pddl.Typed[] {
    for (const { name } of variables.filter(({ types }) => types.includes(NUMBER_TYPE))) {
      this.numeric.add(name);
      this.context.needs.numbers = true;
    }
    return variables;
  }

  private standIn(type: string, nesting: Nesting): string {
    const name = this.fresh();
    nesting.variables.push(...this.declared([typed(name, type)]));
    return name;
  }

  private fresh(): string {
    return `?it-${++this.made}`;
  }
}

function nested({ variables, ties }: Nesting, effects: Pddl.Effect[]): Pddl.Effect[] {
  return variables.length > 0
    ? [{ kind: 'forall', variables, effects: [{ kind: 'when', condition: and(...ties), effects }] }]
    : effects;
}
