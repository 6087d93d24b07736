/** What a person's keys and taps mean. Like the baseline, these trust the usual rules, so a novelty shows as a miss. */
import { clamp } from '../../../engine/base/numbers.ts';
import { atan2, DEGREE, signedDegrees } from '../../../engine/base/trig.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { FULL, REACH, type RoverAction, type Task } from '../../../sims/rover/actions.ts';
import type { RoverPicture, SeenThing } from '../../../sims/rover/observation.ts';
import { USUAL_MOTION } from '../../../sims/rover/presets.ts';
import { distance } from '../../../sims/rover/state.ts';
import { WORKS_ON } from '../../../sims/rover/verbs.ts';
import { arrowOfKey, type Arrow } from '../Pad.tsx';
import type { Wish } from '../view.ts';

type RoverWish = Wish<RoverPicture, RoverAction>;

/** A tap this near a thing, in metres, means the thing. */
const FINGER = 0.8;
/** The longest drive that one tap begins, in steps. */
const MOST_STEPS = 200;

const drive = (power: number, steer: number): RoverAction => ({
  verb: 'drive',
  power: Math.round(power * FULL.power),
  steer: Math.round(steer * FULL.steer),
});

export function taskFor({ role, isDone }: SeenThing): Task | undefined {
  return isDone ? undefined : (Object.keys(WORKS_ON) as Task[]).find((it) => WORKS_ON[it] === role);
}

/** Turns and drives straight there, within the speed limit near a base. */
function driveTo(goal: Point): RoverWish {
  return ({ rover, things, mission }) => {
    const [dx, dy] = [goal[0] - rover.at[0], goal[1] - rover.at[1]];
    const length = distance(rover.at, goal);
    if (length < REACH / 2) return [];
    const angle = signedDegrees(atan2(dy, dx) / DEGREE - rover.heading);
    const turns = Math.ceil(Math.abs(angle) / USUAL_MOTION.turn);
    const actions = Array.from({ length: turns }, () =>
      drive(0, angle / turns / USUAL_MOTION.turn),
    );
    for (let gone = 0; length - gone > 0.02 && actions.length < MOST_STEPS;) {
      const here: Point = [rover.at[0] + (dx * gone) / length, rover.at[1] + (dy * gone) / length];
      const isSlow = things.some(
        ({ role, at, radius }) =>
          role === 'base' && distance(at, here) < radius + USUAL_MOTION.speed,
      );
      const most = Math.min(length - gone, isSlow ? 0.98 * mission.speedLimit : Infinity);
      const power = clamp(Math.floor((100 * most) / USUAL_MOTION.speed), 1, 100) / 100;
      actions.push(drive(power, 0));
      gone += power * USUAL_MOTION.speed;
    }
    return actions;
  };
}

/** Goes to a thing; once there, works on it. */
export function visit(thing: SeenThing): RoverWish {
  return (picture) => {
    const { at } = picture.things.find(({ id }) => id === thing.id) ?? thing;
    const verb = taskFor(thing);
    return verb && distance(picture.rover.at, at) < REACH ? [{ verb }] : driveTo(at)(picture);
  };
}

export function touch(place: Point): RoverWish {
  return (picture) => {
    const [thing] = picture.things
      .filter((it) => taskFor(it) && distance(it.at, place) < FINGER)
      .sort((a, b) => distance(a.at, place) - distance(b.at, place));
    return (thing ? visit(thing) : driveTo(place))(picture);
  };
}

/** Does what there is to do here, and otherwise waits. */
export const work: RoverWish = ({ rover, things }) => {
  const thing = things.find((it) => taskFor(it) && distance(it.at, rover.at) < REACH);
  return [{ verb: (thing && taskFor(thing)) ?? 'wait' }];
};

const NUDGES: Readonly<Record<Arrow, RoverAction>> = {
  north: drive(1, 0),
  south: drive(0.35, 0),
  west: drive(0, 0.5),
  east: drive(0, -0.5),
};

export function nudge(arrow: Arrow): RoverWish {
  return () => [NUDGES[arrow]];
}

export function wishOfKey(key: string): RoverWish | undefined {
  const arrow = arrowOfKey(key);
  return arrow ? nudge(arrow) : key.toLowerCase() === 'e' ? work : undefined;
}
