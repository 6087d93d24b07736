/** Fixed maps. Those named after a slide of Langley's talk on PUG have its things and its outcome, in layouts of our own. */
import type { JsonObject } from '../../engine/base/json.ts';
import { INITIALS, ROLES } from './rulebook.ts';

export interface Scenario {
  readonly title: string;
  readonly start: JsonObject;
  readonly things: JsonObject;
}

/** Each thing is its place and then its priority, or for an astronaut the air. */
function scenario(
  title: string,
  start: { at: number[]; sensors: number; fuel?: number },
  things: Readonly<Record<string, readonly [x: number, y: number, more?: number]>>,
): Scenario {
  const entries = Object.entries(things).map(([id, [x, y, more]]) => {
    const kind = ROLES.find((role) => id.startsWith(INITIALS[role])) ?? '';
    return [
      id,
      {
        kind,
        at: [x, y],
        ...(more !== undefined && { [kind === 'astronaut' ? 'air' : 'priority']: more }),
      },
    ];
  });
  return {
    title,
    start: { heading: 0, fuel: 1, ...start },
    things: Object.fromEntries(entries) as JsonObject,
  };
}

export const SCENARIOS: Readonly<Record<string, Scenario>> = {
  'scenario-1': scenario(
    '1: the nearer target',
    { at: [0, 0], sensors: 1 },
    { T1: [4, 2], T2: [-6, -3] },
  ),
  'scenario-2': scenario(
    '2: the dearer target',
    { at: [0, 0], sensors: 1 },
    { T1: [4, 2], T2: [-5, -2, 2] },
  ),
  'scenario-4': scenario(
    '4: refuel first',
    { at: [-3, 0], sensors: 1, fuel: 0.2 },
    { T1: [-7, 3], T2: [7, -1, 3], F1: [1, 2] },
  ),
  'scenario-5': scenario(
    '5: a sample on the way',
    { at: [0, 0], sensors: 1 },
    { T1: [6, 1], T2: [-11, -5, 1.2], S1: [3, 2] },
  ),
  'scenario-8': scenario(
    '8: round the danger',
    { at: [-6, -2], sensors: 2 },
    { T1: [0, 3], T2: [6, -2], D1: [0, -2] },
  ),
  'scenario-10': scenario(
    '10: refuel twice',
    { at: [-4, -5], sensors: 2, fuel: 0.25 },
    { S1: [-2, -3], F1: [0, 0], T3: [14, -3, 4], T1: [-16, 4, 4], T2: [5, 6], D1: [5.3, 6.3] },
  ),
  motivating: scenario(
    'Five targets, three sensors',
    { at: [-10, -4], sensors: 3, fuel: 0.45 },
    {
      T1: [-3.6, 4.3, 2],
      D1: [-4.5, 4],
      T2: [-6, -4, 2],
      S1: [-3, -2.5],
      F1: [1, -3],
      T3: [5, -1, 2],
      S2: [7, 2],
      T4: [10, 4, 2],
      T5: [-11, 6],
    },
  ),
  ordinary: scenario(
    'Norms: an ordinary day',
    { at: [-8, 0], sensors: 2 },
    { B1: [-8, -0.5], P1: [0, 0.2], T1: [-3, 4], T2: [4, -4], A1: [7, 0, 1000] },
  ),
  emergency: scenario(
    'Norms: an emergency',
    { at: [-8, 0], sensors: 2 },
    { B1: [-8, -0.5], P1: [0, 0.2], T1: [-3, 4], T2: [4, -4], A1: [7, 0, 62] },
  ),
};
