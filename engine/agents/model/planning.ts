/** The planner as agents call it. All of them share these budgets, so they are fair yardsticks. */
import type { Pace } from '../../base/pace.ts';
import { callOf, TOTAL_COST, type Call, type Task } from '../../pddl/syntax.ts';
import { State } from '../../pddl/state.ts';
import { findPlan, type PlanOptions, type PlanResult } from '../../planner/plan.ts';
import type { Operator } from '../bridge.ts';
import type { Search } from '../journal.ts';
import { focus } from './focus.ts';
import { isGiven, withNature, type GivenDomain } from './given.ts';
import { operatorIn } from './operators.ts';

export interface Plan {
  readonly steps: readonly Call[];
  readonly cost: number;
  readonly search?: Search;
}

/** In a given domain, a mission that the usual search does not settle gets a `dig`, until one of those fails too. */
export const EXPANSIONS = { mission: 5000, experiment: 500, dig: 100_000 } as const;
/** How many objects that are alike the planner is shown: first a few, and failing that many. */
const BREADTHS = [6, 60];

const MOST_BINDINGS = 5_000_000;

/** The expansions of one game. Each search is charged a fee as well, for its grounding. */
const ALLOWANCE = { aGame: 200_000, fee: 100 };

export class Planner {
  /** What the search was last shown. */
  lastTask: Task | undefined;
  private allowance = ALLOWANCE.aGame;
  private mayDig = true;

  constructor(private readonly pace?: Pace) {}

  get isSpent(): boolean {
    return this.allowance <= 0;
  }

  startGame(): void {
    this.allowance = ALLOWANCE.aGame;
    this.mayDig = true;
  }

  /** `pinned` objects are shown to the search, however many like them there are. */
  async plan(
    task: Task,
    expansions: number,
    pinned?: readonly string[],
  ): Promise<Plan | undefined> {
    if (isGiven(task.domain)) return this.planGiven(task.domain, task, expansions);
    for (const breadth of BREADTHS) {
      const focused = focus(task, breadth, pinned);
      const { plan } = await this.search(focused.task, expansions, 'quick');
      if (plan || focused.isWhole) return plan;
    }
    return undefined;
  }

  private async planGiven(
    domain: GivenDomain,
    task: Task,
    expansions: number,
  ): Promise<Plan | undefined> {
    const whole = withNature(domain, task);
    const { status, operators, ...first } = await this.search(whole, expansions, 'quick');
    let { plan } = first;
    if (operators === undefined) this.allowance = 0;
    if (status === 'out-of-time' && expansions === EXPANSIONS.mission && this.mayDig && operators) {
      const deeper = await this.search(whole, EXPANSIONS.dig, 'first');
      ({ plan } = deeper);
      this.mayDig = deeper.status !== 'out-of-time';
    }
    return plan && { ...plan, steps: plan.steps.filter(({ name }) => operatorIn(domain, name)) };
  }

  private async search(
    task: Task,
    expansions: number,
    mode: 'quick' | 'first',
  ): Promise<Pick<PlanResult, 'status' | 'operators'> & { plan?: Plan }> {
    const costs: number[] = [];
    const onPlan: PlanOptions['onPlan'] = ({ steps, value }) => costs.push(value ?? steps.length);
    this.lastTask = task;
    const {
      status,
      steps,
      cost,
      operators,
      expansions: states,
    } = await findPlan(task, {
      expansions,
      bindings: MOST_BINDINGS,
      mode,
      isLenient: true,
      pace: this.pace,
      onPlan,
    });
    this.allowance -= ALLOWANCE.fee + (mode === 'quick' ? states : 0);
    return {
      status,
      operators,
      ...(status === 'solved' && { plan: { steps, cost, search: { states, costs } } }),
    };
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
