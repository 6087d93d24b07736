import { own } from '../base/json.ts';
import { capitalise } from '../base/text.ts';
import { bindingOf } from '../pddl/evaluate.ts';
import { callOf, type Call } from '../pddl/syntax.ts';
import { firstUnmet } from '../pddl/validate.ts';
import type { Changes, Move, Operator } from './bridge.ts';
import type { Habits } from './hypotheses/hypothesis.ts';
import type { JournalEvent, Search } from './journal.ts';
import { effectsInWords, predictedChanges } from './model/effects.ts';
import { isGiven } from './model/given.ts';
import type { Moment } from './model/moment.ts';
import { placesOf, type Surprise } from './surprise.ts';

/** A plan with its purpose in words. */
export interface Course {
  readonly steps: readonly Call[];
  readonly goal: string;
  readonly search?: Search;
  /** The id of the hypothesis that it tests. */
  readonly tests?: number;
}

/** A step may take this many actions; many more where the quick way of getting about is shunned. */
const MOST_ACTIONS = { usually: 30, roundabout: 400 };

/** Keeps the agent's place in its plan: asserts each step's precondition and turns it into actions. */
export class Executive<Act> {
  private plan: readonly Call[] = [];
  private index = 0;
  private actionsTaken = 0;

  constructor(
    private readonly watched: ReadonlySet<string>,
    private readonly record: (event: JournalEvent) => void,
    private readonly isHeard = false,
  ) {}

  /** Undefined where there is no plan or it has been carried out. */
  get step(): Call | undefined {
    return this.plan[this.index];
  }

  adopt({ steps, goal, search, tests }: Course, now: Moment<Act>): void {
    const { alternatives } = now.scene;
    this.plan = steps;
    this.index = this.actionsTaken = 0;
    this.record({
      type: 'plan',
      goal: capitalise(goal),
      steps: steps.map((step) => now.entryFor(step)),
      ...(alternatives ? { alternatives } : search && { search }),
      ...(tests !== undefined && { tests }),
    });
  }

  finishStep(): void {
    this.record({ type: 'step-done', index: this.index++ });
    this.actionsTaken = 0;
  }

  repeatStep(): void {
    this.actionsTaken = 0;
  }

  drop(): void {
    if (this.step) this.record({ type: 'plan-dropped' });
    this.plan = [];
  }

  /** Whether changes concern an object that the rest of the plan needs. */
  isTouchedBy(changes: Changes): boolean {
    if (changes.size === 0) return false;
    const objects = new Set(this.plan.slice(this.index).flatMap(({ args }) => args));
    return [...changes.keys()].some((key) => callOf(key).args.some((it) => objects.has(it)));
  }

  /** The assertion before a step. Returns the surprise if the step cannot go ahead. */
  assert(step: Call, now: Moment<Act>): Surprise | undefined {
    const { words } = now.scene;
    const operator = now.operator(step.name);
    const unmet =
      operator && firstUnmet(operator.precondition, now.state, bindingOf(operator, step.args));
    if (operator && !unmet) return undefined;
    const lack = unmet ? `first I must ${words.condition(unmet)}` : 'that is no longer possible';
    const text = `I meant to ${words.step(now.plain(step))}, but ${lack}.`;
    return { kind: 'unmet-assertion', text, places: placesOf(step, words) };
  }

  /** Undefined where getting ready has taken too long. */
  nextMove(step: Call, now: Moment<Act>, { shunned, manners }: Habits): Move<Act> | undefined {
    if (this.actionsTaken >= MOST_ACTIONS[shunned.length > 0 ? 'roundabout' : 'usually'])
      return undefined;
    if (this.actionsTaken === 0) {
      const changes = predictedChanges(
        now.operator(step.name) as Operator,
        step.args,
        now.state,
        this.watched,
      );
      const text = changes.size > 0 ? effectsInWords(changes, now.scene.words) : '';
      const serves = this.isHeard ? this.dependant(now) : undefined;
      this.record({ type: 'expectation', index: this.index, text, ...(serves && { serves }) });
    }
    const plain = now.plain(step);
    return now.scene.moveFor(plain, {
      taken: this.actionsTaken++,
      shunned,
      manner: own(manners, plain.name),
    });
  }

  /** Walks the plan as if the present step were skipped, up to the first step that then fails. */
  private dependant(now: Moment<Act>): { index: number; lack: string } | undefined {
    let { state } = now;
    // What happens by itself in between is not walked here.
    if (isGiven(now.task.domain) && now.task.domain.nature.length > 0) return undefined;
    for (const [index, { name, args }] of this.plan.entries()) {
      const operator = now.operator(name);
      if (index <= this.index || !operator) continue;
      const unmet = firstUnmet(operator.precondition, state, bindingOf(operator, args));
      // Where steps are imagined, each follows from the last, and there is no more to say.
      if (unmet)
        return now.scene.inquiries ? undefined : { index, lack: now.scene.words.condition(unmet) };
      state = state.after(operator, args);
    }
    return undefined;
  }
}
