/** A model as the planner needs it. */
import type { Operator } from '../../../engine/agents/bridge.ts';
import { aside, type GivenDomain } from '../../../engine/agents/model/given.ts';
import { charge } from '../../../engine/agents/model/operators.ts';
import {
  add,
  and,
  atLeast,
  atMost,
  atom,
  change,
  fluent,
  not,
  signature,
  typed,
} from '../../../engine/pddl/build.ts';
import {
  ROOT_TYPE,
  TOTAL_COST,
  TOTAL_TIME,
  type Condition,
  type Effect,
  type Problem,
} from '../../../engine/pddl/syntax.ts';
import { parseKey, type Entry } from '../../../engine/tsal/facts.ts';
import type { Term } from '../../../engine/tsal/formulas.ts';
import type { Machine, Rule } from '../../../engine/tsal/machine.ts';
import { NUMBER_TYPE } from '../../../engine/tsal/model.ts';
import { typedIn } from '../../../engine/tsal/signatures.ts';
import { oddsOf, type Simulation } from '../../../engine/tsal/simulation.ts';
import { hasActionCosts } from '../../../engine/tsal/turn.ts';
import { Nature } from './nature.ts';
import { CLOCK, Translator, VALUE_OF, type Context } from './translator.ts';

export const WAIT = 'let-time-pass';
/** That the timed effect with this number is over. */
const overName = (index: number): string => `over-${index + 1}`;

export class Translation {
  readonly domain: GivenDomain;
  private readonly context: Context;
  private readonly goal: Condition;
  private readonly timed: readonly (Rule & { at: number })[];

  /** `pending` is what events have set going, and is yet to come. */
  constructor(
    private readonly machine: Machine,
    player: string | undefined,
    readonly pending: Simulation['pending'],
  ) {
    const nature = new Nature();
    const context = (this.context = {
      machine,
      player,
      needs: { numbers: false, clock: false },
      draw: nature.draw.bind(nature),
    });
    const goal = new Translator(context, machine.goal);
    this.goal =
      goal.parameters.length > 0
        ? { kind: 'exists', variables: goal.parameters, body: and(...goal.precondition()) }
        : and(...goal.precondition());
    this.timed = [
      ...machine.timed,
      ...pending.map(({ at, changes }, index) => ({
        ...ruleOf(`pending-${index + 1}`, changes),
        at,
      })),
    ];
    const partsOf = (
      rule: Rule,
    ): { translator: Translator; conditions: Condition[]; effects: Effect[] } => {
      const translator = new Translator(context, rule);
      return {
        translator,
        conditions: translator.precondition(),
        effects: translator.effects(rule.effects),
      };
    };
    for (const it of machine.processes) nature.addProcesses(partsOf(it).effects);
    for (const [index, it] of this.timed.entries()) {
      const over = atom(overName(index));
      nature.addEvent(
        {
          name: over.name,
          parameters: [],
          conditions: [atLeast(fluent(CLOCK), it.at), not(over)],
          effects: [add(over), ...partsOf(it).effects],
        },
        1,
      );
    }
    for (const event of machine.events) {
      const { translator, ...parts } = partsOf(event);
      nature.addEvent(
        { name: event.name, parameters: translator.parameters, ...parts },
        oddsOf(event, 1),
      );
    }
    const axioms = machine.strata.flat().map(({ name, ...query }) => {
      const translator = new Translator(context, query);
      const variables = translator.parameters.slice(query.parameters.length);
      return {
        name,
        parameters: query.parameters,
        body: { kind: 'exists', variables, body: and(...translator.precondition()) } as const,
      };
    });
    const rules = [...machine.actions.values(), ruleOf(WAIT, [])].map((it) => ({
      ...it,
      ...partsOf(it),
    }));
    const actions = rules.map(
      ({ name, duration = 1, translator, conditions, effects }): Operator => ({
        name,
        parameters: translator.parameters,
        precondition: and(...conditions),
        effects: [...this.timing(duration, translator), ...effects],
      }),
    );
    const operators = nature.operators();
    const fluents = [...machine.fluents].filter(([name]) => name !== TOTAL_TIME);
    this.domain = {
      name: machine.model.domain.name,
      types: [
        ...machine.types.map((it) => (it.types.length > 0 ? it : typed(it.name, ROOT_TYPE))),
        typed(NUMBER_TYPE, ROOT_TYPE),
      ],
      constants: [
        ...typedIn(machine.model.domain.constants),
        ...typedIn(machine.model.problem.objects).filter(({ name }) => name === player),
      ],
      predicates: [
        ...[...machine.predicates].map(([name, { parameters }]) => ({ name, parameters })),
        ...fluents.flatMap(([name, { parameters, type = '' }]) =>
          type === NUMBER_TYPE ? [] : signature(name, ...parameters, typed('?value', type)),
        ),
        ...this.timed.map((_it, index) => signature(overName(index))),
        ...nature.flags,
      ],
      functions: [
        ...fluents.flatMap(([name, { parameters, type }]) =>
          type === NUMBER_TYPE ? { name, parameters } : [],
        ),
        signature(VALUE_OF, typed('?it', ROOT_TYPE)),
        signature(CLOCK),
      ],
      ...(axioms.length > 0 && { axioms }),
      actions,
      nature: operators,
    };
  }

