/** An observation as objects with attributes, which is what the rover's knowledge speaks of. */
import { own } from '../../../engine/base/json.ts';
import type { Percept, Signature } from '../../../engine/pug/syntax.ts';
import type { RoverObservation, SeenThing } from '../observation.ts';
import { ROLES, ROVER, type Kind, type Mission, type RoverRules } from '../rulebook.ts';
import text from './knowledge.pug?raw';

export const KNOWLEDGE: string = text;

const OF_THINGS = [
  'x',
  'y',
  'radius',
  'priority',
  'done',
  'air',
  'radiation',
  'drift-x',
  'drift-y',
];
const OF_MISSION: readonly (keyof Mission)[] = [
  ...([
    'sensor',
    'sample',
    'rescue',
    'complete',
    'time',
    'dose',
    'core',
    'lowFuel',
    'distress',
  ] as const),
  ...(['fine', 'excusedFine', 'speedLimit', 'peril', 'doseLimit'] as const),
];
const OF_ROVER = ['speed', 'turn', 'veer', 'burn', 'turnBurn', 'refuel'] as const;

export const SIGNATURE: Signature = {
  types: {
    rover: ['x', 'y', 'heading', 'fuel', 'sensors', 'speed', 'dose', 'dose-so-far'],
    ...Object.fromEntries(['thing', 'zone', ...ROLES].map((it) => [it, OF_THINGS])),
  },
  constants: [
    ...OF_ROVER.map((it) => `rover.${it}`),
    'slope.x',
    'slope.y',
    'discoveries.awaited',
    ...OF_MISSION.map((it) => `mission.${it}`),
  ],
  verbs: { drive: 2, deposit: 0, collect: 0, refuel: 0, rescue: 0, wait: 0, finish: 0 },
};

/** What is not known of a kind is taken from the usual kind with its role, which has the role's name. */
export function hiddenOf(
  { kind, role }: SeenThing,
  { kinds }: RoverRules,
): Pick<Kind, 'radiation' | 'drift'> {
  const { radiation = 0, drift = [0, 0] } = { ...own(kinds, role), ...own(kinds, kind) };
  return { radiation, drift };
}

/** Whether the rules promise that more things will turn up. */
export function isMoreAwaited({ steps }: RoverObservation, { discoveries }: RoverRules): boolean {
  return Object.values(discoveries).some(({ every, count }) => steps < every * count);
}

export function perceive(observation: RoverObservation, believed: RoverRules): Percept {
  const { rover, things, mission } = observation;
  const { at, heading, fuel, sensors, speed, dose, doseSoFar } = rover;
  const constants: Record<string, number> = {
    'slope.x': believed.slope[0],
    'slope.y': believed.slope[1],
    'discoveries.awaited': Number(isMoreAwaited(observation, believed)),
  };
  for (const key of OF_ROVER) constants[`rover.${key}`] = believed.rover[key];
  for (const key of OF_MISSION) constants[`mission.${key}`] = mission[key];
  return {
    constants,
    objects: [
      {
        id: ROVER,
        types: ['rover'],
        attributes: {
          x: at[0],
          y: at[1],
          heading,
          fuel,
          sensors,
          speed,
          dose,
          'dose-so-far': doseSoFar,
        },
      },
      ...things.map((thing) => {
        const { id, role, radius, priority, air, isDone } = thing;
        const { radiation, drift } = hiddenOf(thing, believed);
        return {
          id,
          types: radius > 0 ? ['thing', role, 'zone'] : ['thing', role],
          attributes: {
            x: thing.at[0],
            y: thing.at[1],
            radius,
            priority,
            done: Number(isDone),
            air,
            radiation,
            'drift-x': drift[0],
            'drift-y': drift[1],
          },
        };
      }),
    ],
  };
}
