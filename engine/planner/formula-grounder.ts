import { bind, bindings, bindTerm, UPDATE_OPERATORS, type Binding } from '../pddl/evaluate.ts';
import { State } from '../pddl/state.ts';
import {
  keyOf,
  type Call,
  type Comparator,
  type Condition,
  type Effect,
  type Expression,
  type Task,
} from '../pddl/syntax.ts';
import { join, sign, type Formula, type GroundEffect, type GroundUpdate } from './ground-task.ts';
import { combine, constant, negated, variable, type Numeric } from './numeric.ts';

/** Turns lifted formulas into ground ones, numbering facts and variables and folding static ones. */
export class FormulaGrounder {
  readonly initial: State;
  readonly initialFacts: boolean[] = [];
  readonly initialValues: number[] = [];
  private readonly factIds = new Map<string, number>();
  private readonly variableIds = new Map<string, number>();
  private readonly changingPredicates = new Set<string>();
  private readonly changingFunctions = new Set<string>();

  /** `tick` is called for each binding of a quantifier, and may throw to stop the work. */
  constructor(
    task: Task,
    private readonly tick: () => void,
  ) {
    this.initial = State.initial(task);
    for (const action of task.domain.actions) this.noteChanges(action.effects);
  }

  /** Whether no action changes this condition, which must be a literal for the answer to be yes. */
  isStaticLiteral(condition: Condition): boolean {
    if (condition.kind === 'not') return this.isStaticLiteral(condition.body);
    if (condition.kind === 'atom') return !this.changingPredicates.has(condition.name);
    return condition.kind === 'same';
  }

  condition(condition: Condition, binding: Binding, wanted = true): Formula {
    switch (condition.kind) {
      case 'atom': {
        const atom = bind(condition, binding);
        if (!this.changingPredicates.has(atom.name)) return this.initial.holds(atom) === wanted;
        return { kind: 'fact', fact: this.factId(atom), wanted };
      }
      case 'same':
        return (
          (bindTerm(condition.left, binding) === bindTerm(condition.right, binding)) === wanted
        );
      case 'compare': {
        const left = this.expression(condition.left, binding);
        const difference = combine('-', left, this.expression(condition.right, binding));
        return comparison(condition.comparator, difference, wanted);
      }
      case 'not':
        return this.condition(condition.body, binding, !wanted);
      case 'and':
      case 'or':
        return join(
          (condition.kind === 'and') === wanted ? 'all' : 'any',
          lazily(condition.parts, (part) => this.condition(part, binding, wanted)),
        );
      case 'forall':
      case 'exists':
        return join(
          (condition.kind === 'forall') === wanted ? 'all' : 'any',
          lazily(bindings(condition.variables, this.initial, binding), (inner) => {
            this.tick();
            return this.condition(condition.body, inner, wanted);
          }),
        );
    }
  }

  expression(expression: Expression, binding: Binding): Numeric {
    if (expression.kind === 'number') return constant(expression.value);
    if (expression.kind === 'fluent') {
      const fluent = bind(expression, binding);
      if (!this.changingFunctions.has(fluent.name)) return constant(this.initial.valueOf(fluent));
      return variable(this.variableId(fluent));
    }
    const left = this.expression(expression.left, binding);
    return combine(expression.kind, left, this.expression(expression.right, binding));
  }

  /** The unconditional effect, then one for each condition that can hold. */
  effects(effects: readonly Effect[], binding: Binding): GroundEffect[] {
    const groups: EffectGroup[] = [];
    const open = (condition: Formula): EffectGroup => {
      const group = { condition, adds: [], deletes: [], updates: [], cost: constant(0) };
      groups.push(group);
      return group;
    };
    const collect = (list: readonly Effect[], scope: Binding, group: EffectGroup): void => {
      for (const effect of list) {
        if (effect.kind === 'forall') {
          for (const inner of bindings(effect.variables, this.initial, scope)) {
            this.tick();
            collect(effect.effects, inner, group);
          }
        } else if (effect.kind === 'when') {
          const guard = this.condition(effect.condition, scope);
          if (guard === false) continue;
          const target = guard === true ? group : open(join('all', [group.condition, guard]));
          collect(effect.effects, scope, target);
        } else if (effect.kind === 'update') {
          group.updates.push(this.update(effect, scope));
        } else {
          group[effect.kind === 'add' ? 'adds' : 'deletes'].push(this.factId(bind(effect, scope)));
        }
      }
    };
    collect(effects, binding, open(true));
    return groups;
  }

  private update(effect: Effect & { kind: 'update' }, binding: Binding): GroundUpdate {
    const id = this.variableId(bind(effect.target, binding));
    const amount = this.expression(effect.amount, binding);
    switch (effect.update) {
      case 'assign':
      case 'increase':
        return { variable: id, assigns: effect.update === 'assign', amount };
      case 'decrease':
        return { variable: id, assigns: false, amount: negated(amount) };
      default: {
        const scaled = combine(UPDATE_OPERATORS[effect.update], variable(id), amount);
        return { variable: id, assigns: true, amount: scaled };
      }
    }
  }

  private factId(atom: Call): number {
    return idIn(this.factIds, atom, () => this.initialFacts.push(this.initial.holds(atom)));
  }

  private variableId(fluent: Call): number {
    return idIn(this.variableIds, fluent, () =>
      this.initialValues.push(this.initial.valueOf(fluent)),
    );
  }

  private noteChanges(effects: readonly Effect[]): void {
    for (const effect of effects) {
      if ('effects' in effect) this.noteChanges(effect.effects);
      else if (effect.kind === 'update') this.changingFunctions.add(effect.target.name);
      else this.changingPredicates.add(effect.name);
    }
  }
}

interface EffectGroup extends GroundEffect {
  adds: number[];
  deletes: number[];
  updates: GroundUpdate[];
}

/** So that a join which is decided early grounds no more of its parts. */
function* lazily<T>(parts: Iterable<T>, ground: (part: T) => Formula): Generator<Formula> {
  for (const part of parts) yield ground(part);
}

function idIn(ids: Map<string, number>, call: Call, onNew: () => void): number {
  const key = keyOf(call);
  let id = ids.get(key);
  if (id === undefined) {
    ids.set(key, (id = ids.size));
    onNew();
  }
  return id;
}

function comparison(comparator: Comparator, difference: Numeric, wanted: boolean): Formula {
  if (comparator === '=') {
    const sides = [sign(difference, !wanted), sign(negated(difference), !wanted)];
    return join(wanted ? 'all' : 'any', sides);
  }
  const isGreater = comparator.startsWith('>') === wanted;
  const isStrict = !comparator.endsWith('=') === wanted;
  return sign(isGreater ? difference : negated(difference), isStrict);
}
