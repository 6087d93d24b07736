/** Attaches the metacognitive loop to a learner: its expectations, and the responses that it can carry out. */
import type { JournalEvent } from '../agents/journal.ts';
import { Docket, type Proposal, type SavedDocket, type Standing } from '../agents/loop/docket.ts';
import { Loop } from '../agents/loop/loop.ts';
import type { Indication, Response } from '../agents/loop/ontologies.ts';
import { Notebook, type Notes } from '../agents/notebook.ts';
import type { Report } from '../agents/report.ts';
import { Expectations, type Expected, type Violation } from './expectations.ts';
import { USUAL, type Learner, type Step } from './learner.ts';
import type { Terrain } from './terrain.ts';

interface Remedy {
  readonly claim: string;
  readonly how: string;
  /** How many steps must pass with no further anomaly before it counts as having worked. */
  readonly probation: number;
  /** What calls for another response meanwhile. */
  readonly heeds: readonly Indication[];
  apply(learner: Learner, expectations: Expectations): void;
}

const OF_REWARDS = ['reward-changed', 'reward-fell', 'reward-reversed'] as const;

export const REMEDIES = {
  ignore: {
    claim: 'It was only bad luck.',
    how: 'I carry on as before.',
    probation: 400,
    heeds: [...OF_REWARDS, 'overdue-reward', 'low-average'],
    apply: () => undefined,
  },
  'learn-faster': {
    claim: 'My way is still good, but my values are out of date.',
    how: 'For a while I believe each new reward outright.',
    probation: 400,
    heeds: ['reward-reversed', 'overdue-reward'],
    apply({ learned }, expectations) {
      learned.rate = 1;
      learned.exploration = USUAL.exploration;
      expectations.relearn(false);
    },
  },
  'learn-slower': {
    claim: 'One outcome says little any more.',
    how: 'From now on I average over more of them.',
    probation: 1000,
    heeds: ['reward-reversed'],
    apply({ learned }, expectations) {
      learned.rate = learned.usualRate = 0.25;
      learned.exploration = USUAL.exploration;
      expectations.relearn(true);
    },
  },
  'explore-more': {
    claim: 'Places that I avoid have changed too.',
    how: 'For a while I make more random moves.',
    probation: 800,
    heeds: [...OF_REWARDS, 'overdue-reward'],
    apply({ learned }, expectations) {
      learned.exploration = Math.min(0.6, learned.exploration + 0.25);
      expectations.relearn(false);
    },
  },
  'start-over': {
    claim: 'What I had learned is of no use any more.',
    how: 'I forget it all, and learn afresh.',
    probation: 2400,
    heeds: ['overdue-reward'],
    apply(learner, expectations) {
      learner.forget();
      expectations.relearn(true);
    },
  },
} satisfies Partial<Record<Response, Remedy>>;

export type RemedyId = keyof typeof REMEDIES;

type Held = Proposal & Standing;

/** Plain JSON. */
export interface Supervision {
  readonly notes: Notes;
  readonly docket: SavedDocket<Held>;
  readonly expected: Expected;
  readonly probation: number;
}

export class Supervisor {
  readonly notebook: Notebook;
  readonly expectations: Expectations;
  private readonly loop: Loop<Proposal>;
  /** The steps that the response under test has yet to last. */
  private probation: number;

  constructor(
    private readonly learner: Learner,
    terrain: Terrain,
    private readonly remedies: readonly RemedyId[],
    record: (event: JournalEvent) => void,
    saved?: Supervision,
  ) {
    this.notebook = new Notebook(record, saved?.notes);
    this.expectations = new Expectations(terrain, saved?.expected);
    this.loop = new Loop(new Docket<Held>(record, saved?.docket), record);
    this.probation = saved?.probation ?? 0;
  }

  watch(step: Step, source: number | null): void {
    const violation = this.expectations.check(step, source);
    if (violation) return this.answer(violation);
    const { running } = this;
    if (!running || --this.probation > 0) return;
    const { docket } = this.loop;
    if (running.kind === 'ignore') docket.postpone(running, 'It has passed.');
    else docket.confirm(running, 'Since then my rewards have been as I expect.');
  }

  report(): Report {
    const facts = this.loop.docket.held.filter(({ kind }) => !Object.hasOwn(REMEDIES, kind));
    return this.notebook.report(facts);
  }

  save(): Supervision {
    return {
      notes: this.notebook.notes,
      docket: this.loop.docket.save(),
      expected: structuredClone(this.expectations.expected),
      probation: this.probation,
    };
  }

  private get running(): Held | undefined {
    return this.loop.docket.held.find(({ status }) => status === 'testing');
  }

  private answer({ indication, surprise, revision }: Violation): void {
    const { loop, notebook, running } = this;
    const isOfPerformance = surprise.kind === 'poor-performance';
    // While a response is at work, further news of the same change calls for no other.
    const isCovered =
      running !== undefined &&
      indication !== 'erratic' &&
      !(REMEDIES[running.kind as RemedyId] as Remedy).heeds.includes(indication);
    if (isCovered && !revision) return;
    // Poor rewards alone may be the learner's own fault.
    notebook.note(surprise, !isOfPerformance);
    if (revision) this.believe(revision, surprise.text);
    if (isCovered) return;
    const indications: Indication[] = [indication];
    if (this.expectations.shunsPlaces) indications.push('shunned-places');
    const persists =
      running !== undefined && isOfPerformance && notebook.hasSign && !this.expectations.isChancy;
    if (persists) indications.push('persistent');
    if (persists) loop.docket.reject(running, surprise.text, running.kind !== 'ignore');
    for (const it of loop.docket.held)
      if (Object.hasOwn(REMEDIES, it.kind) && (it === running || !isOfPerformance || persists))
        loop.docket.postpone(it, 'There is news.');
    const taken = loop.respond(
      { indications, text: surprise.text },
      this.remedies.map((id) => ({
        id,
        propose: () => (persists && id === 'ignore' ? [] : [proposalOf(id)]),
      })),
    );
    if (!taken) return;
    const remedy: Remedy = REMEDIES[taken.kind as RemedyId];
    remedy.apply(this.learner, this.expectations);
    this.probation = remedy.probation;
  }

  private believe({ key, claim }: NonNullable<Violation['revision']>, reason: string): void {
    const { docket } = this.loop;
    for (const old of docket.held.filter((it) => it.key === key))
      docket.postpone(old, 'It has changed again.');
    docket.accept(
      { key, claim, prior: 1, lasts: 'trial', ...docket.standingOf('rewrite-effects') },
      reason,
    );
  }
}

function proposalOf(id: RemedyId): Proposal {
  const { claim, how } = REMEDIES[id];
  return { key: id, claim, how, prior: 1, lasts: 'trial', hasFreshEvidence: true };
}
