import type { Domain, Task } from '../../pddl/syntax.ts';
import type { JournalEvent } from '../journal.ts';
import { Docket, type Exhibits, type SavedDocket } from '../loop/docket.ts';
import { diffDomains } from '../model/diff.ts';
import { including } from '../model/operators.ts';
import type { EditContext, Habits, Hypothesis, HypothesisKind, Verdict } from './hypothesis.ts';

/** A planning agent's hypotheses, and the model that they make. */
export class Ledger extends Docket<Hypothesis> {
  /** The bridge's latest, against which the journal shows an edit. */
  private domain: Domain | undefined;
  private cache:
    { held: readonly Hypothesis[]; domains: WeakMap<Domain, Domain>; habits: Habits } | undefined;

  constructor(
    readonly kinds: readonly HypothesisKind[],
    private readonly watched: ReadonlySet<string>,
    record: (event: JournalEvent) => void,
    saved?: SavedDocket<Hypothesis>,
  ) {
    super(record, saved);
  }

  get habits(): Habits {
    return this.cached().habits;
  }

  kindOf({ kind }: Hypothesis): HypothesisKind {
    return this.kinds.find(({ id }) => id === kind) as HypothesisKind;
  }

  /** Takes on a draft. `why` is what led to it. */
  adopt(draft: Hypothesis, why: string, domain: Domain): void {
    this.domain = domain;
    this.enter(
      draft,
      why,
      draft.test ? 'I am trying it out.' : 'I am planning as if this were true.',
    );
  }

  settle(hypothesis: Hypothesis, verdict: Verdict, domain: Domain): void {
    const { reason = '', claim = hypothesis.claim, details = hypothesis.details } = verdict;
    this.domain = domain;
    if (verdict.status === 'rejected')
      return this.reject(
        hypothesis,
        reason,
        !(hypothesis.restricts && hypothesis.lasts === 'game'),
      );
    const next = { ...hypothesis, claim, details, status: verdict.status ?? hypothesis.status };
    this.revise(next, (verdict.status ?? verdict.claim) ? reason : undefined);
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

  protected override lapses({ lasts, test, status }: Hypothesis): boolean {
    return lasts === 'game' || (test !== undefined && status === 'testing');
  }

  protected override exhibitsOf(hypothesis: Hypothesis): Exhibits {
    const { domain, held } = this;
    const { id, status, test } = hypothesis;
    const [patch] = this.kindOf(hypothesis).habits?.(hypothesis).patches ?? [];
    const isInModel = status === 'confirmed' || (status === 'testing' && !test);
    const without = held.filter((it) => it.id !== id);
    const diff =
      isInModel && domain && diffDomains(this.edited(domain, without), this.edited(domain, held));
    return { ...(diff && { diff }), ...(patch && { patch }) };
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
}
