import { own } from '../../engine/base/json.ts';
import { hypot } from '../../engine/base/trig.ts';
import type { Call } from '../../engine/pddl/syntax.ts';
import type { Point } from '../../engine/rules/lens.ts';
import type { Kind, RoverRules } from './rulebook.ts';

export interface Thing {
  readonly id: string;
  readonly kind: string;
  at: Point;
  priority: number;
  air: number;
  /** A target has its sensor, a sample is collected, an astronaut is aboard. */
  isDone: boolean;
}

export interface RoverState {
  at: Point;
  heading: number;
  fuel: number;
  sensors: number;
  /** How far the last step drove it, and the radiation that it took in. */
  speed: number;
  dose: number;
  doseSoFar: number;
  points: number;
  steps: number;
  things: Thing[];
  verdict: 'finished' | 'won' | 'lost' | undefined;
  /** World events that `events` rules have yet to hear of; undefined where there are no such rules. */
  raised: Call[] | undefined;
}

/** What a thing is taken for once the rules have lost its kind. */
const INERT: Kind = { role: 'hazard', radius: 0, radiation: 0, drift: [0, 0] };

export function kindOf({ kinds }: RoverRules, { kind }: Pick<Thing, 'kind'>): Kind {
  return own(kinds, kind) ?? INERT;
}

export function distance(a: Point, b: Point): number {
  return hypot(b[0] - a[0], b[1] - a[1]);
}
