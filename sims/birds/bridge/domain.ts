/** The planning domain. Its shots are imagined ones, and the planner chooses and orders them. */
import type { Operator } from '../../../engine/agents/bridge.ts';
import { charge } from '../../../engine/agents/model/operators.ts';
import {
  add,
  and,
  atom,
  change,
  fluent,
  forEvery,
  not,
  remove,
  signature,
  typed,
} from '../../../engine/pddl/build.ts';
import { TOTAL_COST, type Domain, type Effect } from '../../../engine/pddl/syntax.ts';

export const STANDING = 'standing';
/** What the world charges for a shot. */
export const SHOT_PRICE = 1;
const CONCESSION_PRICE = 4;

const [THING, SHOT] = [typed('?thing', 'thing'), typed('?shot', 'shot')];

function shooting(name: string, role: string, ...effects: Effect[]): Operator {
  const when = (relation: string, then: Effect): Effect => ({
    kind: 'when',
    condition: atom(relation, '?shot', '?other'),
    effects: [then],
  });
  return {
    name,
    parameters: [THING, SHOT],
    precondition: and(atom(role, '?shot', '?thing'), atom('ready', '?shot'), not(atom('done'))),
    effects: [
      charge(SHOT_PRICE),
      change('increase', fluent(TOTAL_COST), fluent('risk', '?shot')),
      ...effects,
      add(atom('fired')),
      forEvery(
        typed('?other', 'shot'),
        {
          kind: 'when',
          condition: not(atom('leads-to', '?shot', '?other')),
          effects: [remove(atom('ready', '?other'))],
        },
        when('leads-to', add(atom('ready', '?other'))),
      ),
      forEvery(typed('?other', 'thing'), when('destroys', add(atom('settled', '?other')))),
    ],
  };
}

const OPERATORS: readonly Operator[] = [
  shooting('hit', 'is-meant-to-destroy', remove(atom(STANDING, '?thing'))),
  shooting('prepare', 'is-meant-to-shift'),
  // Where no line destroys a target, a plan may leave it for a fresh look after the next shot.
  {
    name: 'leave',
    parameters: [THING],
    precondition: and(atom('fired'), atom('target', '?thing'), not(atom('settled', '?thing'))),
    effects: [charge(CONCESSION_PRICE), add(atom('done')), add(atom('settled', '?thing'))],
  },
];

/** Not among the imagined shots: its aim is found when its turn comes. */
export function smashing(kind: string): Operator {
  return {
    name: `smash-${kind}`,
    parameters: [typed('?thing', kind)],
    precondition: atom(STANDING, '?thing'),
    effects: [charge(SHOT_PRICE), remove(atom(STANDING, '?thing'))],
  };
}

export function domainWith(kinds: readonly string[]): Domain {
  return {
    name: 'birds',
    types: [
      typed('thing', 'object'),
      typed('shot', 'object'),
      ...kinds.map((kind) => typed(kind, 'thing')),
    ],
    constants: [],
    predicates: [
      ...['fired', 'done'].map((name) => signature(name)),
      ...[STANDING, 'target', 'settled'].map((name) => signature(name, THING)),
      ...['is-meant-to-destroy', 'is-meant-to-shift', 'destroys'].map((name) =>
        signature(name, SHOT, THING),
      ),
      signature('ready', SHOT),
      signature('leads-to', SHOT, typed('?next', 'shot')),
    ],
    functions: [signature(TOTAL_COST), signature('risk', SHOT)],
    actions: OPERATORS,
  };
}
