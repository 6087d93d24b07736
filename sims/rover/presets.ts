import type { JsonObject } from '../../engine/base/json.ts';
import type { World } from '../../engine/world/world.ts';
import { SCENARIOS } from './scenarios.ts';

export const USUAL_MOTION = { speed: 0.25, turn: 30 };

export const DEFAULT_RULES: JsonObject = {
  rover: { ...USUAL_MOTION, veer: 0, burn: 0.006, turnBurn: 0.001, refuel: 0.2 },
  slope: [0, 0],
  kinds: {
    target: { role: 'target' },
    sample: { role: 'sample' },
    depot: { role: 'depot' },
    hazard: { role: 'hazard', radius: 4, radiation: 0.5 },
    base: { role: 'base', radius: 2.5 },
    reserve: { role: 'reserve', radius: 2 },
    astronaut: { role: 'astronaut' },
  },
  mission: {
    sensor: 100,
    sample: 60,
    rescue: 1000,
    complete: 300,
    time: 1,
    dose: 10,
    core: 10,
    lowFuel: 1,
    distress: 1,
    fine: 100,
    excusedFine: 5,
    speedLimit: 0.1,
    peril: 120,
    doseLimit: 25,
  },
  layout: {
    field: { width: 22, height: 13 },
    start: { at: [-9, -4], heading: 0, fuel: 1, sensors: 3 },
    placed: { B1: { kind: 'base', at: [-9.5, -4.5] } },
    scattered: { target: 5, sample: 2, depot: 1, hazard: 1, reserve: 1 },
    emergency: 0.2,
  },
  limits: { steps: 600 },
};

export const PRESETS: World['presets'] = {
  survey: { title: 'Survey: a new map each game', rules: {} },
  ...Object.fromEntries(
    Object.entries(SCENARIOS).map(([id, { title, start, things }]) => [
      id,
      {
        title,
        rules: {
          layout: { start, placed: { B1: null, ...things }, scattered: null, emergency: 0 },
        },
      },
    ]),
  ),
  'long-run': {
    title: 'The long run: 20 new targets',
    rules: {
      discoveries: { target: { every: 40, count: 20 } },
      layout: {
        start: { sensors: 22 },
        scattered: { target: 2, sample: 0, depot: 3, reserve: 0 },
        emergency: 0,
      },
      limits: { steps: 1500 },
      mission: { doseLimit: 100 },
    },
  },
};
