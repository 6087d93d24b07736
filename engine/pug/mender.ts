/** Attaches the metacognitive loop to a PUG agent: what it notes, and the responses that it can carry out. */
import type { JournalEvent } from '../agents/journal.ts';
import { Docket, type Proposal, type SavedDocket, type Standing } from '../agents/loop/docket.ts';
import { Loop } from '../agents/loop/loop.ts';
import type { Indication, Response } from '../agents/loop/ontologies.ts';
import { Notebook, type Notes } from '../agents/notebook.ts';
import type { Repair } from '../agents/repair/inquiry.ts';
import type { Report } from '../agents/report.ts';
import type { JsonObject } from '../base/json.ts';
import type { Work } from '../base/pace.ts';
import { joinPatches } from '../rules/patch.ts';
import type { Embodiment, Mismatch } from './embodiment.ts';
import { Evidence, patchedRules, type Sample } from './evidence.ts';
import type { Operator } from './model.ts';
import type { Lapse } from './monitor.ts';
import type { Knowledge } from './syntax.ts';

export const RESPONSES = [
  'replan',
  'model-repair',
  'retry',
  'bad-args',
] as const satisfies readonly Response[];
export type ResponseId = (typeof RESPONSES)[number];

interface Guess extends Proposal {
  readonly patch?: JsonObject;
  /** An object to leave alone. */
  readonly shuns?: string;
}

type Held = Guess & Standing;

/** Plain JSON. */
export interface Mended {
  readonly notes: Notes;
  readonly docket: SavedDocket<Held>;
}

/** In one game: searches for a repair, and tries of a step that keeps being refused. */
const MOST = { searches: 12, tries: 8 };

export class Mender<Rules, Observation> {
  readonly notebook: Notebook;
  private readonly loop: Loop<Guess>;
  private readonly evidence: Evidence<Rules, Observation>;
  private searches = 0;
  private cache: { held: readonly Held[]; rules: Rules } | undefined;

  constructor(
    private readonly body: Embodiment<Rules, Observation>,
    private readonly normal: Rules,
    private readonly responses: readonly ResponseId[],
    record: (event: JournalEvent) => void,
    saved?: Mended,
  ) {
    this.notebook = new Notebook(record, saved?.notes);
    this.loop = new Loop(new Docket<Held>(record, saved?.docket), record);
    this.evidence = new Evidence(body, normal);
  }

  /** The normal rulebook with its repairs. */
  get believed(): Rules {
    const { held } = this.loop.docket;
    if (this.cache?.held !== held)
      this.cache = { held, rules: patchedRules(this.normal, patchesOf(held)) };
    return this.cache.rules;
  }

  get shunned(): string[] {
    return this.loop.docket.held.flatMap(({ shuns }) => shuns ?? []);
  }

  /** A repair is confirmed once it has foretold a step that the rules without it do not. */
  weigh(sample: Sample<Observation>, mismatches: readonly Mismatch[], knowledge: Knowledge): void {
    const { docket } = this.loop;
    this.evidence.add(sample, mismatches);
    for (const it of this.testing('retry')) docket.confirm(it, 'This time it worked.');
    for (const repair of mismatches.length === 0 ? this.testing('model-repair') : []) {
      const others = patchesOf(docket.held.filter((it) => it !== repair));
      if (this.evidence.errorsOf(sample, knowledge, others).some((it) => Math.abs(it) > 1))
        docket.confirm(repair, 'It foretold what the old rules did not.');
    }
  }

  /** One of the four anomalies. The plan is dropped whatever the response. */
  *answer(lapse: Lapse, knowledge: Knowledge): Work<void> {
    const { evidence, loop } = this;
    const [earlier] = this.testing('replan');
    const persists = earlier !== undefined && evidence.isEnough;
    // Where every step went as foretold, the rules are not to blame.
    this.notebook.note(lapse, evidence.latest !== undefined);
    if (earlier && persists) loop.docket.reject(earlier, 'It has gone wrong again.', false);
    else if (earlier) loop.docket.postpone(earlier, 'There is news.');
    const replan = {
      key: 'replan',
      claim: evidence.latest
        ? 'It was a one-off, and a new plan will do.'
        : 'My plan is out of date.',
      how: 'I plan again from here.',
      prior: 1,
      lasts: 'game',
      hasFreshEvidence: true,
    } as const;
    yield* this.respond(
      [lapse.kind, ...(persists ? ['persistent' as const] : [])],
      lapse.text,
      knowledge,
      persists,
      { replan },
    );
  }

