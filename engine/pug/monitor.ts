/** Compares each step of a course with what was expected of it. */
import type { SurpriseKind } from '../agents/journal.ts';
import type { Surprise } from '../agents/surprise.ts';
import { shortNumber } from '../base/text.ts';
import type { Point } from '../rules/lens.ts';
import type { Beat, Course } from './course.ts';
import type { Goal, Model } from './model.ts';
import type { State } from './terms.ts';

export type Lapse = Surprise & {
  readonly kind: Extract<
    SurpriseKind,
    'unmet-conditions' | 'missing-results' | 'unexpected-utility' | 'unexpected-goals'
  >;
};

/** A state, with the model that it belongs to. */
export interface View {
  readonly model: Model;
  readonly state: State;
}

export function placeIn({ model: { inference }, state }: View, id: string): Point[] {
  const { attributes = {} } = inference.percept.objects.find((it) => it.id === id) ?? {};
  const [x, y] = ['x', 'y'].map((it) => state[inference.slotOf(id, it) ?? -1] ?? attributes[it]);
  return x === undefined || y === undefined ? [] : [[x, y]];
}

export class Monitor {
  /** The index of the next beat. */
  at = 0;
  /** By goal: how much more the operator under way has brought than it should have. */
  private surplus = new Map<string, number>();

  constructor(
    readonly course: Course,
    private readonly self: string,
  ) {}

  get beat(): Beat | undefined {
    return this.course.beats[this.at];
  }

  /** To be called after each beat, with what was then seen. Gives the first of the four anomalies that it finds. */
  check(seen: View): Lapse | undefined {
    const beat = this.course.beats[this.at++] as Beat;
    const expected = { model: this.course.model, state: beat.state };
    const lapse =
      checkGoals(expected, seen) ??
      this.checkResults(beat, expected, seen) ??
      this.checkConditions(expected, seen) ??
      this.checkUtility(beat, seen);
    if (beat.isLast) this.surplus = new Map();
    return lapse;
  }

  private checkResults({ operator, isLast }: Beat, expected: View, seen: View): Lapse | undefined {
    const isDone = Boolean(seen.model.operator(operator.focus, operator.key)?.isDone(seen.state));
    if (isDone === isLast) return undefined;
    return {
      kind: 'missing-results',
      text: `I set out to ${operator.says}, and ${isDone ? 'am done sooner than I expected' : 'should be done by now, but am not'}.`,
      expected: 'here',
      places: placeIn(expected, this.self),
    };
  }

  private checkConditions(expected: View, seen: View): Lapse | undefined {
    const { operator } = this.beat ?? {};
    if (!operator || seen.model.operator(operator.focus, operator.key)?.applies(seen.state))
      return undefined;
    return {
      kind: 'unmet-conditions',
      text: `I should now be able to ${operator.says}, but its conditions do not hold.`,
      expected: 'here',
      places: placeIn(expected, this.self),
    };
  }

  /** Achievements are left to the check of results. */
  private checkUtility({ gains }: Beat, seen: View): Lapse | undefined {
    const { surplus } = this;
    const count = ({ says, flag }: Goal, gain: number): void => {
      if (!flag) surplus.set(says, (surplus.get(says) ?? 0) + gain);
    };
    seen.model.reap(seen.state.slice(), count);
    for (const [goal, gain] of gains) count(goal, -gain);
    const total = [...surplus.values()].reduce((sum, it) => sum + it, 0);
    if (Math.abs(total) <= seen.model.knowledge.limits.tolerance) return undefined;
    const [[says] = ['']] = [...surplus].sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
    return {
      kind: 'unexpected-utility',
      text: `I am doing ${shortNumber(Math.abs(total))} ${total < 0 ? 'worse' : 'better'} than I expected, on the goal to ${says}.`,
      places: placeIn(seen, this.self),
    };
  }
}

/** An achievement whose utility has changed counts as another goal. */
export function checkGoals(expected: View, seen: View): Lapse | undefined {
  const activeIn = ({ model, state }: View): Map<string, Goal> =>
    new Map(
      model.goals
        .filter(({ isActive }) => isActive(state))
        .map((goal) => [`${goal.key} ${goal.flag ? goal.factor * goal.utility(state) : ''}`, goal]),
    );
  const [before, now] = [activeIn(expected), activeIn(seen)];
  const [, added] = [...now].find(([key]) => !before.has(key)) ?? [];
  const [, lost] = [...before].find(([key]) => !now.has(key)) ?? [];
  const goal = added ?? lost;
  if (!goal) return undefined;
  const what =
    added?.key === lost?.key
      ? 'A goal has changed its worth'
      : added
        ? 'I have a new goal'
        : 'A goal is gone';
  return {
    kind: 'unexpected-goals',
    text: `${what}: to ${goal.says}.`,
    places: placeIn(added ? seen : expected, goal.objects[0] ?? ''),
  };
}
