import { InputError, quote, within } from '../../engine/base/errors.ts';
import { own } from '../../engine/base/json.ts';
import { decodeText } from '../../engine/base/text.ts';
import { writeDomain, writeProblem } from '../../engine/pddl/write.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import { waitsForNextGame } from '../../engine/rules/rulebook.ts';
import { makeLink, parseLink } from '../../engine/runs/link.ts';
import type { Recording, Scenario } from '../../engine/runs/recording.ts';
import { replay } from '../../engine/runs/replay.ts';
import { makeScenario, type ScenarioChoices } from '../../engine/runs/scenario.ts';
import { levelFilesOf, type LevelImport } from '../../engine/world/level-files.ts';
import type { Registry } from '../../engine/world/registry.ts';
import type { World } from '../../engine/world/world.ts';
import { frameOf, LiveRun } from './live-run.ts';
import type { Frame, LinkOpening, Opening, Setting } from './messages.ts';

/** What the page can ask of the worker. Requests about one run must not overlap, except `cancel`. */
export class SandboxHost {
  private live: LiveRun | undefined;
  private linked: { world: World; recording: Recording } | undefined;

  constructor(private readonly registry: Registry) {}

  async start(worldId: string, choices: ScenarioChoices): Promise<Opening> {
    const world = await this.registry.load(worldId);
    const isKnown = choices.agent === undefined || own(world.agents, choices.agent);
    const scenario = makeScenario(world, isKnown ? choices : { ...choices, agent: undefined });
    this.live = new LiveRun(world, scenario);
    return { setting: settingOf(world, scenario), frame: await this.live.advance() };
  }

  /** Verifies a link from its actions alone and shows its last moment. `rewind` brings the agent in. */
  async open(link: string): Promise<LinkOpening> {
    const recording = parseLink(link);
    const world = await this.registry.load(recording.scenario.world);
    const { run, hash, firstMismatch } = within('the run in this link', () =>
      replay(world, recording),
    );
    if (firstMismatch !== null) {
      throw new InputError(
        `game ${firstMismatch + 1} of this link does not replay to its recorded state.`,
      );
    }
    if (run.games.length === 0) run.startGame();
    this.linked = { world, recording };
    return {
      setting: settingOf(world, recording.scenario),
      frame: frameOf(run, () => null),
      hash,
      onset: run.games.find(({ novel }) => novel)?.index,
      hasMoves: recording.games.some(({ actions }) => actions.length > 0),
    };
  }

  /** Plays the opened link again with the agent thinking along, up to a game or else to its end. */
  rewind(game?: number): Promise<Frame> {
    if (!this.linked) throw new Error('No link is open.');
    const { world, recording } = this.linked;
    this.live = new LiveRun(world, recording.scenario, recording.games);
    return this.live.fastForward(game);
  }

  advance(): Promise<Frame> {
    return this.current.advance();
  }

  actByHand(action: unknown): Promise<Frame> {
    return this.current.actByHand(action);
  }

  preview(action: unknown): unknown {
    return this.current.preview(action);
  }

  async readLevel(worldId: string, name: string, bytes: Uint8Array): Promise<LevelImport> {
    const files = levelFilesOf(await this.registry.load(worldId));
    return within(`the file ${quote(name)}`, () => files.read(decodeText(bytes), { name }));
  }

  inject(novelty: Novelty): Promise<Frame> {
    return this.current.inject(novelty);
  }

  share(page: string): { link: string; file: string } {
    const recording = this.current.recording();
    return { link: makeLink(recording, page), file: JSON.stringify(recording) };
  }

  /** The agent's planning task as PDDL, once it has one. */
  async model(): Promise<{ domain: string; problem: string } | undefined> {
    const task = await this.live?.model();
    return task && { domain: writeDomain(task.domain), problem: writeProblem(task) };
  }

  /** Stops the agent in mid-thought. The run cannot go on afterwards. */
  cancel(): void {
    this.live?.cancel();
  }

  private get current(): LiveRun {
    if (!this.live) throw new Error('No run has been started.');
    return this.live;
  }
}

function settingOf(world: World, scenario: Scenario): Setting {
  return {
    scenario,
    agents: Object.entries(world.agents).map(([id, { summary }]) => ({ id, summary })),
    presets: Object.entries(world.presets).map(([id, { title }]) => ({ id, title })),
    hasOtherCards: Object.values(world.novelties).some(
      ({ preset = scenario.preset }) => preset !== scenario.preset,
    ),
    deck: Object.entries(world.novelties)
      .filter(([, { preset }]) => preset === undefined || preset === scenario.preset)
      .map(([id, novelty]) => ({
        id,
        novelty,
        waitsForNextGame: waitsForNextGame(world, novelty),
      })),
  };
}
