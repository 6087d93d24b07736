/**
 * VAL refuses a step that reads an undefined number, or that both sets and changes one number.
 * This puts those two rules into a task's conditions, so that a planner need not know of them.
 */
import { InputError } from '../base/errors.ts';
import { wholeNumber } from '../base/text.ts';
import { not } from './build.ts';
import { bind, bindings, substitute, type Binding } from './evaluate.ts';
import { inReadingOrder } from './reading-order.ts';
import {
  isAdditive,
  keyOf,
  TOTAL_COST,
  type Call,
  type Condition,
  type Effect,
  type Expression,
  type Task,
  type Typed,
} from './syntax.ts';
import { Universe } from './universe.ts';

/** Cases of quantifiers that are written out, in one task. */
const MAX_CASES = 1_000_000;

const TRUE: Condition = { kind: 'and', parts: [] };
const any = (...parts: Condition[]): Condition =>
  parts.includes(TRUE) ? TRUE : { kind: 'or', parts };

function all(conditions: readonly Condition[]): Condition {
  const parts = conditions.filter((it) => it !== TRUE);
  return parts.length > 1 ? { kind: 'and', parts } : (parts[0] ?? TRUE);
}

function forall(variables: readonly Typed[], body: Condition): Condition {
  return body === TRUE || variables.length === 0 ? body : { kind: 'forall', variables, body };
}

/** The same task where neither rule can bite. */
export function strictTask(task: Task): Task {
  const { domain, problem } = task;
  const reads = new Reads(task);
  const order = (it: Condition): Condition => inReadingOrder(it, domain);
  const effectsAreDefined = (effects: readonly Effect[]): Condition =>
    all(
      effects.map((it) => {
        if (it.kind === 'forall') return forall(it.variables, effectsAreDefined(it.effects));
        if (it.kind !== 'when') return TRUE;
        const inner = any(not(it.condition), effectsAreDefined(it.effects));
        return all([reads.areDefined(order(it.condition)), inner]);
      }),
    );
  const actions = domain.actions.map((action) => {
    const { precondition, effects } = action;
    const guards = [
      reads.areDefinedWhereItHolds(order(precondition)),
      effectsAreDefined(effects),
      ...noClashIn(effects),
    ];
    return { ...action, precondition: all([precondition, ...guards]) };
  });
  const goal = all([problem.goal, reads.areDefinedWhereItHolds(order(problem.goal))]);
  return { domain: { ...domain, actions }, problem: { ...problem, goal } };
}

/** Gives conditions under which a formula, read from left to right until it is decided, meets no undefined number. */
class Reads {
  private readonly universe: Universe;
  /** The functions that the problem leaves without a value for some arguments. */
  private readonly partial: ReadonlySet<string>;

  private cases = 0;

  constructor(task: Task) {
    const universe = (this.universe = new Universe(task));
    const partial = task.domain.functions.filter(({ name, parameters }) => {
      const given = task.problem.values.filter(
        (it) =>
          it.name === name &&
          parameters.every(({ types }, i) => universe.isA(it.args[i] ?? '', types)),
      );
      const cases = parameters.reduce((n, { types }) => n * universe.objectsOf(types).length, 1);
      return name !== TOTAL_COST && new Set(given.map(keyOf)).size < cases;
    });
    this.partial = new Set(partial.map(({ name }) => name));
  }

  /** A comparison that holds has read only defined numbers, so most preconditions need nothing more. */
  areDefinedWhereItHolds(condition: Condition): Condition {
    if (condition.kind === 'and')
      return all(condition.parts.map((it) => this.areDefinedWhereItHolds(it)));
    if (condition.kind === 'forall')
      return forall(condition.variables, this.areDefinedWhereItHolds(condition.body));
    const atom = condition.kind === 'not' ? condition.body : condition;
    return atom.kind === 'compare' ? TRUE : this.areDefined(condition);
  }

