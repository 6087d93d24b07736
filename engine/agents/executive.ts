import { capitalise, listInWords, wholeNumber } from '../base/text.ts';
import { bindingOf, State } from '../pddl/state.ts';
import { callOf, keyOf, type ActionSchema, type Call, type Task } from '../pddl/syntax.ts';
import { firstUnmet } from '../pddl/validate.ts';
import { writeCall } from '../pddl/write.ts';
import type { ActionResult } from '../world/messages.ts';
import type { Bridge } from './bridge.ts';
import { changesBetween, changesNotIn, type Changes } from './changes.ts';
import type { JournalEvent } from './journal.ts';
import { placesOf, type Surprise } from './surprise.ts';

/** One observation, with the model that the agent makes of it. */
export class Moment<Observation> {
  readonly state: State;

  constructor(
    readonly observation: Observation,
    readonly task: Task,
  ) {
    this.state = State.initial(task);
  }

  operator({ name }: Call): ActionSchema | undefined {
    return this.task.domain.actions.find((action) => action.name === name);
  }
}

/** What came of an action. */
export interface Finding {
  /** A step whose action succeeded, with or without surprises. */
  readonly done?: Call;
  readonly surprise?: Surprise;
}

const MOST_ACTIONS_A_STEP = 8;
const MOST_CHANGES_NAMED = 4;
const COST_TOLERANCE = 1e-6;

/** Runs a plan: asserts each step's precondition, and compares each result with the expected one. */
export class Executive<Observation, Act> {
  private plan: readonly Call[] | undefined;
  private index = 0;
  private actionsTaken = 0;

  constructor(
    private readonly bridge: Bridge<Observation, Act>,
    private readonly record: (event: JournalEvent) => void,
  ) {}

  /** Undefined where there is no plan or it has been carried out. */
  get step(): Call | undefined {
    return this.plan?.[this.index];
  }

  adopt(plan: readonly Call[], { task }: Moment<Observation>): void {
    const { words } = this.bridge;
    this.plan = plan;
    this.index = this.actionsTaken = 0;
    this.record({
      type: 'plan',
      goal: capitalise(words.condition(task.problem.goal)),
      steps: plan.map((step) => ({
        call: writeCall(step),
        text: capitalise(words.step(step)),
        places: placesOf(step, words),
      })),
    });
  }

  drop(): void {
    if (this.step) this.record({ type: 'plan-dropped' });
    this.plan = undefined;
  }

  /** The assertion before a step. Returns the surprise if the step cannot go ahead. */
  assert(step: Call, now: Moment<Observation>): Surprise | undefined {
    const { words } = this.bridge;
    if (this.actionsTaken >= MOST_ACTIONS_A_STEP) {
      return this.surprise('action-failed', step, `I cannot get ready to ${words.step(step)}.`);
    }
    const operator = now.operator(step);
    const unmet =
      operator && firstUnmet(operator.precondition, now.state, bindingOf(operator, step.args));
    if (operator && !unmet) return undefined;
    const lack = unmet
      ? `I need this first: ${words.condition(unmet)}`
      : 'that is no longer possible';
    return this.surprise('unmet-assertion', step, `I meant to ${words.step(step)}, but ${lack}.`);
  }

  nextAction(step: Call, now: Moment<Observation>): Act {
    if (this.actionsTaken++ === 0) {
      const text = this.inWords(this.predict(step, now));
      this.record({ type: 'expectation', index: this.index, text });
    }
    return this.bridge.actionFor(step, now.observation);
  }

  /** Compares what an action did with what the model says. `intended`: the agent chose it. */
  monitor(
    before: Moment<Observation>,
    action: Act,
    result: ActionResult,
    after: Moment<Observation>,
    intended: boolean,
  ): Finding {
    const meaning = this.bridge.stepOf(action, before.observation);
    const step = typeof meaning === 'object' && this.applies(meaning, before) ? meaning : undefined;
    if (!result.ok) {
      const blamed = intended ? this.step : step;
      return blamed ? { surprise: this.failure(blamed, result.cause ?? '', before) } : {};
    }
    if (!step && meaning !== 'preparation') return {};
    const surprise =
      this.compareEffects(step, before, after) ??
      this.compareCost(
        step,
        this.bridge.costOf(action, before.observation, after.observation),
        result,
      );
    if (step && intended && this.step && keyOf(step) === keyOf(this.step)) {
      this.record({ type: 'step-done', index: this.index++ });
      this.actionsTaken = 0;
    }
    return { done: step, surprise };
  }

  /** Checks that nothing changed between two moments with no step between them. */
  compareEffects(
    step: Call | undefined,
    before: Moment<Observation>,
    after: Moment<Observation>,
  ): Surprise | undefined {
    const expected: Changes = step ? this.predict(step, before) : new Map();
    const actual = this.changes(before, after.state);
    const [missed, extra] = [changesNotIn(expected, actual), changesNotIn(actual, expected)];
    if (missed.size + extra.size === 0) return undefined;
    if (!step) {
      const places = [...extra.keys()].flatMap((key) => placesOf(callOf(key), this.bridge.words));
      const text = `Something changed that I did not cause: ${this.inWords(extra)}.`;
      return { kind: 'unexplained-change', text, places };
    }
    const when = `When I went to ${this.bridge.words.step(step)}`;
    const text =
      missed.size === 0
        ? `${when}, there was more than I expected: ${this.inWords(extra)}.`
        : `${when}, I expected ${this.inWords(missed)}, but ${extra.size > 0 ? `got ${this.inWords(extra)}` : 'that did not happen'}.`;
    const surprise = this.surprise('unexpected-effect', step, text);
    return missed.size > 0 ? { ...surprise, expected: this.inWords(missed) } : surprise;
  }

  private compareCost(
    step: Call | undefined,
    expected: number | undefined,
    { cost }: ActionResult,
  ): Surprise | undefined {
    if (expected === undefined || Math.abs(cost - expected) <= COST_TOLERANCE) return undefined;
    const doing = step ? `To ${this.bridge.words.step(step)}` : 'Getting about';
    const text = `${doing} cost ${wholeNumber(cost)}, where I expected ${wholeNumber(expected)}.`;
    return this.surprise('unexpected-cost', step, text);
  }

  private failure(step: Call, cause: string, before: Moment<Observation>): Surprise {
    const { words } = this.bridge;
    const text = `I tried to ${words.step(step)}, but ${words.cause(cause)}.`;
    const expected = this.inWords(this.predict(step, before));
    return { ...this.surprise('action-failed', step, text), expected };
  }

  private applies(step: Call, now: Moment<Observation>): boolean {
    const operator = now.operator(step);
    return (
      !!operator && !firstUnmet(operator.precondition, now.state, bindingOf(operator, step.args))
    );
  }

  private predict(step: Call, now: Moment<Observation>): Changes {
    const operator = now.operator(step);
    return operator ? this.changes(now, now.state.after(operator, step.args)) : new Map();
  }

  private changes(from: Moment<Observation>, to: State): Changes {
    return changesBetween(from.state, to, (call) => this.bridge.watches(call));
  }

  private inWords(changes: Changes): string {
    const parts = [...changes].map(([key, change]) =>
      this.bridge.words.change(callOf(key), change),
    );
    const more = parts.length - MOST_CHANGES_NAMED;
    return listInWords(more > 1 ? [...parts.slice(0, MOST_CHANGES_NAMED), `${more} more`] : parts);
  }

  private surprise(kind: Surprise['kind'], step: Call | undefined, text: string): Surprise {
    return { kind, text, step, places: step ? placesOf(step, this.bridge.words) : [] };
  }
}
