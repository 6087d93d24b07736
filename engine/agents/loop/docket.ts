import { own, type JsonObject } from '../../base/json.ts';
import type { HypothesisStatus, JournalEvent } from '../journal.ts';

/** Something that a host of the loop could do about a trouble, as a guess at what is wrong. Plain data. */
export interface Proposal {
  /** The same for the same guess in any game. */
  readonly key: string;
  /** One plain sentence. */
  readonly claim: string;
  /** What is done about it while it is being tested, as a sentence. */
  readonly how?: string;
  /** From 0 to 1: how likely this guess is, given that its kind is the right response. */
  readonly prior: number;
  /** A guess about particular objects lapses with their map. */
  readonly lasts: 'game' | 'trial';
  /** It rests on what has just happened, so it may be taken up again in the same game. */
  readonly hasFreshEvidence?: boolean;
}

export interface Standing {
  readonly id: number;
  /** The response that it belongs to. */
  readonly kind: string;
  readonly status: HypothesisStatus;
}

export interface SavedDocket<Held> {
  readonly held: readonly Held[];
  readonly nextId: number;
  /** By key: how often a guess has been rejected or withdrawn. */
  readonly rejections: Readonly<Record<string, number>>;
}

/** What the journal shows of a hypothesis besides its words. */
export interface Exhibits {
  readonly diff?: string;
  readonly patch?: JsonObject;
}

/** The hypotheses of one trial, and their life cycle. Every change of status is journalled. */
export class Docket<Held extends Proposal & Standing> {
  /** Under test or confirmed, oldest first. The list is replaced, never changed. */
  held: readonly Held[];
  private nextId: number;
  private rejections: SavedDocket<Held>['rejections'];
  private readonly triedThisGame = new Set<string>();

  constructor(
    private readonly record: (event: JournalEvent) => void,
    saved?: SavedDocket<Held>,
  ) {
    this.held = saved?.held ?? [];
    this.nextId = saved?.nextId ?? 1;
    this.rejections = saved?.rejections ?? {};
  }

  /** A guess is tried at most once in a game, unless something new speaks for it. */
  isOpen({ key, hasFreshEvidence }: Proposal): boolean {
    return (
      (hasFreshEvidence === true || !this.triedThisGame.has(key)) &&
      !this.held.some((it) => it.key === key)
    );
  }

  timesRejected({ key }: Pick<Proposal, 'key'>): number {
    return own(this.rejections, key) ?? 0;
  }

  /** Counts a guess as rejected, whether it was tested or found not worth testing. */
  dismiss(guess: Proposal): void {
    this.rejections = { ...this.rejections, [guess.key]: this.timesRejected(guess) + 1 };
  }

  /** What the next hypothesis to be entered adds to its proposal. */
  standingOf(kind: string): Standing {
    return { id: this.nextId, kind, status: 'testing' };
  }

  /** Takes on a draft. `why` is what led to it. */
  enter(draft: Held, why: string, how = draft.how ?? ''): void {
    this.nextId++;
    this.triedThisGame.add(draft.key);
    this.held = [...this.held, draft];
    this.journal({ ...draft, status: 'proposed' }, why);
    this.journal(draft, how);
  }

  /** Takes on a draft that has been seen to be so, and needs no test. */
  accept(draft: Held, reason: string): void {
    this.nextId++;
    this.held = [...this.held, draft];
    this.confirm(draft, reason);
  }

  /** Puts a hypothesis in the place of the one with its id. Without a `reason` it is not journalled. */
  revise(next: Held, reason?: string): void {
    this.held = this.held.map((it) => (it.id === next.id ? next : it));
    if (reason !== undefined) this.journal(next, reason);
  }

  confirm(hypothesis: Held, reason: string): void {
    this.revise({ ...hypothesis, status: 'confirmed' }, reason);
  }

  /** With `counts`, the same guess is less likely from then on. */
  reject(hypothesis: Held, reason: string, counts = true): void {
    if (counts) this.dismiss(hypothesis);
    this.drop(hypothesis, hypothesis.status === 'confirmed' ? 'withdrawn' : 'rejected', reason);
  }

  /** Sets aside a hypothesis whose test cannot go on. It may be proposed again. */
  postpone(hypothesis: Held, reason: string): void {
    this.triedThisGame.delete(hypothesis.key);
    this.drop(hypothesis, 'lapsed', reason);
  }

  closeGame(): void {
    for (const it of this.held) if (this.lapses(it)) this.drop(it, 'lapsed', 'That game is over.');
    this.triedThisGame.clear();
  }

  save(): SavedDocket<Held> {
    return { held: this.held, nextId: this.nextId, rejections: this.rejections };
  }

  protected lapses({ lasts }: Held): boolean {
    return lasts === 'game';
  }

  protected exhibitsOf({ patch }: Held & Exhibits): Exhibits {
    return patch ? { patch } : {};
  }

  private drop(hypothesis: Held, status: HypothesisStatus, reason: string): void {
    this.held = this.held.filter(({ id }) => id !== hypothesis.id);
    this.journal({ ...hypothesis, status }, reason);
  }

  private journal(hypothesis: Held, reason: string): void {
    const { id, kind, status, claim } = hypothesis;
    this.record({
      type: 'hypothesis',
      id,
      kind,
      status,
      claim,
      reason,
      ...this.exhibitsOf(hypothesis),
    });
  }
}
