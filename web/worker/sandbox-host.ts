import type { PlanEntry } from '../../engine/agents/journal.ts';
import type { Rival } from '../../engine/agents/prospect.ts';
import { agentOf } from '../../engine/agents/roster.ts';
import { quote, within } from '../../engine/base/errors.ts';
import type { JsonObject } from '../../engine/base/json.ts';
import { createPace, type Pace } from '../../engine/base/pace.ts';
import type { Weighing } from '../../engine/explain/why-not.ts';
import { writeDomain, writeProblem } from '../../engine/pddl/write.ts';
import type * as Links from '../../engine/runs/link.ts';
import { parseRecording, type Recording, type Scenario } from '../../engine/runs/recording.ts';
import type { GameSummary } from '../../engine/runs/run.ts';
import { checkScenario } from '../../engine/runs/scenario.ts';
import type { Turn } from '../../engine/runs/session.ts';
import { checkAction } from '../../engine/world/actions.ts';
import { levelFilesOf, UndecidedPreset, type LevelImport } from '../../engine/world/level-files.ts';
import type { Registry } from '../../engine/world/registry.ts';
import type { World } from '../../engine/world/world.ts';
import { frameOf, Replayer, standingOf, verify } from './frames.ts';
import { holdLifeline } from './lifeline.ts';
import { Memories } from './memories.ts';
import {
  FORGOTTEN,
  type Card,
  type Excerpt,
  type Frame,
  type Progress,
  type Recalled,
  type Setting,
  type Standing,
  type Thoughts,
  type Urgency,
  type Verification,
  type Wishes,
  type Wording,
} from './messages.ts';
import { ownCards, scenarioOf, settingOf } from './setting.ts';
import { Thinker } from './thinker.ts';
import type * as Trials from './trials.ts';

// These are no part of the first download.
const loadLinks = (): Promise<typeof Links> => import('../../engine/runs/link.ts');
const loadTrials = (): Promise<typeof Trials> => import('./trials.ts');

/**
 * What the page can ask of the worker. The page holds the run, and each request brings all that is
 * needed to answer it. What is kept here only saves time, so a new worker can always take over.
 */
export class SandboxHost {
  private readonly memories = new Memories();
  private readonly replayers = { own: new Replayer(), other: new Replayer() };
  private readonly stops = { foreground: new AbortController(), background: new AbortController() };
  private live: Thinker | undefined;
  private weighed: { key: string; thinker: Thinker; rivals: readonly Rival[] } | undefined;

  constructor(private readonly registry: Registry) {}

  lifeline(): Promise<string | undefined> {
    return holdLifeline();
  }

  async setUp(wishes: Wishes): Promise<Setting> {
    const world = await this.registry.load(wishes.world, wishes.domain);
    if (wishes.agent !== undefined) agentOf(world.agents, wishes.agent);
    return settingOf(world, scenarioOf(world, wishes));
  }

  async settingOf(scenario: Scenario): Promise<Setting> {
    const world = await this.worldOf({ scenario });
    checkScenario(world, scenario);
    return settingOf(world, scenario);
  }

  /** Those of these novelty files that fit a scenario, by their ids. */
  async cards(scenario: Scenario, files: readonly { id: string; text: string }[]): Promise<Card[]> {
    return ownCards(await this.worldOf({ scenario }), scenario.preset, files);
  }

  /** Each patch in plain sentences. One that does not fit the normal rules by itself has none. */
  async sentences(scenario: Scenario, patches: readonly JsonObject[]): Promise<Wording[]> {
    const { wordingsOf } = await import('./wordings.ts');
    return wordingsOf(await this.worldOf({ scenario }), scenario.preset, patches);
  }