  /** At the end of a leg or a game: errors too small to upset the plan are looked into. Returns whether the rules were repaired. */
  *takeStock(knowledge: Knowledge): Work<boolean> {
    const { evidence, believed } = this;
    const { latest } = evidence;
    if (!latest) {
      for (const it of this.testing('replan'))
        this.loop.docket.postpone(it, 'The new plan has held.');
      return false;
    }
    const text = this.body.tell(latest);
    const key =
      evidence.isEnough && this.searches < MOST.searches ? undefined : `${latest.attribute} is off`;
    this.notebook.note({ kind: 'misprediction', text, places: [], key });
    if (evidence.isEnough) yield* this.respond(['misprediction'], text, knowledge, true, {});
    return JSON.stringify(believed) !== JSON.stringify(this.believed);
  }

  /** `count` is that of the refusals in a row. Returns whether to try the step again. */
  *refused({ says, focus, verb }: Operator, count: number, knowledge: Knowledge): Work<boolean> {
    const { docket } = this.loop;
    const text = `I tried to ${says}, and nothing happened.`;
    if (count === 1)
      this.notebook.note({ kind: 'action-failed', text, places: [], key: `refused ${says}` });
    if (count < MOST.tries && docket.held.some(({ key }) => key === `retry ${verb}`)) return true;
    for (const it of count > 1 ? this.testing('retry') : []) docket.reject(it, 'It keeps failing.');
    const taken = yield* this.respond(
      count > 1 ? ['refusal', 'repeated'] : ['refusal'],
      text,
      knowledge,
      false,
      {
        ...(count < MOST.tries && {
          retry: {
            key: `retry ${verb}`,
            claim: `The command “${verb}” sometimes fails.`,
            how: 'I try again.',
            prior: 1,
            lasts: 'trial',
            hasFreshEvidence: true,
          },
        }),
        'bad-args': {
          key: `shun ${focus}`,
          claim: `I can do nothing with ${focus}.`,
          how: 'I plan without it.',
          prior: 1,
          lasts: 'game',
          shuns: focus,
        },
      },
    );
    return taken?.kind === 'retry';
  }

  closeGame(): Report {
    const { docket } = this.loop;
    docket.closeGame();
    this.evidence.clear();
    this.searches = 0;
    return this.notebook.report(docket.held);
  }

  save(): Mended {
    return { notes: this.notebook.notes, docket: this.loop.docket.save() };
  }

  private testing(kind: ResponseId): Held[] {
    return this.loop.docket.held.filter((it) => it.kind === kind && it.status === 'testing');
  }

  private *respond(
    indications: readonly Indication[],
    text: string,
    knowledge: Knowledge,
    mayRepair: boolean,
    offers: Partial<Record<ResponseId, Guess>>,
  ): Work<Held | undefined> {
    const { evidence, loop, responses } = this;
    const isSearched =
      mayRepair && responses.includes('model-repair') && this.searches++ < MOST.searches;
    const repairs = isSearched
      ? yield* evidence.repairs(knowledge, patchesOf(loop.docket.held))
      : [];
    const repair = repairs.length > 0 ? guessOf(repairs) : undefined;
    for (const it of loop.docket.held.filter(({ key }) => key === repair?.key))
      loop.docket.reject(it, 'New evidence gives other figures.', false);
    const all = { ...offers, 'model-repair': repair };
    const taken = loop.respond(
      { indications, text },
      responses.map((id) => ({ id, propose: () => (all[id] ? [all[id]] : []) })),
    );
    if (isSearched) evidence.clear();
    return taken;
  }
}

function patchesOf(held: readonly Held[]): JsonObject[] {
  return held.flatMap(({ patch }) => (patch ? [patch] : []));
}

function guessOf(repairs: readonly Repair[]): Guess {
  return {
    key: `repair ${repairs
      .map(({ key }) => key)
      .sort()
      .join()}`,
    claim: repairs.map(({ claim }) => claim).join(' '),
    how: 'I am planning as if this were true.',
    prior: 1,
    lasts: 'trial',
    hasFreshEvidence: true,
    patch: joinPatches(repairs.map(({ patch }) => patch)),
  };
}
