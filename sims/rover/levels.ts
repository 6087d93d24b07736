/** Makes maps. The same rules and seed give the same map. */
import { sortedEntries } from '../../engine/base/json.ts';
import { Random } from '../../engine/base/random.ts';
import type { Point } from '../../engine/rules/lens.ts';
import type { RoverLevel } from './level.ts';
import { INITIALS, MAX_THINGS, type RoverRules } from './rulebook.ts';
import { distance, kindOf, type RoverState, type Thing } from './state.ts';

const TRIES = 200;
const GAP = 1.5;
/** A stranded astronaut's air lasts for the straight drive at top speed, and so many steps more. */
const AIR = { spare: 10, leastDistance: 8, plenty: 1000 };

export function makeLevel(rules: RoverRules, seed: number, level?: RoverLevel): RoverState {
  const dice = new Random(seed);
  const { at, heading, fuel, sensors } = level?.start ?? rules.layout.start;
  const things = sortedEntries(level?.things ?? rules.layout.placed).map(([id, it]) => ({
    id,
    ...it,
    isDone: false,
  }));
  const state: RoverState = {
    ...{ at, heading, fuel, sensors, things },
    ...{
      speed: 0,
      dose: 0,
      doseSoFar: 0,
      points: 0,
      steps: 0,
      verdict: undefined,
      raised: undefined,
    },
  };
  if (level) return state;
  const widestFirst = sortedEntries(rules.layout.scattered).sort(
    ([a], [b]) => kindOf(rules, { kind: b }).radius - kindOf(rules, { kind: a }).radius,
  );
  for (const [kind, count] of widestFirst)
    for (let made = 0; made < count; made++) scatter(state, rules, kind, dice);
  const [stranded] = sortedEntries(rules.kinds).find(([, { role }]) => role === 'astronaut') ?? [];
  if (stranded !== undefined && dice.chance(rules.layout.emergency)) {
    const astronaut = scatter(state, rules, stranded, dice, AIR.leastDistance);
    if (astronaut)
      astronaut.air = Math.ceil(distance(at, astronaut.at) / rules.rover.speed + AIR.spare);
  }
  return state;
}

/** Puts a new thing at a free place, at least `away` from the rover. On a crowded map it takes the last place tried. */
export function scatter(
  state: RoverState,
  rules: RoverRules,
  kind: string,
  dice: Random,
  away = GAP,
): Thing | undefined {
  if (state.things.length >= MAX_THINGS) return undefined;
  const { width, height } = rules.layout.field;
  const { role, radius } = kindOf(rules, { kind });
  const isFree = (at: Point): boolean =>
    distance(at, state.at) >= away + radius &&
    state.things.every(
      (it) =>
        distance(at, it.at) >=
        GAP + clearance(rules, kind, it.kind) + clearance(rules, it.kind, kind),
    );
  let at: Point = [0, 0];
  for (let tries = 0; tries < TRIES && (tries === 0 || !isFree(at)); tries++)
    at = [
      Math.round(10 * width * (dice.next() - 0.5)) / 10 + 0,
      Math.round(10 * height * (dice.next() - 0.5)) / 10 + 0,
    ];
  let serial = 1;
  while (state.things.some(({ id }) => id === `${INITIALS[role]}${serial}`)) serial++;
  const priority = role === 'target' ? dice.between(1, 3) : 1;
  const thing = {
    id: `${INITIALS[role]}${serial}`,
    kind,
    at,
    priority,
    air: AIR.plenty,
    isDone: false,
  };
  state.things.push(thing);
  return thing;
}

/** Things may lie in the outer part of a hazard's zone, but in no other. */
function clearance(rules: RoverRules, kind: string, other: string): number {
  const { role, radius } = kindOf(rules, { kind });
  return role === 'hazard' && kindOf(rules, { kind: other }).radius === 0
    ? radius / 8
    : role === 'hazard'
      ? radius / 2
      : radius;
}
