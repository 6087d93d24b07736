import {
  isAdditive,
  TOTAL_COST,
  type Call,
  type Effect,
  type Task,
  type Typed,
} from '../../pddl/syntax.ts';
import { Universe } from '../../pddl/universe.ts';
import { Tuples } from '../task/tuples.ts';

/** A variable of one formula, with its place in the binding. */
export interface Variable {
  readonly slot: number;
  readonly objects: readonly number[];
  /** Each object's place among `objects`. */
  readonly ranks: ReadonlyMap<number, number>;
}

export type Scope = ReadonlyMap<string, Variable>;

/** An atom or a fluent whose arguments are slots of the binding. */
export class Pattern {
  private readonly row: number[];

  constructor(
    readonly symbol: number,
    readonly slots: readonly number[],
    private readonly binding: readonly number[],
  ) {
    this.row = [...slots];
  }

  /** The arguments under the present binding. The list is reused. */
  args(): readonly number[] {
    const { row, slots, binding } = this;
    for (let i = 0; i < row.length; i++) row[i] = binding[slots[i] as number] as number;
    return row;
  }
}

/** A task's names as numbers, and the one binding that all its compiled formulas read. */
export class Vocabulary {
  /** The object in each slot. A name is its own slot, and holds itself. */
  readonly binding: number[] = [];
  readonly facts = new Tuples();
  readonly fluents = new Tuples();
  readonly initialFactCount: number;
  readonly initialValues: number[] = [];
  readonly changingPredicates = new Set<string>();
  readonly changingFunctions = new Set<string>();
  /** Those that are not only increased and decreased. */
  readonly assignedFunctions = new Set<string>();
  private readonly symbols = new Map<string, number>();
  private readonly names: string[] = [];
  private readonly universe: Universe;
  private readonly ranges = new Map<string, Omit<Variable, 'slot'>>();

  constructor(task: Task) {
    this.universe = new Universe(task);
    const idIn = (table: Tuples, { name, args }: Call): number =>
      table.idOf(
        this.symbolOf(name),
        args.map((arg) => this.symbolOf(arg)),
      );
    for (const fact of task.problem.facts) idIn(this.facts, fact);
    this.initialFactCount = this.facts.size;
    for (const it of [{ name: TOTAL_COST, args: [], value: 0 }, ...task.problem.values])
      this.initialValues[idIn(this.fluents, it)] = it.value;
    for (const action of task.domain.actions) this.noteChanges(action.effects);
  }

  symbolOf(name: string): number {
    let symbol = this.symbols.get(name);
    if (symbol === undefined) {
      this.symbols.set(name, (symbol = this.newSlot()));
      this.names[symbol] = name;
    }
    return symbol;
  }

  nameOf(symbol: number): string {
    return this.names[symbol] as string;
  }

  declare({ types }: Typed): Variable {
    const key = types.join(' ');
    let range = this.ranges.get(key);
    if (!range) {
      const objects = this.universe.objectsOf(types).map((name) => this.symbolOf(name));
      range = { objects, ranks: new Map(objects.map((object, rank) => [object, rank])) };
      this.ranges.set(key, range);
    }
    return { slot: this.newSlot(), objects: range.objects, ranks: range.ranks };
  }

  /** `outer` with more variables, which are also returned. */
  extend(outer: Scope, declared: readonly Typed[]): [Scope, Variable[]] {
    const scope = new Map(outer);
    const variables = declared.map((it) => {
      const variable = this.declare(it);
      scope.set(it.name, variable);
      return variable;
    });
    return [scope, variables];
  }

  slotOf(term: string, scope: Scope): number {
    return scope.get(term)?.slot ?? this.symbolOf(term);
  }

  patternOf({ name, args }: Call, scope: Scope): Pattern {
    const slots = args.map((arg) => this.slotOf(arg, scope));
    return new Pattern(this.symbolOf(name), slots, this.binding);
  }

  factOf(pattern: Pattern): number {
    return this.facts.idOf(pattern.symbol, pattern.args());
  }

  variableOf(pattern: Pattern): number {
    const id = this.fluents.idOf(pattern.symbol, pattern.args());
    this.initialValues[id] ??= NaN;
    return id;
  }

  private newSlot(): number {
    return this.binding.push(this.binding.length) - 1;
  }

  private noteChanges(effects: readonly Effect[]): void {
    for (const effect of effects) {
      if ('effects' in effect) this.noteChanges(effect.effects);
      else if (effect.kind !== 'update') this.changingPredicates.add(effect.name);
      else {
        this.changingFunctions.add(effect.target.name);
        if (!isAdditive(effect.update)) this.assignedFunctions.add(effect.target.name);
      }
    }
  }
}