  areDefined(condition: Condition): Condition {
    if (!this.mayFail(condition)) return TRUE;
    switch (condition.kind) {
      case 'not':
        return this.areDefined(condition.body);
      case 'and':
      case 'or': {
        const { kind, parts } = condition;
        if (parts.length === 1) return this.areDefined(parts[0] as Condition);
        // In halves, so that a long list grows the formula by no more than its logarithm.
        const first = { kind, parts: parts.slice(0, parts.length >> 1) };
        const second = { kind, parts: parts.slice(parts.length >> 1) };
        const isDecided = kind === 'or' ? first : not(first);
        return all([this.areDefined(first), any(isDecided, this.areDefined(second))]);
      }
      case 'forall':
      case 'exists': {
        const byName = {
          objectsOf: (types: readonly string[]) => this.universe.objectsOf(types).toSorted(),
        };
        const parts: Condition[] = [];
        for (const binding of bindings(condition.variables, byName, {})) {
          if (++this.cases > MAX_CASES)
            throw new InputError(
              `quantifiers over numbers that may be undefined have more than ${wholeNumber(MAX_CASES)} cases, the limit; give every function a value in :init`,
            );
          parts.push(substitute(condition.body, binding));
        }
        return this.areDefined({ kind: condition.kind === 'forall' ? 'and' : 'or', parts });
      }
      default:
        // A comparison of an undefined number is neither true nor false.
        return any(condition, not(condition));
    }
  }

  private mayFail(formula: Condition | Expression): boolean {
    if (formula.kind === 'fluent') return this.partial.has(formula.name);
    if ('parts' in formula) return formula.parts.some((it) => this.mayFail(it));
    if ('body' in formula) return this.mayFail(formula.body);
    if (formula.kind === 'same' || !('left' in formula)) return false;
    return this.mayFail(formula.left) || this.mayFail(formula.right);
  }
}

/** An update, with the quantifiers and the conditions round it. */
interface Update {
  readonly target: Call;
  readonly isAdditive: boolean;
  readonly variables: readonly Typed[];
  readonly conditions: readonly Condition[];
}

/** Quantified variables get new names that end in `tag`, so that two lists can be compared. */
function updatesIn(
  effects: readonly Effect[],
  tag: string,
  around: Pick<Update, 'variables' | 'conditions'> = { variables: [], conditions: [] },
  renamed: Binding = {},
): Update[] {
  return effects.flatMap((effect): Update[] => {
    if (effect.kind === 'update')
      return [
        { ...around, target: bind(effect.target, renamed), isAdditive: isAdditive(effect.update) },
      ];
    if (effect.kind === 'when') {
      const conditions = [...around.conditions, substitute(effect.condition, renamed)];
      return updatesIn(effect.effects, tag, { ...around, conditions }, renamed);
    }
    if (effect.kind !== 'forall') return [];
    // No variable in a text has a ";" in its name.
    const fresh = (name: string): string => `${name};${around.variables.length}${tag}`;
    const added = effect.variables.map((it) => ({ ...it, name: fresh(it.name) }));
    return updatesIn(
      effect.effects,
      tag,
      { ...around, variables: [...around.variables, ...added] },
      {
        ...renamed,
        ...Object.fromEntries(effect.variables.map(({ name }) => [name, fresh(name)])),
      },
    );
  });
}

/** One condition for each two updates that could meet on one number, unless both only add to it. */
function noClashIn(effects: readonly Effect[]): Condition[] {
  const same = (left: string, right = ''): Condition => ({ kind: 'same', left, right });
  const [firsts, seconds] = [updatesIn(effects, 'a'), updatesIn(effects, 'b')];
  return firsts.flatMap((a, index) =>
    seconds.slice(index).flatMap((b, offset) => {
      if (a.target.name !== b.target.name || (a.isAdditive && b.isAdditive)) return [];
      const clash = a.target.args.map((arg, i) => same(arg, b.target.args[i]));
      if (offset === 0) {
        // An update meets itself only under two bindings that give it one target.
        if (a.variables.every(({ name }) => a.target.args.includes(name))) return [];
        clash.push(not(all(a.variables.map(({ name }, i) => same(name, b.variables[i]?.name)))));
      }
      const parts = [...clash, ...a.conditions, ...b.conditions];
      return forall([...a.variables, ...b.variables], not({ kind: 'and', parts }));
    }),
  );
}
