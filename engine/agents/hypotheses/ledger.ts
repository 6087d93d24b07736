import { own } from '../../base/json.ts';
import type { Domain, Task } from '../../pddl/syntax.ts';
import type { HypothesisStatus, JournalEvent } from '../journal.ts';
import { diffDomains } from '../model/diff.ts';
import { including } from '../model/operators.ts';
import type {
  EditContext,
  Guess,
  Habits,
  Hypothesis,
  HypothesisKind,
  Verdict,
} from './hypothesis.ts';

export interface SavedLedger {
  readonly held: readonly Hypothesis[];
  readonly nextId: number;
  /** By key: how often a guess has been rejected or withdrawn. */
  readonly rejections: Readonly<Record<string, number>>;
}

/** The hypotheses of one trial, and their life cycle. Every change of status is journalled. */
export class Ledger {
  /** Under test or confirmed, oldest first. The list is replaced, never changed. */
  held: readonly Hypothesis[];
  private nextId: number;
  private rejections: SavedLedger['rejections'];
  private readonly triedThisGame = new Set<string>();
  private cache:
    { held: readonly Hypothesis[]; domains: WeakMap<Domain, Domain>; habits: Habits } | undefined;

  constructor(
    readonly kinds: readonly HypothesisKind[],
    private readonly watched: ReadonlySet<string>,
    private readonly record: (event: JournalEvent) => void,
    saved?: SavedLedger,
  ) {
    this.held = saved?.held ?? [];
    this.nextId = saved?.nextId ?? 1;
    this.rejections = saved?.rejections ?? {};
  }

  get habits(): Habits {
    return this.cached().habits;
  }

  kindOf({ kind }: Hypothesis): HypothesisKind {
    return this.kinds.find(({ id }) => id === kind) as HypothesisKind;
  }

  /** A guess is tried at most once in a game, unless something new speaks for it. */
  isOpen({ key, hasFreshEvidence }: Guess): boolean {
    return (
      (hasFreshEvidence === true || !this.triedThisGame.has(key)) &&
      !this.held.some((it) => it.key === key)
    );
  }

  timesRejected({ key }: Pick<Guess, 'key'>): number {
    return own(this.rejections, key) ?? 0;
  }

  /** Counts a guess as rejected, whether it was tested or found not worth testing. */
  dismiss(guess: Guess): void {
    this.rejections = { ...this.rejections, [guess.key]: this.timesRejected(guess) + 1 };
  }

  draft(kind: HypothesisKind, guess: Guess): Hypothesis {
    return { ...guess, id: this.nextId, kind: kind.id, status: 'testing', detour: 0 };
  }

  /** Takes on a draft. `why` is what led to it. */
  adopt(draft: Hypothesis, why: string, domain: Domain): void {
    this.nextId++;
    this.triedThisGame.add(draft.key);
    this.held = [...this.held, draft];
    this.journal({ ...draft, status: 'proposed' }, why);
    if (draft.test) this.journal(draft, 'I am trying it out.');
    else this.journal(draft, 'I am planning as if this were true.', domain);
  }

  /** `domain` is the bridge's, against which the journal shows the edit. */
  settle(hypothesis: Hypothesis, verdict: Verdict, domain: Domain): void {
    const { reason = '', claim = hypothesis.claim, details = hypothesis.details } = verdict;
    if (verdict.status === 'rejected') {
      if (!(hypothesis.restricts && hypothesis.lasts === 'game')) this.dismiss(hypothesis);
      return this.drop(
        hypothesis,
        hypothesis.status === 'confirmed' ? 'withdrawn' : 'rejected',
        reason,
      );
    }
    const next = { ...hypothesis, claim, details, status: verdict.status ?? hypothesis.status };
    this.held = this.held.map((it) => (it.id === next.id ? next : it));
    if (verdict.status ?? verdict.claim) this.journal(next, reason, domain);
  }

  /** Sets aside a hypothesis whose test cannot go on. It may be proposed again. */
  postpone(hypothesis: Hypothesis, reason: string): void {
    this.triedThisGame.delete(hypothesis.key);
    this.drop(hypothesis, 'lapsed', reason);
  }

  /** The model of a scene. Restrictions on `freed` are lifted. */
  model(
    context: Omit<EditContext, 'domain'>,
    draft?: Hypothesis,
    freed?: (operator: string) => boolean,
  ): Task {
    const { task } = context.scene;
    if (this.held.length === 0 && !draft) return task;
    const held = [...this.held, ...(draft ? [draft] : [])].filter(
      (it) => !(it.restricts && freed?.(it.about ?? '')),
    );
    const { domains } = this.cached();
    const isUsual = held.length === this.held.length && !draft;
    const domain = (isUsual && domains.get(task.domain)) || this.edited(task.domain, held);
    if (isUsual) domains.set(task.domain, domain);
    const problem = held.reduce(
      (edited, it) => this.kindOf(it).editProblem?.(edited, it, { ...context, domain }) ?? edited,
      task.problem,
    );
    return { domain, problem };
  }

  closeGame(): void {
    for (const it of this.held) {
      if (it.lasts === 'game' || (it.test && it.status === 'testing'))
        this.drop(it, 'lapsed', 'That game is over.');
    }
    this.triedThisGame.clear();
  }

  save(): SavedLedger {
    return { held: this.held, nextId: this.nextId, rejections: this.rejections };
  }

  private edited(domain: Domain, held: readonly Hypothesis[]): Domain {
    return held.reduce(
      (edited, it) => this.kindOf(it).editDomain?.(edited, it, this.watched) ?? edited,
      held.reduce((edited, it) => including(edited, it.introduces ?? []), domain),
    );
  }

  private cached(): NonNullable<typeof this.cache> {
    if (this.cache?.held === this.held) return this.cache;
    const all = this.held.map((it) => this.kindOf(it).habits?.(it) ?? {});
    const habits = {
      names: Object.fromEntries(all.flatMap(({ names = {} }) => Object.entries(names))),
      unseen: all.flatMap(({ unseen = [] }) => unseen),
      patches: all.flatMap(({ patches = [] }) => patches),
      bounds: all.flatMap(({ bounds = [] }) => bounds),
      shunned: all.flatMap(({ shunned = [] }) => shunned),
      manners: Object.fromEntries(all.flatMap(({ manners = {} }) => Object.entries(manners))),
      patience: Object.fromEntries(all.flatMap(({ patience = {} }) => Object.entries(patience))),
    };
    return (this.cache = { held: this.held, domains: new WeakMap(), habits });
  }

  private drop(hypothesis: Hypothesis, status: HypothesisStatus, reason: string): void {
    this.held = this.held.filter(({ id }) => id !== hypothesis.id);
    this.journal({ ...hypothesis, status }, reason);
  }

  private journal(hypothesis: Hypothesis, reason: string, domain?: Domain): void {
    const { id, kind, status, claim } = hypothesis;
    const [patch] = this.kindOf(hypothesis).habits?.(hypothesis).patches ?? [];
    const without = this.held.filter((it) => it.id !== id);
    const diff =
      domain && diffDomains(this.edited(domain, without), this.edited(domain, this.held));
    this.record({
      type: 'hypothesis',
      id,
      kind,
      status,
      claim,
      reason,
      ...(diff && { diff }),
      ...(patch && { patch }),
    });
  }
}