  /** `text` is a link or a recording. */
  async read(text: string): Promise<Recording> {
    const { isLink, parseLink } = await loadLinks();
    return /^\s*\{/.test(text) || !isLink(text) ? parseRecording(text) : parseLink(text);
  }

  async verify(recording: Recording): Promise<Verification> {
    return verify(await this.worldOf(recording), recording, this.pace('background'));
  }

  async link(recording: Recording, page: string): Promise<string> {
    return (await loadLinks()).makeLink(recording, page);
  }

  /** Gives the presets to choose from, where the file does not tell and none is given. */
  async readLevel(
    worldId: string,
    name: string,
    text: string,
    preset?: string,
  ): Promise<LevelImport | Pick<UndecidedPreset, 'choices'>> {
    const format = await levelFilesOf(await this.registry.load(worldId)).loadFormat();
    return within(`the file ${quote(name)}`, () => {
      try {
        return format.read(text, { preset });
      } catch (error) {
        if (error instanceof UndecidedPreset) return { choices: error.choices };
        throw error;
      }
    });
  }

  /** The end of an excerpt, with no agent. Each of two stages has a replayer of its own. */
  async depict(excerpt: Excerpt, stage: keyof SandboxHost['replayers'] = 'own'): Promise<Frame> {
    const { run, turn } = this.replayers[stage].play(await this.worldOf(excerpt), excerpt);
    return frameOf(run, turn);
  }

  async preview(excerpt: Excerpt, action: unknown): Promise<unknown> {
    const world = await this.worldOf(excerpt);
    return this.replayers.own
      .play(world, excerpt)
      .run.match.preview(checkAction(world.actions, action));
  }

  /** A person's action, or else a stride of up to so many of the agent's. Of the game's thoughts it leaves out those `known`. */
  play(excerpt: Excerpt, known: number, action?: unknown, stride = 1): Recalled<Progress> {
    return this.goOn(excerpt, known, (thinker) =>
      action === undefined ? thinker.stride(stride) : thinker.step(action),
    );
  }

  /** Says a line to the agent. It gives all the game's thoughts, since the last of them grow. */
  tell(excerpt: Excerpt, text: string): Recalled<Progress> {
    return this.goOn(excerpt, 0, async ({ session }) => void (await session.tell(text)));
  }

  /** Has the agent think along with a recorded game. */
  async recall(excerpt: Excerpt): Recalled<{ thoughts: Thoughts; differsAt?: number }> {
    const thinker = await this.thinkerFor(excerpt, 'background');
    if (!thinker) return FORGOTTEN;
    await thinker.catchUp(excerpt.record);
    this.remember(thinker, excerpt);
    return { thoughts: thinker.thoughts, differsAt: thinker.differsAt };
  }

  /** Has another agent play the whole of the same game. */
  async shadow(
    agent: string,
    excerpt: Excerpt,
  ): Recalled<Standing & { scenario: Scenario; thoughts: Thoughts }> {
    const { isOracle = false } = agentOf((await this.worldOf(excerpt)).agents, agent);
    const scenario = { ...excerpt.scenario, agent, clearSenses: isOracle };
    const own = { ...excerpt, scenario };
    const thinker = await this.thinkerFor(own, 'background', shadowName(agent));
    if (!thinker) return FORGOTTEN;
    await thinker.playBeside(excerpt.record);
    this.remember(thinker, own, shadowName(agent));
    return { ...standingOf(thinker.session.run), scenario, thoughts: thinker.thoughts };
  }

  /** A whole trial, out of sight. */
  async trial(scenario: Scenario, games: number): Promise<GameSummary[]> {
    const { trialGames } = await loadTrials();
    return trialGames(await this.worldOf({ scenario }), scenario, games, {
      pace: this.pace('background'),
    });
  }

  /** The same, with the agent's own account of each game. With `orders`, it plays only as far as they take it. */
  async told(
    wishes: Wishes,
    games: number,
    orders?: readonly string[],
  ): Promise<(GameSummary & { story: string })[]> {
    const { scenario } = await this.setUp(wishes);
    const [world, { toldGames }] = [await this.worldOf({ scenario }), await loadTrials()];
    return toldGames(world, scenario, orders ?? games, this.pace('background'));
  }

  /** How many of these games, the first first, need not be gone through again: by the run's own agent, or else by a `shadow`. */
  remembered(names: readonly string[], shadow?: string): number {
    const owner = shadow === undefined ? OWN : shadowName(shadow);
    return 1 + names.findLastIndex((name) => this.memories.find(owner, name));
  }

  /** The step that the agent chooses at the end of an excerpt, and then the others that it could. */
  async rivals(excerpt: Excerpt): Recalled<PlanEntry[]> {
    return (await this.rivalsAt(excerpt))?.map(({ step }) => step) ?? FORGOTTEN;
  }

  async weigh(excerpt: Excerpt, index: number): Recalled<Weighing | undefined> {
    const rivals = await this.rivalsAt(excerpt);
    if (!rivals) return FORGOTTEN;
    const rival = rivals[index];
    return rival && { step: rival.step, prospect: await rival.imagine() };
  }

  /** The agent's planning task as PDDL, once it has one. */
  async model(excerpt: Excerpt): Recalled<{ domain: string; problem: string } | undefined> {
    const thinker = await this.thinkerFor(excerpt, 'foreground');
    if (!thinker) return FORGOTTEN;
    const { session } = thinker;
    await thinker.catchUp(excerpt.record);
    if (!(await session.model()) && !session.run.match.outcome) await session.rivals();
    const task = await session.model();
    return task && { domain: writeDomain(task.domain), problem: writeProblem(task) };
  }

  /** Work under way fails with an `AbortError`. */
  cancel(...urgencies: Urgency[]): void {
    for (const urgency of urgencies) {
      this.stops[urgency].abort();
      this.stops[urgency] = new AbortController();
    }
  }

  private async goOn(
    excerpt: Excerpt,
    known: number,
    work: (thinker: Thinker) => Promise<Turn | undefined>,
  ): Recalled<Progress> {
    const { live } = this;
    // Should it fail half-way, it must not be used again.
    this.live = undefined;
    // The page drops a move that the agent made while the person was taking over.
    const isInStep =
      live?.id === excerpt.id && live.session.run.match.steps <= excerpt.record.actions.length;
    const thinker = isInStep ? live : await this.thinkerFor(excerpt, 'foreground');
    if (!thinker) return FORGOTTEN;
    thinker.pace = this.pace('foreground');
    await thinker.catchUp(excerpt.record);
    const turn = await work(thinker);
    this.remember((this.live = thinker), excerpt);
    return { frame: frameOf(thinker.session.run, turn), thoughts: thinker.thoughts.slice(known) };
  }

  private async rivalsAt(excerpt: Excerpt): Promise<readonly Rival[] | undefined> {
    const { actions, orders = [] } = excerpt.record;
    const key = `${excerpt.after} ${actions.length} ${orders.length}`;
    if (this.weighed?.key !== key) {
      const thinker = await this.thinkerFor(excerpt, 'foreground');
      if (!thinker) return undefined;
      await thinker.catchUp(excerpt.record);
      this.weighed = { key, thinker, rivals: await thinker.session.rivals() };
    }
    this.weighed.thinker.pace = this.pace('foreground');
    return this.weighed.rivals;
  }

  private async thinkerFor(
    excerpt: Excerpt,
    urgency: Urgency,
    owner = OWN,
  ): Promise<Thinker | undefined> {
    const pace = this.pace(urgency);
    const found = this.memories.find(owner, excerpt.before);
    return found && new Thinker(await this.worldOf(excerpt), excerpt, found.memory, pace);
  }

  private remember({ session }: Thinker, { after, past }: Excerpt, owner = OWN): void {
    if (session.run.match.outcome) this.memories.keep(owner, after, past.games, session.memory);
  }

  private pace(urgency: Urgency): Pace {
    return createPace(this.stops[urgency].signal);
  }

  private worldOf({ scenario }: { scenario: Scenario }): Promise<World> {
    return this.registry.load(scenario.world, scenario.domain);
  }
}

const OWN = 'own';
const shadowName = (agent: string): string => `shadow ${agent}`;
