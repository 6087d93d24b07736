/** What an observation shows that the known rules do not lead to. */
import type { Kind, Oddity, Sight } from '../../../engine/agents/bridge.ts';
import { canonicalJson, own } from '../../../engine/base/json.ts';
import { listInWords, spoken } from '../../../engine/base/text.ts';
import { numberInWords } from '../../../engine/pddl/write.ts';
import type { Entry } from '../../../engine/tsal/facts.ts';
import { writeUse } from '../../../engine/tsal/formulas.ts';
import type { Machine } from '../../../engine/tsal/machine.ts';
import { placeOf, typesOfObjects, type DomainObservation } from '../observation.ts';
import { symbolOf } from './believed.ts';
import type { Difference } from './outcomes.ts';

export const ACTION = 'action';
const MOST_NAMED = 3;

export function sightsIn(
  normal: Machine,
  observation: DomainObservation,
  symbols: readonly Kind[],
): Sight[] {
  const sight = (status: Sight['status'], it: Kind, text: string): Sight => ({
    ...it,
    status,
    text,
    signature: it.kind,
    places: [],
  });
  const usual = Object.fromEntries(
    Object.entries(normal.model.domain.actions).map(([name, it]) => [name, it.parameters]),
  );
  const actions = (
    status: Sight['status'],
    these: Record<string, string>,
    those: Record<string, string>,
  ): Sight[] =>
    Object.keys(these).flatMap((kind) =>
      own(those, kind) === these[kind]
        ? []
        : sight(status, { category: ACTION, kind }, `the action “${spoken(kind)}”`),
    );
  return [
    ...symbols.map((it) => sight('new', it, `the ${it.category} “${symbolOf(it).name}”`)),
    ...actions('new', observation.actions, usual),
    ...actions('missing', usual, observation.actions),
  ];
}

/** Of the objects and of the goal. */
export function castOddities(normal: Machine, observation: DomainObservation): Oddity[] {
  const [usual, { objects, goal }] = [Object.fromEntries(typesOfObjects(normal)), observation];
  const oddities = [...new Set([...Object.keys(usual), ...Object.keys(objects)])].flatMap(
    (name): Oddity[] => {
      const [was, is] = [own(usual, name), own(objects, name)];
      const text =
        is === undefined
          ? `Something is missing: ${name}.`
          : was === undefined
            ? `I see something new: ${name}.`
            : `The types of ${name} are now: ${is}.`;
      return was === is
        ? []
        : [
            {
              kind: is ? 'unknown-thing' : 'missing-thing',
              key: `object ${name} ${is}`,
              text,
              places: placesOf([name], observation),
            },
          ];
    },
  );
  if (
    canonicalJson(goal.toSorted()) ===
    canonicalJson(Object.values(normal.model.problem.goal).sort())
  )
    return oddities;
  return [
    ...oddities,
    {
      kind: 'unusual-start',
      key: `goal ${goal.join()}`,
      text: 'The goal is not the usual one.',
      places: [],
    },
  ];
}

export function unmet(
  kind: Oddity['kind'],
  differences: readonly Difference[],
  observation: DomainObservation,
): Oddity[] {
  if (differences.length === 0) return [];
  const shown = (it: Entry | undefined): string =>
    typeof it === 'number' ? numberInWords(it) : String(it ?? 'undefined');
  const parts = differences.slice(0, MOST_NAMED).map(({ here, there, ...use }) => {
    if (here === true || there === true) return `${writeUse(use)} ${here ? '' : 'not '}to hold`;
    return `${writeUse(use)} to be ${shown(here)}, not ${shown(there)}`;
  });
  const text = `${kind === 'unusual-start' ? 'At the start' : 'By now'} I expected ${listInWords(parts)}.`;
  const key = `${kind} ${[...new Set(differences.map(({ name }) => name))].join()}`;
  return [
    {
      kind,
      key,
      text,
      places: placesOf(
        differences.flatMap(({ args }) => args.map(String)),
        observation,
      ),
    },
  ];
}

function placesOf(names: readonly string[], observation: DomainObservation): Oddity['places'] {
  return names.map((it) => placeOf(observation, it)).filter((it) => it !== undefined);
}
