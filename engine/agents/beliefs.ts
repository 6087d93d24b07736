import type { Json } from '../base/json.ts';
import { carryOut, type Pace } from '../base/pace.ts';
import type { SavedTalk } from '../dialog/interpreter.ts';
import type { Bridge, Outlook, Scene } from './bridge.ts';
import { Experience, type Try } from './experience.ts';
import {
  testedBy,
  type Evidence,
  type Habits,
  type Hypothesis,
  type HypothesisKind,
  type Verdict,
} from './hypotheses/hypothesis.ts';
import { Ledger } from './hypotheses/ledger.ts';
import { Situation, type Trouble } from './hypotheses/situation.ts';
import type { JournalEvent } from './journal.ts';
import type { SavedDocket } from './loop/docket.ts';
import type { Indication } from './loop/ontologies.ts';
import { Moment } from './model/moment.ts';
import { Notebook, type Notes } from './notebook.ts';
import type { Task } from '../pddl/syntax.ts';

/** What an agent carries from game to game. It is plain JSON. */
export interface Memory {
  readonly notes: Notes;
  readonly ledger: SavedDocket<Hypothesis>;
  readonly tries: readonly Try[];
  /** Games begun. */
  readonly games: number;
  readonly hasWon: boolean;
  readonly bridge?: Json;
  /** Absent until it has been spoken to. */
  readonly talk?: SavedTalk;
}

type Since<Act> = Pick<Outlook<Act>, 'earlier' | 'action' | 'succeeded'>;

/** All that an agent believes: what it sees and has noted, what it has tried, and its hypotheses. */
export class Beliefs<Observation, Act> {
  readonly notebook: Notebook;
  readonly ledger: Ledger;
  readonly experience: Experience;
  game: number;
  /** Whether a game has been won since the rules changed. */
  hasWon: boolean;
  /** The hypothesis whose test is under way. */
  running: Hypothesis | undefined;
  observation!: Observation;
  private scene!: Scene<Act>;
  /** The habits under which `scene` was perceived. */
  private perceivedWith = '';
  private modelled:
    { moment: Moment<Act>; held: readonly Hypothesis[]; running?: Hypothesis } | undefined;

  constructor(
    readonly bridge: Bridge<Observation, Act>,
    kinds: readonly HypothesisKind[],
    record: (event: JournalEvent) => void,
    memory?: Memory,
  ) {
    this.notebook = new Notebook(record, memory?.notes);
    this.ledger = new Ledger(kinds, bridge.watched, record, memory?.ledger);
    this.experience = new Experience(memory?.tries);
    this.game = memory?.games ?? 0;
    this.hasWon = memory?.hasWon ?? false;
    if (memory?.bridge !== undefined) bridge.restore?.(memory.bridge);
  }

  /** The latest observation, modelled under the hypotheses held now. */
  get now(): Moment<Act> {
    const { modelled, running, ledger } = this;
    if (modelled?.held === ledger.held && modelled.running === running) return modelled.moment;
    if (this.perceivedWith !== perceptualPart(ledger.habits))
      this.perceive({ earlier: this.scene });
    const moment = new Moment(this.scene, this.model(undefined, running));
    this.modelled = { moment, held: ledger.held, running };
    return moment;
  }

  /** Takes in an observation. Returns whether it shows something not noted before. */
  look(observation: Observation, since?: Pick<Outlook<Act>, 'action' | 'succeeded'>): boolean {
    this.observation = observation;
    this.perceive(since ? { earlier: this.scene, ...since } : {});
    return this.notebook.survey(this.scene);
  }

  /** Where the model is a simulation, has the bridge imagine the steps that plans are made of. */
  async ponder(pace?: Pace): Promise<void> {
    const work = this.now.scene.ponder?.();
    if (!work) return;
    this.scene = await carryOut(work, pace);
    this.modelled = undefined;
  }

  /** To be called when experience has grown, since some hypotheses read it. */
  remodel(): void {
    if (this.ledger.held.length > 0) this.modelled = undefined;
  }

