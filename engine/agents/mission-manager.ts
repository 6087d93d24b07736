import type { Pace } from '../base/pace.ts';
import { keyOf, type Call } from '../pddl/syntax.ts';
import { findPlan } from '../planner/plan.ts';
import { NO_REPORT, type Report } from './report.ts';
import type { Bridge } from './bridge.ts';
import { Moment } from './executive.ts';
import type { HypothesisContext, HypothesisKind } from './hypotheses/hypothesis.ts';
import { Ledger, type Hypothesis } from './hypotheses/ledger.ts';
import type { JournalEvent } from './journal.ts';
import type { Surprise } from './surprise.ts';

export type Memory = {
  readonly hypotheses: readonly Hypothesis[];
  readonly nextId: number;
  /** Unfamiliar kinds of thing that have been noted already. */
  readonly met: readonly string[];
  /** The first surprise that normal rules cannot explain; empty until there is one. */
  readonly firstSign: string;
};

/** The same for every planning agent, so that they are fair yardsticks for each other. */
const EXPANSIONS_A_PLAN = 20_000;
const MOST_FAILURES_OF_A_STEP = 3;

/** Builds the planning problem from facts and hypotheses, plans, and answers surprises. */
export class MissionManager<Observation> {
  private readonly ledger: Ledger;
  private readonly met: Set<string>;
  private firstSign: string;
  private context: HypothesisContext;
  private failures = new Map<string, number>();
  private lastStep: Call | undefined;

  constructor(
    private readonly bridge: Bridge<Observation, unknown>,
    kinds: readonly HypothesisKind[],
    private readonly record: (event: JournalEvent) => void,
    memory?: Memory,
  ) {
    this.ledger = new Ledger(
      kinds,
      record,
      memory?.hypotheses.map((it) => ({ ...it })),
      memory?.nextId,
    );
    this.met = new Set(memory?.met);
    this.firstSign = memory?.firstSign ?? '';
    this.context = { bridge, strangers: [] };
  }

  /** Notes unfamiliar things in view, and models the observation under the active hypotheses. */
  look(observation: Observation): Moment<Observation> {
    const strangers = this.bridge.sights(observation).filter(({ familiar }) => !familiar);
    this.context = { bridge: this.bridge, strangers };
    for (const { category, kind, text, places } of strangers) {
      if (this.met.has(`${category} ${kind}`)) continue;
      this.met.add(`${category} ${kind}`);
      this.note({ kind: 'unknown-thing', text: `I see something new: ${text}.`, places });
    }
    return new Moment(observation, this.ledger.edit(this.bridge.task(observation), this.context));
  }

  /** `isSign`: nothing but a change of the rules explains it. */
  note(surprise: Surprise, isSign = true): void {
    const { kind, text, expected, places, step } = surprise;
    this.record({ type: 'surprise', kind, text, places, ...(expected && { expected }) });
    if (isSign) this.firstSign ||= text;
    this.ledger.propose(surprise, this.context);
    if (kind === 'action-failed' && step) {
      this.failures.set(keyOf(step), (this.failures.get(keyOf(step)) ?? 0) + 1);
      this.ledger.testNext();
    }
  }

  noteDone(step: Call): void {
    this.ledger.weigh({ type: 'step-done', step, previous: this.lastStep }, this.context);
    this.lastStep = step;
  }

  isHopeless(step: Call): boolean {
    return (this.failures.get(keyOf(step)) ?? 0) >= MOST_FAILURES_OF_A_STEP;
  }

  /**
   * A plan under the active hypotheses. Without one, it takes on queued hypotheses one by one, and
   * then backs out of them. `isSign`: whether having no plan would show that the rules changed.
   */
  async plan(
    observation: Observation,
    isSign: boolean,
    pace?: Pace,
  ): Promise<readonly Call[] | undefined> {
    for (let attempt = 0; ; attempt++) {
      const { task } = this.look(observation);
      const result = await findPlan(task, {
        expansions: EXPANSIONS_A_PLAN,
        optimize: 'quick',
        pace,
      });
      if (result.status === 'solved') return result.steps;
      if (attempt === 0) {
        const goal = this.bridge.words.condition(task.problem.goal);
        this.note({ kind: 'no-plan', text: `I can find no way to ${goal}.`, places: [] }, isSign);
      }
      if (!this.ledger.testNext() && !this.ledger.rejectLatest('It leaves me with no plan.')) {
        return undefined;
      }
    }
  }

  closeGame(won: boolean): Report {
    this.ledger.weigh({ type: 'game-over', won }, this.context);
    const claims = this.ledger.withStatus('confirmed').map(({ claim }) => claim);
    this.ledger.closeGame();
    this.failures = new Map();
    this.lastStep = undefined;
    if (!this.firstSign) return NO_REPORT;
    return { reported: true, probability: 1, explanation: claims[0] ?? this.firstSign };
  }

  memory(): Memory {
    return { ...this.ledger.save(), met: [...this.met], firstSign: this.firstSign };
  }
}
