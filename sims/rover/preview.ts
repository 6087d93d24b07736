/** What the rover would plan on a map, with no game. */
import { atOnce } from '../../engine/base/pace.ts';
import { accountOf, type PlanEvent } from '../../engine/pug/account.ts';
import { deliberate } from '../../engine/pug/deliberate.ts';
import type { Belief } from '../../engine/pug/inference.ts';
import { justify, type Justification } from '../../engine/pug/justify.ts';
import { Model } from '../../engine/pug/model.ts';
import { parseKnowledge } from '../../engine/pug/read.ts';
import { KNOWLEDGE, perceive, SIGNATURE } from './bridge/percepts.ts';
import type { RoverLevel } from './level.ts';
import { sightOf } from './observation.ts';
import { ROVER, type RoverRules } from './rulebook.ts';

export interface Preview {
  readonly plan: PlanEvent;
  readonly justification: Justification | undefined;
  readonly beliefs: readonly Belief[];
  /** The names of the goal rules. */
  readonly goals: readonly string[];
  /** The objects that the plan visits. */
  readonly order: readonly string[];
}

/** A glance is a short search. It is meant to keep up with a drag. */
export const GLANCE_NODES = 50;

/** With the `order` of an earlier plan, only a glance that starts from it. Throws an `InputError` for faulty knowledge. */
export function previewOf(
  level: RoverLevel,
  rules: RoverRules,
  order?: readonly string[],
): Preview {
  const knowledge = parseKnowledge(level.knowledge ?? KNOWLEDGE, SIGNATURE);
  const percept = perceive(sightOf(level, rules), rules);
  const model = new Model(knowledge, percept, level.weights);
  const state = model.stateOf(percept);
  const options = order && { order, nodes: GLANCE_NODES };
  const { course, found } = atOnce(deliberate({ model, state }, options));
  return {
    plan: accountOf(course, found, ROVER),
    justification: atOnce(justify(course, found, options ?? {})),
    beliefs: model.inference.beliefs(state),
    goals: knowledge.goals.map(({ name }) => name),
    order: course.legs.map(({ focus }) => focus),
  };
}
