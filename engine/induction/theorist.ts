/** Attaches the metacognitive loop to a simulated model: checks each episode, and amends the believed rulebook. */
import type { JournalEvent } from '../agents/journal.ts';
import { Docket, type Proposal, type SavedDocket, type Standing } from '../agents/loop/docket.ts';
import { Loop } from '../agents/loop/loop.ts';
import { Notebook, type Notes } from '../agents/notebook.ts';
import type { Report } from '../agents/report.ts';
import type { Surprise } from '../agents/surprise.ts';
import { canonicalJson } from '../base/json.ts';
import type { Work } from '../base/pace.ts';
import { capitalise } from '../base/text.ts';
import type { CommonRules } from '../rules/common.ts';
import { Bookmaker, type SavedBooks } from './bookmaker.ts';
import { Evidence, type SavedEvidence } from './evidence.ts';
import { revise, type Inference } from './revision.ts';
import type { Amendment, Gap, Simulator } from './simulator.ts';
import { Supposition } from './supposition.ts';

/** Something unlike the believed rules that is plain to see, with the amendment that it calls for. */
export interface Sighting {
  readonly surprise: Surprise;
  readonly amendment?: Amendment;
}

/** What was seen or counted has no `topic`, and is never revised away. */
export type Belief = Proposal & Standing & Amendment & Partial<Inference>;

/** Plain JSON. */
export interface Theory<Episode> {
  readonly notes: Notes;
  readonly docket: SavedDocket<Belief>;
  readonly evidence: SavedEvidence<Episode>;
  readonly books: SavedBooks;
}

/** Surprises that are looked into in one game, and changes of belief that one may lead to. */
const MOST = { searches: 12, revisions: 2 };

export class Theorist<Rules extends CommonRules, Episode> {
  readonly notebook: Notebook;
  readonly loop: Loop<Proposal & Amendment>;
  private readonly evidence: Evidence<Episode>;
  private readonly bookmaker: Bookmaker;
  private searches = 0;
  /** By topic, in this game: its gaps since one was last explained. */
  private readonly baffled = new Map<string, number>();
  private cache: { held: unknown; believed: Supposition<Rules, Episode> } | undefined;

  constructor(
    private readonly simulator: Simulator<Rules, Episode>,
    private readonly normal: Rules,
    record: (event: JournalEvent) => void,
    saved?: Theory<Episode>,
  ) {
    this.notebook = new Notebook(record, saved?.notes);
    this.loop = new Loop(new Docket<Belief>(record, saved?.docket), record);
    this.evidence = new Evidence(saved?.evidence);
    this.bookmaker = new Bookmaker(saved?.books);
  }

  get held(): readonly Belief[] {
    return this.loop.docket.held;
  }

  /** The same object for as long as nothing is amended. */
  get believed(): Supposition<Rules, Episode> {
    const { held } = this;
    if (this.cache?.held !== held) this.cache = { held, believed: this.suppose([]) };
    return this.cache.believed;
  }

  see({ surprise, amendment }: Sighting): void {
    const { docket } = this.loop;
    this.notebook.note(surprise);
    if (!amendment) return;
    this.retire(amendment, 'It looks different now.');
    docket.accept({ ...guessOf(amendment), ...docket.standingOf('model-repair') }, 'I can see it.');
  }

  /** Returns how it differed from what was believed until now. */
  *weigh(episode: Episode): Work<readonly Gap[]> {
    this.count(episode);
    let sort = '';
    const gaps = this.believed.gapsIn(episode, (moment) => {
      if (!('step' in moment)) sort += ` ${Object.values(moment).join()}`;
    });
    const [gap] = gaps;
    if (gap) {
      this.evidence.addSurprising(episode);
      yield* this.answer(gap);
    } else {
      this.evidence.addCalm(episode, sort);
      for (const it of this.held)
        if (it.status === 'testing' && it.topic && this.suppose([it]).errorsIn(episode) > 0)
          this.loop.docket.confirm(it, 'It foretold what the old rules did not.');
    }
    return gaps;
  }

  closeGame(): Report {
    const { docket } = this.loop;
    for (const source of this.bookmaker.doubted) {
      const amendment = this.reweighed(source);
      const old = this.held.find(({ key }) => key === amendment?.key);
      if (
        old &&
        (old.status === 'testing' || canonicalJson(old.patch) !== canonicalJson(amendment?.patch))
      )
        docket.confirm({ ...old, ...amendment }, 'That is what my counts come to.');
    }
    docket.closeGame();
    this.evidence.closeGame();
    this.baffled.clear();
    this.searches = 0;
    return this.notebook.report(this.held);
  }

  save(): Theory<Episode> {
    const { notebook, loop, evidence, bookmaker } = this;
    return {
      notes: notebook.notes,
      docket: loop.docket.save(),
      evidence: evidence.save(),
      books: bookmaker.save(),
    };
  }

  private suppose(without: readonly Belief[]): Supposition<Rules, Episode> {
    const patches = this.held.filter((it) => !without.includes(it)).map(({ patch }) => patch);
    return new Supposition(this.simulator, this.normal, patches);
  }

  private count(episode: Episode): void {
    for (const draw of this.simulator.draws(episode, this.believed.rules)) {
      if (!this.bookmaker.note(draw)) continue;
      const text = `${capitalise(this.simulator.nameOf(draw.source))} is not going by the odds that I know.`;
      this.notebook.note({ kind: 'unusual-behaviour', text, places: [], key: draw.source });
      const amendment = this.reweighed(draw.source);
      if (amendment) this.assume(amendment, text);
    }
  }

  private reweighed(source: string): Amendment | undefined {
    return this.simulator.reweigh(source, this.bookmaker.sharesOf(source), this.believed.rules);
  }

  /** After a search in vain, the next waits until there is twice as much to go on. */
  private *answer(gap: Gap): Work<void> {
    const { topic, places } = gap;
    const count = (this.baffled.get(topic) ?? 0) + 1;
    this.baffled.set(topic, count);
    if ((count & (count - 1)) !== 0 || this.searches++ >= MOST.searches) return;
    const text = gap.tell();
    this.notebook.note({ kind: 'misprediction', text, places });
    for (let round = 0; round < MOST.revisions; round++) {
      const inferred = this.held.filter((it): it is Belief & Inference => it.topic !== undefined);
      const revision = yield* revise(this.simulator, this.evidence.exhibits, inferred, (it) =>
        this.suppose(it),
      );
      if (!revision) return;
      const { dropped, added, leavesMore } = revision;
      this.baffled.delete(topic);
      for (const it of dropped)
        this.loop.docket.reject(
          it,
          added ? 'There is a better explanation.' : 'It did not foretell this.',
          false,
        );
      if (added) this.assume(added, text);
      if (!leavesMore) return;
    }
  }

  private assume(amendment: Amendment, text: string): void {
    this.retire(amendment, 'New evidence gives other figures.');
    this.loop.respond({ indications: ['misprediction'], text }, [
      { id: 'model-repair', propose: () => [guessOf(amendment)] },
    ]);
  }

  private retire({ key }: Amendment, reason: string): void {
    for (const it of this.held) if (it.key === key) this.loop.docket.reject(it, reason, false);
  }
}

function guessOf(amendment: Amendment): Proposal & Amendment {
  return {
    ...amendment,
    how: 'I am playing as if this were true.',
    prior: 1,
    lasts: 'trial',
    hasFreshEvidence: true,
  };
}