  /** The model with one more hypothesis, whose test is to be planned. */
  modelUnder(draft: Hypothesis): Task {
    const { unseen } = this.ledger.kindOf(draft).habits?.(draft) ?? {};
    return this.model(draft, draft, unseen && this.sceneOf({ earlier: this.scene }, unseen));
  }

  /** A trouble, with all the indications that stand at the moment added to its own. */
  situation(trouble: Trouble): Situation {
    const { now, experience, game, hasWon, notebook, ledger } = this;
    const { isRestless } = notebook;
    const given = {
      now,
      unrestricted: () =>
        new Moment(
          now.scene,
          ledger.model({ scene: now.scene, experience, game }, undefined, () => true),
        ),
      watched: this.bridge.watched,
      experience,
      game,
      hasWon,
      isRestless,
      hasMetChance: ledger.held.some((it) => it.blamesChance === true && it.status === 'confirmed'),
      isFirstDoubt: (key: string) => ledger.timesRejected({ key }) === 0,
    };
    const indications: Indication[] = [...trouble.indications];
    const situation = new Situation(given, { ...trouble, indications });
    if (indications.length === 0) return situation;
    if (situation.sights('new').length > 0) indications.push('unknown-thing');
    if (situation.sights('missing').length > 0) indications.push('missing-thing');
    if (situation.sights('odd').length > 1) indications.push('odd-things');
    if (now.scene.isContested) indications.push('rivalry');
    if (isRestless) indications.push('unexplained-change');
    if (!trouble.result && situation.setbacks().length > 0) indications.push('open-failure');
    return situation;
  }

  judge(hypothesis: Hypothesis, evidence: Evidence): Verdict | undefined {
    const situation = this.situation({ indications: [], text: '' });
    return this.ledger.kindOf(hypothesis).judge(hypothesis, evidence, situation);
  }

  settle(hypothesis: Hypothesis, verdict: Verdict): void {
    this.ledger.settle(hypothesis, verdict, this.scene.task.domain);
    for (const operator of verdict.status === 'confirmed' ? (hypothesis.clears ?? []) : []) {
      this.experience.forget(operator);
      for (const it of this.ledger.held.filter(({ about }) => about === operator))
        this.settle(it, { status: 'rejected', reason: 'There is a better explanation.' });
    }
  }

  /** Shows evidence to every hypothesis held but `except`. Returns whether the model changed by it. */
  weigh(evidence: Evidence, except?: Hypothesis): boolean {
    let hasChanged = false;
    for (const hypothesis of this.ledger.held) {
      const verdict = hypothesis.id === except?.id ? undefined : this.judge(hypothesis, evidence);
      if (!verdict) continue;
      this.settle(hypothesis, verdict);
      hasChanged ||=
        verdict.status === 'rejected' || (!verdict.status && verdict.claim !== undefined);
    }
    return hasChanged;
  }

  save(): Memory {
    const { notebook, ledger, experience, game, hasWon } = this;
    return {
      notes: notebook.notes,
      ledger: ledger.save(),
      tries: experience.save(),
      games: game,
      hasWon,
      ...(this.bridge.save && { bridge: this.bridge.save() }),
    };
  }

  private perceive(since: Since<Act>): void {
    this.scene = this.sceneOf(since, []);
    this.perceivedWith = perceptualPart(this.ledger.habits);
    this.modelled = undefined;
  }

  private sceneOf(since: Since<Act>, alsoUnseen: readonly string[]): Scene<Act> {
    const { names, unseen, patches, bounds } = this.ledger.habits;
    const { met } = this.notebook.notes;
    return this.bridge.perceive(this.observation, {
      ...since,
      met,
      names,
      patches,
      bounds,
      unseen: [...unseen, ...alsoUnseen],
    });
  }

  private model(
    draft: Hypothesis | undefined,
    tested: Hypothesis | undefined,
    scene = this.scene,
  ): Task {
    const { experience, game } = this;
    const freed = tested && testedBy(tested)?.operator;
    return this.ledger.model({ scene, experience, game }, draft, (name) => name === freed);
  }
}

function perceptualPart({ names, unseen, patches, bounds }: Habits): string {
  return JSON.stringify([names, unseen, patches, bounds]);
}
