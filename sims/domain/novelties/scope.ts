/** Draws well-typed formulas over some variables, or over a problem's objects. */
import { ROOT_TYPE, TOTAL_COST, TOTAL_TIME, type Typed } from '../../../engine/pddl/syntax.ts';
import type { NoveltyLevel } from '../../../engine/rules/novelty.ts';
import type { Draw } from '../../../engine/studio/lexicon.ts';
import { parseKey } from '../../../engine/tsal/facts.ts';
import {
  allIn,
  isUse,
  type Effect,
  type Fluent,
  type Term,
  type Test,
  type Use,
  type Value,
} from '../../../engine/tsal/formulas.ts';
import { Machine, type Rule } from '../../../engine/tsal/machine.ts';
import { NUMBER_TYPE, SELF } from '../../../engine/tsal/model.ts';
import type { DomainRules } from '../rulebook.ts';

export type DomainDraw = Draw<DomainRules>;

/** TSAL's bounds for a fluent that names none. */
const USUAL_BOUNDS = { min: 0, max: 100 };
const RESERVED = [SELF, TOTAL_COST, TOTAL_TIME];

interface Survey {
  /** The symbols that some effect changes. */
  readonly changing: ReadonlySet<string>;
  /** By fluent, the numbers that it starts with. */
  readonly amounts: ReadonlyMap<string, readonly number[]>;
  /** The objects that the problem's facts are about, but for who is acting. */
  readonly cast: ReadonlySet<Value>;
}

const surveys = new WeakMap<Machine, Survey>();

function surveyOf(machine: Machine): Survey {
  const known = surveys.get(machine);
  if (known) return known;
  const effects = [...machine.actions.values(), ...machine.events, ...machine.processes].flatMap(
    (it) => it.effects,
  );
  const changed = allIn(effects).flatMap((it) =>
    typeof it !== 'object'
      ? []
      : it.kind === 'update'
        ? it.left
        : it.kind === 'add' || it.kind === 'delete'
          ? it
          : [],
  );
  const init = Object.entries(machine.model.problem.init).map(([key, entry]) => ({
    ...parseKey(key),
    entry,
  }));
  const amounts = new Map<string, number[]>();
  for (const { name, entry } of init)
    if (typeof entry === 'number') amounts.set(name, [...(amounts.get(name) ?? []), entry]);
  const survey = {
    changing: new Set(changed.map(({ name }) => name)),
    amounts,
    cast: new Set(init.flatMap(({ args }) => args)),
  };
  surveys.set(machine, survey);
  return survey;
}

export class Scope {
  readonly machine: Machine;
  private readonly survey: Survey;

  /** With no `variables`, its formulas are about objects. */
  constructor(
    private readonly draw: DomainDraw,
    readonly variables?: readonly Typed[],
  ) {
    this.machine = Machine.of(draw.rules);
    this.survey = surveyOf(this.machine);
  }

  static of(draw: DomainDraw, { parameters, locals, precondition, effects }: Rule): Scope {
    const types = Machine.of(draw.rules).typesIn([...precondition, ...effects], parameters);
    return new Scope(
      draw,
      [...parameters, ...locals].map(({ name }) => ({
        name,
        types: [types.get(name) ?? ROOT_TYPE],
      })),
    );
  }

  test(): Test {
    const { draw } = this;
    const use = this.use(true);
    if (use.kind === 'atom') return draw.dice.chance(0.5) ? use : { kind: 'not', body: use };
    const operators =
      this.typeOf(use) === NUMBER_TYPE ? (['<', '<=', '>=', '>'] as const) : (['=', '!='] as const);
    return {
      kind: 'compare',
      operator: draw.pick(operators),
      left: use,
      right: this.valueFor(use),
    };
  }

  effect(): Effect {
    const { draw } = this;
    const use = this.use(false);
    if (use.kind === 'atom') return { ...use, kind: draw.pick(['add', 'delete'] as const) };
    const operator =
      this.typeOf(use) === NUMBER_TYPE ? draw.pick(['+', '-', '-', '=', '*'] as const) : '=';
    const right =
      operator === '='
        ? this.valueFor(use)
        : operator === '*'
          ? draw.pick([0.5, 2])
          : Math.max(1, Math.round(Math.abs(this.number(use.name)) / draw.pick([2, 4, 10])));
    return { kind: 'update', operator, left: use, right };
  }

  valueFor(fluent: Fluent): Term {
    const type = this.typeOf(fluent);
    return type === NUMBER_TYPE ? this.number(fluent.name) : this.term([type], fluent.args);
  }

  /** Within its bounds, or else round the values that it starts with. */
  number(fluent: string): number {
    const amounts = this.survey.amounts.get(fluent);
    const near = amounts && { min: Math.min(0, ...amounts), max: 1.5 * Math.max(2, ...amounts) };
    const { min, max } = this.draw.rules.domain.fluents[fluent]?.bounds ?? near ?? USUAL_BOUNDS;
    return this.draw.dice.between(Math.ceil(min), Math.floor(max));
  }

  /** A variable or a constant of one of these types, and none that is `taken`. */
  term(types: readonly string[], taken: readonly Term[] = []): Value {
    const { draw, machine, variables, survey } = this;
    const fitting = (variables ?? [])
      .filter((it) =>
        it.types.every((type) => types.some((wanted) => machine.isWithin(type, wanted))),
      )
      .map(({ name }) => name);
    const free = fitting.filter((it) => !taken.includes(it));
    if (free.length > 0 && draw.dice.chance(0.9)) return draw.pick(free);
    draw.require(!types.includes(NUMBER_TYPE));
    const isUntyped = types.includes(ROOT_TYPE);
    const isAtHand = (it: Value): boolean =>
      variables
        ? Object.hasOwn(draw.rules.domain.constants, it)
        : !isUntyped || survey.cast.has(it);
    return draw.pick(machine.valuesOf(types).filter((it) => isAtHand(it) && !taken.includes(it)));
  }

  /** After the levels of the original generator: by how many things it ties together, and whether that can change. */
  levelOf(test: Test): NoveltyLevel {
    const [use] = allIn([test]).filter(isUse);
    const ties =
      (use?.args.length ?? 0) + Number(use?.kind === 'fluent' && this.typeOf(use) !== NUMBER_TYPE);
    if (this.survey.changing.has(use?.name ?? '')) return ties > 1 ? 'interactions' : 'actions';
    return ties > 1 ? 'relations' : 'attributes';
  }

  private typeOf({ name }: Use): string {
    return this.machine.fluents.get(name)?.type ?? NUMBER_TYPE;
  }

  private use(mayBeDerived: boolean): Fluent | (Test & { kind: 'atom' }) {
    const { predicates, fluents, derived } = this.machine;
    const name = this.draw.pick(
      [...predicates.keys(), ...fluents.keys()].filter(
        (it) => !RESERVED.includes(it) && (mayBeDerived || !derived.has(it)),
      ),
    );
    const args: Term[] = [];
    for (const { types } of (predicates.get(name) ?? fluents.get(name))?.parameters ?? [])
      args.push(this.term(types, args));
    return { kind: predicates.has(name) ? 'atom' : 'fluent', name, args };
  }
}
