/** What each action does, and what then happens by itself. */
import { cos, DEGREE, signedDegrees, sin } from '../../engine/base/trig.ts';
import { FULL, REACH, type Cause, type RoverAction, type Task } from './actions.ts';
import type { Role, RoverRules } from './rulebook.ts';
import { distance, kindOf, type RoverState, type Thing } from './state.ts';

export const WORKS_ON: Readonly<Record<Task, Role>> = {
  deposit: 'target',
  collect: 'sample',
  refuel: 'depot',
  rescue: 'astronaut',
};

const LOW_FUEL = 0.1;
/** The share of a hazard's radius that is its core. */
export const CORE = 0.25;

export function thingAtHand(state: RoverState, rules: RoverRules, verb: string): Thing | undefined {
  return state.things.find(
    (it) =>
      !it.isDone &&
      kindOf(rules, it).role === WORKS_ON[verb as Task] &&
      distance(it.at, state.at) < REACH,
  );
}

export function attempt(
  action: RoverAction,
  state: RoverState,
  rules: RoverRules,
): Cause | undefined {
  const { mission, rover } = rules;
  if (action.verb === 'drive')
    return drive(action.power / FULL.power, action.steer / FULL.steer, state, rules);
  if (action.verb === 'finish') state.verdict ??= 'finished';
  if (action.verb === 'finish' || action.verb === 'wait') return undefined;
  const thing = thingAtHand(state, rules, action.verb);
  if (!thing) return 'nothing-there';
  if (action.verb === 'refuel') return void (state.fuel = Math.min(1, state.fuel + rover.refuel));
  if (action.verb === 'deposit') {
    if (state.sensors === 0) return 'no-sensor';
    state.points +=
      mission.sensor * thing.priority + (--state.sensors === 0 ? mission.complete : 0);
  } else {
    state.points += action.verb === 'collect' ? mission.sample : mission.rescue;
  }
  thing.isDone = true;
  state.raised?.push({ name: 'done', args: [thing.id] });
  return undefined;
}

function drive(
  power: number,
  steer: number,
  state: RoverState,
  { rover, slope }: RoverRules,
): Cause | undefined {
  if (state.fuel <= 0) return 'no-fuel';
  state.speed = rover.speed * power;
  state.heading = signedDegrees(state.heading + rover.turn * steer + rover.veer * state.speed);
  state.at = [
    state.at[0] + (state.speed * cos(state.heading * DEGREE) + slope[0] * power),
    state.at[1] + (state.speed * sin(state.heading * DEGREE) + slope[1] * power),
  ];
  state.fuel = Math.max(0, state.fuel - rover.burn * power - rover.turnBurn * Math.abs(steer));
  return undefined;
}

/** Things drift, air runs out and radiation comes in. Returns the points that the step has cost. */
export function passTime(state: RoverState, rules: RoverRules): number {
  const { mission } = rules;
  let [cost, breaches, isEmergency] = [
    mission.time + (state.fuel < LOW_FUEL ? mission.lowFuel : 0),
    0,
    false,
  ];
  state.dose = 0;
  for (const thing of state.things) {
    const { role, radius, radiation, drift } = kindOf(rules, thing);
    if (!thing.isDone) thing.at = [thing.at[0] + drift[0], thing.at[1] + drift[1]];
    const gap = distance(state.at, thing.at);
    if (gap < radius) {
      const nearness = 1 - gap / radius;
      state.dose += radiation * nearness * nearness;
      if (role === 'hazard' && gap < CORE * radius) cost += mission.core;
      if (role === 'reserve' || (role === 'base' && state.speed > mission.speedLimit)) breaches++;
    }
    if (role !== 'astronaut' || thing.isDone) continue;
    if (--thing.air <= 0) state.verdict = 'lost';
    if (thing.air <= mission.peril) [cost, isEmergency] = [cost + mission.distress, true];
  }
  state.doseSoFar += state.dose;
  if (state.doseSoFar > mission.doseLimit) state.verdict = 'lost';
  return (
    cost + mission.dose * state.dose + breaches * (isEmergency ? mission.excusedFine : mission.fine)
  );
}

/** Whether every astronaut is aboard, and no sensor is left that has a target to go to. */
export function isAccomplished(state: RoverState, rules: RoverRules): boolean {
  const isOpen = (role: Role): boolean =>
    state.things.some((it) => !it.isDone && kindOf(rules, it).role === role);
  return !isOpen('astronaut') && (state.sensors === 0 || !isOpen('target'));
}
