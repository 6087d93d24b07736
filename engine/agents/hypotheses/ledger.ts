import { canonicalJson, type JsonObject } from '../../base/json.ts';
import type { Task } from '../../pddl/syntax.ts';
import type { HypothesisStatus, JournalEvent } from '../journal.ts';
import type { Surprise } from '../surprise.ts';
import type { Evidence, HypothesisContext, HypothesisKind } from './hypothesis.ts';

export type Hypothesis = {
  readonly id: number;
  readonly kind: string;
  readonly details: JsonObject;
  readonly claim: string;
  status: HypothesisStatus;
};

/** The hypotheses of one trial, and their life cycle. Every change of status is journalled. */
export class Ledger {
  constructor(
    private readonly kinds: readonly HypothesisKind[],
    private readonly record: (event: JournalEvent) => void,
    private hypotheses: Hypothesis[] = [],
    private nextId = 1,
  ) {}

  withStatus(...statuses: HypothesisStatus[]): Hypothesis[] {
    return this.hypotheses.filter(({ status }) => statuses.includes(status));
  }

  /** Queues each new guess that a surprise gives rise to. */
  propose(surprise: Surprise, context: HypothesisContext): void {
    for (const kind of this.kinds) {
      for (const details of kind.propose(surprise, context)) {
        const same = (other: Hypothesis): boolean =>
          other.kind === kind.id && canonicalJson(other.details) === canonicalJson(details);
        if (this.hypotheses.some(same)) continue;
        const claim = kind.claim(details, context);
        const hypothesis: Hypothesis = {
          id: this.nextId++,
          kind: kind.id,
          details,
          claim,
          status: 'proposed',
        };
        this.hypotheses.push(hypothesis);
        this.mark(hypothesis, 'proposed', surprise.text);
      }
    }
  }

  /** Starts testing the oldest queued guess; false if there is none. */
  testNext(): boolean {
    const [next] = this.withStatus('proposed');
    if (next) this.mark(next, 'testing', 'I am planning as if this were true.');
    return next !== undefined;
  }

  /** Rejects the newest guess under test; false if there is none. */
  rejectLatest(reason: string): boolean {
    const latest = this.withStatus('testing').at(-1);
    if (latest) this.mark(latest, 'rejected', reason);
    return latest !== undefined;
  }

  edit(task: Task, context: HypothesisContext): Task {
    return this.withStatus('testing', 'confirmed').reduce(
      (edited, hypothesis) => this.kindOf(hypothesis).edit(edited, hypothesis.details, context),
      task,
    );
  }

  weigh(evidence: Evidence, context: HypothesisContext): void {
    for (const hypothesis of this.withStatus('testing')) {
      const verdict = this.kindOf(hypothesis).judge(hypothesis.details, evidence, context);
      if (verdict) this.mark(hypothesis, verdict.status, verdict.reason);
    }
  }

  /** Keeps only what is confirmed for the whole trial. Anything else may be proposed afresh. */
  closeGame(): void {
    const stays = (it: Hypothesis): boolean =>
      it.status === 'confirmed' && this.kindOf(it).lasts === 'trial';
    for (const hypothesis of this.withStatus('proposed', 'testing', 'confirmed')) {
      if (!stays(hypothesis)) this.mark(hypothesis, 'lapsed', 'That game is over.');
    }
    this.hypotheses = this.hypotheses.filter(stays);
  }

  save(): { hypotheses: Hypothesis[]; nextId: number } {
    return { hypotheses: this.hypotheses.map((it) => ({ ...it })), nextId: this.nextId };
  }

  private mark(hypothesis: Hypothesis, status: HypothesisStatus, reason: string): void {
    hypothesis.status = status;
    const { id, kind, claim } = hypothesis;
    this.record({ type: 'hypothesis', id, kind, status, claim, reason });
  }

  private kindOf({ kind }: Hypothesis): HypothesisKind {
    return this.kinds.find(({ id }) => id === kind) as HypothesisKind;
  }
}
