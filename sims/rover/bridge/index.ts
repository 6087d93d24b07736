import { own } from '../../../engine/base/json.ts';
import { clamp } from '../../../engine/base/numbers.ts';
import { shortNumber, spoken } from '../../../engine/base/text.ts';
import type { Embodiment } from '../../../engine/pug/embodiment.ts';
import { FULL, type RoverAction } from '../actions.ts';
import type { RoverObservation } from '../observation.ts';
import { ROVER, type RoverRules } from '../rulebook.ts';
import { adjustmentsFor } from './adjustments.ts';
import { odditiesIn } from './oddities.ts';
import { isMoreAwaited, KNOWLEDGE, perceive, SIGNATURE } from './percepts.ts';

const within = (value: number, least: number, most: number): number =>
  clamp(value || 0, least, most);
const WORDS = { x: 'position east', y: 'position north' };

export const BODY: Embodiment<RoverRules, RoverObservation, RoverAction> = {
  signature: SIGNATURE,
  knowledge: KNOWLEDGE,
  self: ROVER,
  tolerances: {
    x: 1e-4,
    y: 1e-4,
    heading: 1e-3,
    speed: 1e-4,
    fuel: 1e-6,
    dose: 1e-5,
    sensors: 0.5,
    done: 0.5,
    air: 0.5,
  },
  perceive,
  briefingIn: ({ briefing }) => briefing,
  actionOf: ({ verb, args: [power = 0, steer = 0] }) =>
    verb === 'drive'
      ? { verb, power: within(power, 0, FULL.power), steer: within(steer, -FULL.steer, FULL.steer) }
      : ({ verb } as RoverAction),
  commandOf: (action) => ({
    verb: action.verb,
    args: action.verb === 'drive' ? [action.power, action.steer] : [],
  }),
  idle: (observation, believed) => ({
    verb: isMoreAwaited(observation, believed) && observation.rover.sensors > 0 ? 'wait' : 'finish',
  }),
  giveUp: { verb: 'finish' },
  oddities: odditiesIn,
  adjustments: adjustmentsFor,
  tell({ id, attribute, expected, seen }) {
    const what = own(WORDS, attribute) ?? spoken(attribute);
    const gap = `${shortNumber(Math.abs(seen - expected))} ${seen > expected ? 'more' : 'less'}`;
    return `In one step, ${id === ROVER ? `my ${what}` : `the ${what} of ${id}`} came out ${gap} than I foretold.`;
  },
};
