/** The model by which an agent goes: the rules that it knows, with the objects, the goal and the names that it is shown. */
import type { Kind } from '../../../engine/agents/bridge.ts';
import { writeVariables } from '../../../engine/pddl/write.ts';
import { ROOT_TYPE, TOTAL_TIME } from '../../../engine/pddl/syntax.ts';
import { typed } from '../../../engine/pddl/build.ts';
import { Facts, parseKey } from '../../../engine/tsal/facts.ts';
import { parseTest } from '../../../engine/tsal/formula-reader.ts';
import { allIn, isUse } from '../../../engine/tsal/formulas.ts';
import { Machine } from '../../../engine/tsal/machine.ts';
import { labelled, type Model } from '../../../engine/tsal/model.ts';
import { Simulation } from '../../../engine/tsal/simulation.ts';
import type { DomainObservation } from '../observation.ts';

const CATEGORIES = { boolean: 'predicate', number: 'quantity', string: 'property' } as const;

/** Those that a model lacks, each as `name/arity`. */
export function newSymbolsIn({ domain }: Model, { facts, goal }: DomainObservation): Kind[] {
  const uses = [
    ...allIn(goal.map(parseTest))
      .filter(isUse)
      .map((it) => ({ ...it, category: CATEGORIES[it.kind === 'atom' ? 'boolean' : 'number'] })),
    ...Object.entries(facts).map(([key, it]) => ({
      ...parseKey(key),
      category: CATEGORIES[typeof it as keyof typeof CATEGORIES],
    })),
  ].filter(
    ({ name }) =>
      name !== TOTAL_TIME &&
      !Object.hasOwn(domain.predicates, name) &&
      !Object.hasOwn(domain.fluents, name),
  );
  return [
    ...new Map(
      uses.map(({ name, args, category }) => [name, { category, kind: `${name}/${args.length}` }]),
    ).values(),
  ];
}

export function symbolOf({ kind }: Kind): { name: string; arity: number } {
  const at = kind.lastIndexOf('/');
  return { name: kind.slice(0, at), arity: Number(kind.slice(at + 1)) };
}

/** Keeps its machine for as long as nothing but the facts changes. */
export class Believer {
  private last: { key: string; machine: Machine } | undefined;

  constructor(readonly known: Model) {}

  /** `symbols` are those that the known rules lack. */
  simulationOf(observation: DomainObservation, symbols: readonly Kind[] = []): Simulation {
    const { objects, goal, actions, facts, time } = observation;
    const key = JSON.stringify([objects, goal, actions, symbols]);
    if (this.last?.key !== key)
      this.last = { key, machine: Machine.of(this.modelOf(observation, symbols)) };
    return Object.assign(new Simulation(this.last.machine, Facts.of(facts)), { time });
  }

  private modelOf({ objects, goal, actions }: DomainObservation, symbols: readonly Kind[]): Model {
    const { domain, problem } = this.known;
    const [predicates, fluents] = [{ ...domain.predicates }, { ...domain.fluents }];
    for (const it of symbols) {
      const { name, arity } = symbolOf(it);
      const parameters = writeVariables(
        Array.from({ length: arity }, (_it, index) => typed(`?x${index + 1}`, ROOT_TYPE)),
      );
      if (it.category === CATEGORIES.boolean) predicates[name] = parameters;
      else
        fluents[name] = {
          parameters,
          ...(it.category === CATEGORIES.string && { type: ROOT_TYPE }),
        };
    }
    const offered = Object.entries(domain.actions).filter(
      ([name, it]) => actions[name] === it.parameters,
    );
    return {
      domain: { ...domain, predicates, fluents, actions: Object.fromEntries(offered) },
      problem: { ...problem, objects, goal: labelled(goal) },
    };
  }
}
