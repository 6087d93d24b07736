/** The planner as agents call it. All of them share these budgets, so they are fair yardsticks. */
import type { Pace } from '../../base/pace.ts';
import { callOf, TOTAL_COST, type Call, type Task } from '../../pddl/syntax.ts';
import { State } from '../../pddl/state.ts';
import { findPlan } from '../../planner/plan.ts';
import type { Operator } from '../bridge.ts';
import type { Search } from '../journal.ts';
import { focus } from './focus.ts';
import { operatorIn } from './operators.ts';

export interface Plan {
  readonly steps: readonly Call[];
  readonly cost: number;
  readonly search?: Search;
}

export const EXPANSIONS = { mission: 5000, experiment: 500 } as const;
/** How many objects that are alike the planner is shown: first a few, and failing that many. */
const BREADTHS = [6, 60];

/** The expansions of one game. Each search is charged a fee as well, for its grounding. */
const ALLOWANCE = { aGame: 200_000, fee: 100 };

export class Planner {
  /** What the search was last shown. */
  lastTask: Task | undefined;
  private allowance = ALLOWANCE.aGame;

  constructor(private readonly pace?: Pace) {}

  get isSpent(): boolean {
    return this.allowance <= 0;
  }

  startGame(): void {
    this.allowance = ALLOWANCE.aGame;
  }

  /** `pinned` objects are shown to the search, however many like them there are. */
  async plan(
    task: Task,
    expansions: number,
    pinned?: readonly string[],
  ): Promise<Plan | undefined> {
    for (const breadth of BREADTHS) {
      const focused = focus(task, breadth, pinned);
      this.lastTask = focused.task;
      const costs: number[] = [];
      const result = await findPlan(focused.task, {
        expansions,
        mode: 'quick',
        pace: this.pace,
        onPlan: ({ steps, value }) => costs.push(value ?? steps.length),
      });
      this.allowance -= ALLOWANCE.fee + result.expansions;
      const { status, steps, cost } = result;
      if (status === 'solved') return { steps, cost, search: { states: result.expansions, costs } };
      if (focused.isWhole) break;
    }
    return undefined;
  }
}

/** The task as it would stand after some steps. */
export function taskAfter(task: Task, steps: readonly Call[]): Task {
  const { facts, values } = steps.reduce(
    (state, { name, args }) => state.after(operatorIn(task.domain, name) as Operator, args),
    State.initial(task),
  );
  const problem = {
    ...task.problem,
    facts: [...facts].map(callOf),
    values: [...values].flatMap(([key, value]) =>
      key === TOTAL_COST ? [] : { ...callOf(key), value },
    ),
  };
  return { domain: task.domain, problem };
}
