import type { Work } from '../../base/pace.ts';
import { conjuncts, type ActionSchema, type Condition } from '../../pddl/syntax.ts';
import { termsIn } from '../../pddl/terms.ts';
import { NEVER } from '../task/formulas.ts';
import type { GroundOperator } from '../task/ground-task.ts';
import { EffectCompiler } from './effect-compiler.ts';
import { limit, type Effort } from './effort.ts';
import type { FormulaCompiler } from './formula-compiler.ts';
import { Join, type JoinAtom, type JoinFilter } from './join.ts';
import { Relation } from './relation.ts';
import type { Scope, Variable } from './vocabulary.ts';

/** With so many operators, and at each tenfold, the rest are counted before they are made. */
const FIRST_COUNT_AHEAD = 20_000;

interface Instances {
  readonly parameters: readonly Variable[];
  readonly operators: GroundOperator[];
  round(): Work<void>;
  /** Calls `tally` for each operator that the facts reached so far allow, made or not. */
  count(tally: () => void): Work<void>;
}

/** Grounds the actions whose atoms can all be reached, ignoring deletes, round by round. */
export class ActionGrounder {
  private readonly relations = new Map<number, Relation>();
  private readonly reached = new Set<number>();
  private count = 0;

  constructor(
    private readonly compiler: FormulaCompiler,
    private readonly effort: Effort,
    private readonly isDerived: (predicate: string) => boolean,
  ) {}

  /** In the order of the actions and then of the objects, so that the order of `:init` does not matter. */
  *ground(actions: readonly ActionSchema[]): Work<GroundOperator[]> {
    for (let fact = 0; fact < this.compiler.vocabulary.initialFactCount; fact++) this.reach(fact);
    const all = actions.map((action) => this.instancesOf(action));
    let nextCount = FIRST_COUNT_AHEAD;
    for (let before = -1; before < this.reached.size;) {
      before = this.reached.size;
      for (const instances of all) {
        for (const pause of instances.round()) {
          yield pause;
          if (this.count < nextCount) continue;
          nextCount *= 10;
          yield* this.countAhead(all);
        }
      }
    }
    const sorted: GroundOperator[][] = [];
    for (const { parameters, operators } of all) {
      sorted.push(operators.sort((a, b) => compareArgs(parameters, a.args, b.args)));
      if (operators.length > 1000) yield;
    }
    return sorted.flat();
  }

  private instancesOf({ name, parameters: declared, ...action }: ActionSchema): Instances {
    const { compiler } = this;
    const { vocabulary, formulas } = compiler;
    const [scope, parameters] = vocabulary.extend(new Map(), declared);
    const join = this.joinOf(action.precondition, scope, parameters);
    const condition = compiler.condition(action.precondition, scope);
    const changes = new EffectCompiler(compiler, this.effort).effects(action.effects, scope);
    const operators: GroundOperator[] = [];
    const found = (): void => {
      const precondition = condition();
      if (precondition === NEVER) return;
      const args = parameters.map(({ slot }) => vocabulary.binding[slot] as number);
      const effects = changes();
      for (const { adds } of effects) for (const fact of adds) this.reach(fact);
      operators.push({ precondition, effects, name, args });
      limit('actions', (this.count += effects.length));
      limit('formulas', formulas.size);
    };
    return {
      parameters,
      operators,
      round: () => join.round(found),
      count: (tally) => this.countBindings(action.precondition, scope, parameters, tally),
    };
  }

  /** Counting is far quicker than making, so a task that explodes is refused early. */
  private *countAhead(all: readonly Instances[]): Work<void> {
    const { binding } = this.compiler.vocabulary;
    const interrupted = [...binding];
    let count = 0;
    for (const instances of all) yield* instances.count(() => limit('actions', ++count));
    Object.assign(binding, interrupted);
  }

  private *countBindings(
    precondition: Condition,
    scope: Scope,
    parameters: readonly Variable[],
    tally: () => void,
  ): Work<void> {
    const rulesOutAll = (part: Condition): boolean =>
      slotsIn(part, scope).length === 0 && this.compiler.condition(part, scope)() === NEVER;
    if (conjuncts(precondition).some(rulesOutAll)) return;
    yield* this.joinOf(precondition, scope, parameters, parameters.length).round(tally);
  }

  /** What the join leaves out is seen to when the operator is ground, or by `dropUnreachable`. */
  private joinOf(
    precondition: Condition,
    scope: Scope,
    parameters: readonly Variable[],
    widestFilter = parameters.length - 1,
  ): Join {
    const { vocabulary } = this.compiler;
    const atoms: JoinAtom[] = [];
    const filters: JoinFilter[] = [];
    for (const part of conjuncts(precondition)) {
      const slots = slotsIn(part, scope);
      if (slots.length === 0) continue;
      if (part.kind === 'atom' && !this.isDerived(part.name)) {
        const pattern = vocabulary.patternOf(part, scope);
        atoms.push({ relation: this.relationOf(pattern.symbol), slots: pattern.slots });
      } else if (slots.length <= widestFilter) {
        const ground = this.compiler.condition(part, scope);
        filters.push({ slots, passes: () => ground() !== NEVER });
      }
    }
    return new Join(parameters, atoms, filters, vocabulary.binding, this.effort);
  }

  private reach(fact: number): void {
    if (this.reached.has(fact)) return;
    this.reached.add(fact);
    const { tags, rows } = this.compiler.vocabulary.facts;
    this.relationOf(tags[fact] as number).rows.push(rows[fact] as readonly number[]);
  }

  private relationOf(predicate: number): Relation {
    let relation = this.relations.get(predicate);
    if (!relation) this.relations.set(predicate, (relation = new Relation()));
    return relation;
  }
}

function slotsIn(condition: Condition, scope: Scope): number[] {
  return [...termsIn(condition)].flatMap((term) => scope.get(term)?.slot ?? []);
}

function compareArgs(
  parameters: readonly Variable[],
  a: readonly number[],
  b: readonly number[],
): number {
  let i = 0;
  while (a[i] === b[i] && i < a.length) i++;
  const ranks = parameters[i]?.ranks;
  return (ranks?.get(a[i] as number) ?? 0) - (ranks?.get(b[i] as number) ?? 0);
}
