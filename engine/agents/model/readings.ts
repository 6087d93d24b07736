import { callOf, keyOf } from '../../pddl/syntax.ts';
import type { Operator } from '../bridge.ts';
import type { Moment } from './moment.ts';

/** By lifted key: the facts that hold of a step's arguments, and the values that they have. */
export type Readings = Readonly<Record<string, true | number>>;

export function readingsOf(
  { parameters }: Operator,
  args: readonly string[],
  { state, task }: Moment,
  watched: ReadonlySet<string>,
): Readings {
  const readings: Record<string, true | number> = {};
  const liftings = (term: string): string[] => [
    ...parameters.flatMap(({ name }, index) => (args[index] === term ? name : [])),
    ...(task.domain.constants.some(({ name }) => name === term) ? [term] : []),
  ];
  const read = (key: string, reading: true | number): void => {
    const { name, args: terms } = callOf(key);
    if (!watched.has(name)) return;
    const lists = terms.reduce<string[][]>(
      (heads, term) => heads.flatMap((head) => liftings(term).map((it) => [...head, it])),
      [[]],
    );
    for (const list of lists) readings[keyOf({ name, args: list })] = reading;
  };
  for (const key of state.facts) read(key, true);
  for (const [key, value] of state.values) read(key, value);
  return readings;
}
