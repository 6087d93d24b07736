import { UPDATE_OPERATORS } from '../../pddl/evaluate.ts';
import type { Effect } from '../../pddl/syntax.ts';
import { termsIn } from '../../pddl/terms.ts';
import { ALL, ALWAYS, NEVER, type Formula } from '../task/formulas.ts';
import type { GroundEffect, GroundUpdate } from '../task/ground-task.ts';
import { combine, constant, negated, variable } from '../task/numeric.ts';
import type { Effort } from './effort.ts';
import type { Compiled, FormulaCompiler } from './formula-compiler.ts';
import type { Scope } from './vocabulary.ts';

const NO_COST = constant(0);

/** Adds what an effect does under the present binding to `group`, and any conditional ones to `all`. */
type Collector = (group: GroundEffect, all: GroundEffect[]) => void;

export function emptyEffect(condition: Formula): GroundEffect {
  return { condition, adds: [], deletes: [], updates: [], cost: NO_COST };
}

export class EffectCompiler {
  constructor(
    private readonly compiler: FormulaCompiler,
    private readonly effort: Effort,
  ) {}

  /** The unconditional effect, then one for each condition that can hold. */
  effects(effects: readonly Effect[], scope: Scope): Compiled<GroundEffect[]> {
    const collect = this.sequence(effects, scope);
    return () => {
      const always = emptyEffect(ALWAYS);
      const all = [always];
      collect(always, all);
      return all;
    };
  }

  private sequence(effects: readonly Effect[], scope: Scope): Collector {
    const collectors = effects.map((effect) => this.collector(effect, scope));
    return (group, all) => {
      for (const collect of collectors) collect(group, all);
    };
  }

  private collector(effect: Effect, scope: Scope): Collector {
    const { vocabulary, formulas } = this.compiler;
    switch (effect.kind) {
      case 'add':
      case 'delete': {
        const pattern = vocabulary.patternOf(effect, scope);
        return effect.kind === 'add'
          ? ({ adds }) => adds.push(vocabulary.factOf(pattern))
          : ({ deletes }) => deletes.push(vocabulary.factOf(pattern));
      }
      case 'update': {
        const update = this.update(effect, scope);
        if (!vocabulary.assignedFunctions.has(effect.target.name))
          return ({ updates }) => updates.push(update());
        return (group, all) => addInOrder(update(), group, all);
      }
      case 'when': {
        const condition = this.compiler.condition(effect.condition, scope);
        const collect = this.sequence(effect.effects, scope);
        return (group, all) => {
          const guard = condition();
          if (guard === NEVER) return;
          if (guard === ALWAYS) return collect(group, all);
          const guarded = emptyEffect(formulas.join(ALL, [group.condition, guard]));
          all.push(guarded);
          collect(guarded, all);
        };
      }
      case 'forall': {
        const [inner, variables] = vocabulary.extend(scope, effect.variables);
        return variables.reduceRight<Collector>(
          (collect, { slot, objects }) =>
            (group, all) => {
              for (const object of objects) {
                this.effort.tick();
                vocabulary.binding[slot] = object;
                collect(group, all);
              }
            },
          this.sequence(effect.effects, inner),
        );
      }
    }
  }

  private update(effect: Effect & { kind: 'update' }, scope: Scope): Compiled<GroundUpdate> {
    const { compiler } = this;
    const { update, target } = effect;
    const pattern = compiler.vocabulary.patternOf(target, scope);
    const given = compiler.expression(effect.amount, scope);
    const terms = new Set([...target.args, ...termsIn(effect.amount)]);
    return compiler.remembered(terms, scope, () => {
      const [id, amount] = [compiler.vocabulary.variableOf(pattern), given()];
      if (update === 'decrease') return { variable: id, assigns: false, amount: negated(amount) };
      if (update === 'assign' || update === 'increase')
        return { variable: id, assigns: update === 'assign', amount };
      const scaled = combine(UPDATE_OPERATORS[update], variable(id), amount);
      return { variable: id, assigns: true, amount: scaled };
    });
  }
}

/** Groups apply one after the other, and an assignment must keep its written place among the changes of its variable. */
function addInOrder(update: GroundUpdate, group: GroundEffect, all: GroundEffect[]): void {
  const isOvertaking = all
    .slice(all.lastIndexOf(group) + 1)
    .some(({ updates }) => updates.some(({ variable }) => variable === update.variable));
  if (isOvertaking) all.push({ ...emptyEffect(group.condition), updates: [update] });
  else group.updates.push(update);
}
