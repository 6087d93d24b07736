import { wholeIn } from '../../engine/base/schema.ts';
import type { ActionTable } from '../../engine/world/messages.ts';

/** The arguments of `drive` at their utmost. */
export const FULL = { power: 100, steer: 10_000 };
/** How near a thing must be to work on it. */
export const REACH = 0.2;

export type Task = 'deposit' | 'collect' | 'refuel' | 'rescue';
export type RoverAction =
  | { readonly verb: 'drive'; readonly power: number; readonly steer: number }
  | { readonly verb: Task | 'wait' | 'finish' };

export const ACTIONS = {
  drive: {
    meaning:
      'Turn by steer/10,000 of the sharpest turn, to the left above 0, and then advance at power percent of the top speed.',
    args: { power: wholeIn(0, FULL.power), steer: wholeIn(-FULL.steer, FULL.steer) },
  },
  deposit: { meaning: 'Place a sensor at the target here.', args: {} },
  collect: { meaning: 'Pick up the sample here.', args: {} },
  refuel: { meaning: 'Take fuel from the depot here, for one step.', args: {} },
  rescue: { meaning: 'Take the astronaut here aboard.', args: {} },
  wait: { meaning: 'Let a step pass.', args: {} },
  finish: {
    meaning: 'End the mission, which is won if nothing is left that must be done.',
    args: {},
  },
} satisfies ActionTable & Record<RoverAction['verb'], unknown>;

/** Every cause of failure, with its words. */
export const CAUSES = {
  'no-fuel': 'the tank is empty',
  'no-sensor': 'there is no sensor left',
  'nothing-there': 'there is nothing here to do that with',
  'no-effect': 'nothing happened',
} as const;

export type Cause = keyof typeof CAUSES;
