import { sortedEntries } from '../../engine/base/json.ts';
import { ROOT_TYPE } from '../../engine/pddl/syntax.ts';
import type { Lens, Point } from '../../engine/rules/lens.ts';
import { parseKey, type Entries } from '../../engine/tsal/facts.ts';
import { writeUse, type Value } from '../../engine/tsal/formulas.ts';
import type { Machine } from '../../engine/tsal/machine.ts';
import type { RivalTurn } from '../../engine/tsal/rivals.ts';
import type { Simulation, Step } from '../../engine/tsal/simulation.ts';
import { writeStep } from './actions.ts';

export interface DomainObservation {
  /** Constants too, each with all its types. */
  readonly objects: Readonly<Record<string, string>>;
  /** Without the derived ones. */
  readonly facts: Entries;
  readonly goal: readonly string[];
  /** Each with its parameters. What they need and do is not told. */
  readonly actions: Readonly<Record<string, string>>;
  readonly time: number;
  /** What the other agents did in the last step, by agent. */
  readonly others: Readonly<Record<string, string>>;
}

/** What a spectator is shown besides. */
export interface DomainPicture extends DomainObservation {
  /** For each part of the goal, whether it holds. */
  readonly met: readonly boolean[];
  /** Steps that can be taken. */
  readonly steps: readonly string[];
}

export function observe(
  { machine, facts, time }: Simulation,
  rivals: readonly RivalTurn[],
  lens: Lens,
): DomainObservation {
  const { domain, problem } = machine.model;
  const isShown = (name: Value): boolean => typeof name === 'number' || lens.shows(name);
  const entries = Object.entries(facts.entries()).flatMap(([key, entry]) => {
    const { name, args } = parseKey(key);
    if (![name, ...args, entry === true ? name : entry].every(isShown)) return [];
    return [
      [
        writeUse(seenStep({ name, args }, lens)),
        typeof entry === 'string' ? lens.name(entry) : entry,
      ] as const,
    ];
  });
  return {
    objects: Object.fromEntries([
      ...typesOfObjects(machine).flatMap(([name, types]) =>
        lens.shows(name) ? [[lens.name(name), types] as const] : [],
      ),
      ...lens.ghosts.map(({ name }) => [name, ROOT_TYPE] as const),
    ]),
    facts: Object.fromEntries(entries),
    goal: sortedEntries(problem.goal).map(([, it]) =>
      it.replace(/(?<=[^(]\s)[^\s()]+/g, (word) => lens.name(word)),
    ),
    actions: Object.fromEntries(
      sortedEntries(domain.actions).map(([name, it]) => [name, it.parameters]),
    ),
    time,
    others: Object.fromEntries(
      rivals.map(({ agent, step }) => [lens.name(agent), writeStep(seenStep(step, lens))]),
    ),
  };
}

export function seenStep({ name, args }: Step, lens: Lens): Step {
  return { name, args: args.map((it) => (typeof it === 'string' ? lens.name(it) : it)) };
}

const typed = new WeakMap<Machine, readonly (readonly [string, string])[]>();

/** By type, then by name. */
export function typesOfObjects(
  machine: Machine,
): readonly (readonly [name: string, types: string])[] {
  const { universe, types } = machine;
  const names = types.map(({ name }) => name).sort();
  const objects =
    typed.get(machine) ??
    universe
      .objectsOf([ROOT_TYPE])
      .map(
        (name) =>
          [name, names.filter((it) => universe.isA(name, [it])).join(' ') || ROOT_TYPE] as const,
      )
      .sort((a, b) => (`${a[1]}\n${a[0]}` < `${b[1]}\n${b[0]}` ? -1 : 1));
  typed.set(machine, objects);
  return objects;
}

/** Objects have no place of their own, so each goes by its position in the observation. */
export function placeOf({ objects }: DomainObservation, name: string): Point | undefined {
  const index = Object.keys(objects).indexOf(name);
  return index < 0 ? undefined : [index, 0];
}