  problemOf({ facts: known, time }: Simulation): Problem {
    const { machine, context } = this;
    const entries = Object.entries(known.entries()).map(([key, entry]) => ({
      ...parseKey(key),
      entry,
    }));
    const numbers = context.needs.numbers
      ? new Set([
          ...machine.valuesOf([NUMBER_TYPE]),
          ...entries.flatMap(({ args }) => args.filter((it) => typeof it === 'number')),
        ])
      : [];
    const plain = entries
      .filter(({ name }) => name !== TOTAL_COST)
      .map(({ name, args, entry }) => ({ name, args: args.map(String), entry }));
    return {
      name: machine.model.problem.name,
      objects: [
        ...typedIn(machine.model.problem.objects),
        ...[...numbers].map((it) => typed(String(it), NUMBER_TYPE)),
      ],
      facts: [
        ...plain.flatMap(({ name, args, entry }) =>
          typeof entry === 'number' ? [] : { name, args: withValue(args, entry) },
        ),
        ...this.timed.flatMap(({ at }, index) => (at <= time ? atom(overName(index)) : [])),
      ],
      values: [
        ...plain.flatMap(({ name, args, entry }) =>
          typeof entry === 'number' ? { name, args, value: entry } : [],
        ),
        ...[...numbers].map((it) => ({ name: VALUE_OF, args: [String(it)], value: Number(it) })),
        { name: CLOCK, args: [], value: time },
      ],
      goal: this.goal,
      metric: { direction: 'minimize', expression: fluent(TOTAL_COST) },
    };
  }

  /** An action's price, unless the domain names one, and its share of the clock, for as long as that matters. */
  private timing(duration: Term, translator: Translator): Effect[] {
    const { machine, context, timed } = this;
    const price = hasActionCosts(machine.model)
      ? []
      : translator.using(duration, (it) => [
          it.kind === 'number' ? charge(it.value) : change('increase', fluent(TOTAL_COST), it),
        ]);
    const condition = context.needs.clock
      ? and()
      : atMost(fluent(CLOCK), Math.max(...timed.map(({ at }) => at)));
    const tick = translator.using(duration, (it) => [change('increase', fluent(CLOCK), it)]);
    return [
      ...price,
      ...(context.needs.clock || timed.length > 0
        ? aside([{ kind: 'when', condition, effects: tick }])
        : []),
    ];
  }
}

/** The arguments of the planner's atom for a fact, or for an object fluent with this value. */
export function withValue(
  args: readonly string[],
  entry: Exclude<Entry, number>,
): readonly string[] {
  return entry === true ? args : [...args, entry];
}

function ruleOf(name: string, changes: Simulation['pending'][number]['changes']): Rule {
  const effects = changes.map(({ operator, entry, ...use }): Rule['effects'][number] =>
    entry === true || entry === undefined
      ? { kind: entry ? 'add' : 'delete', ...use }
      : { kind: 'update', operator, left: { kind: 'fluent', ...use }, right: entry },
  );
  return { name, parameters: [], locals: [], precondition: [], strays: [], effects };
}
