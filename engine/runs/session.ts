import type { Agent, AgentDefinition } from '../agents/agent.ts';
import { NO_REPORT } from '../agents/report.ts';
import type { JournalEntry } from '../agents/journal.ts';
import type { Pace } from '../base/pace.ts';
import { deriveSeed } from '../base/random.ts';
import type { Novelty } from '../rules/novelty.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { checkAction, writeAction } from '../world/actions.ts';
import type { Action, ActionResult } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import type { Recording, Scenario } from './recording.ts';
import { Run } from './run.ts';

export interface SessionOptions {
  readonly pace?: Pace;
  readonly onJournal?: (entry: JournalEntry) => void;
}

export interface Turn {
  readonly action: Action;
  readonly result: ActionResult;
}

/** An agent at play in a run. Only copies of messages cross to the agent, which keeps it blind. */
export class Session {
  readonly run: Run;
  /** What the player sees now. */
  observation: unknown;
  private readonly agent: Agent;

  constructor(
    world: World,
    scenario: Scenario,
    private readonly definition: AgentDefinition,
    { pace, onJournal }: SessionOptions = {},
  ) {
    const run = (this.run = new Run(world, scenario));
    this.agent = definition.create({
      rules: rulebookOf(world, scenario.preset).rules,
      seed: deriveSeed(scenario.seed, 'agent', scenario.agent),
      pace,
      record: (event) => onJournal?.({ game: run.game.index, step: run.match.steps, ...event }),
    });
  }

  async startGame(): Promise<void> {
    const { run } = this;
    run.startGame();
    this.observation = run.match.observe();
    this.tellOracle();
    await this.agent.startGame({
      game: run.game.index,
      observation: this.observation,
      ...(run.scenario.announce && { novel: run.game.novel }),
    });
  }

  /** The agent chooses an action and takes it. */
  async step(): Promise<Turn> {
    return this.take(await this.choose(), false);
  }

  /** A person takes an action, and the agent is told of it. */
  async stepByHand(action: unknown): Promise<Turn> {
    return this.take(checkAction(this.run.world.actions, action), true);
  }

  async playGame(): Promise<void> {
    await this.startGame();
    while (!this.run.match.outcome) await this.step();
  }

  /** Returns whether the novelty holds at once rather than from the next game. */
  inject(novelty: Novelty): boolean {
    const atOnce = this.run.inject(novelty);
    if (atOnce) {
      this.observation = this.run.match.observe();
      this.tellOracle();
    }
    return atOnce;
  }

  /**
   * Takes a recorded action. Where the agent is to `think` along, its journal is rebuilt, and
   * `differs` tells whether it would have acted otherwise; the recording has the last word.
   */
  async follow(
    action: Action,
    { byHand, think }: { byHand: boolean; think: boolean },
  ): Promise<Turn & { differs: boolean }> {
    const { actions } = this.run.world;
    const chosen = think && !byHand ? await this.choose() : action;
    const differs = writeAction(actions, chosen) !== writeAction(actions, action);
    return { ...(await this.take(action, byHand)), differs };
  }

  recording(): Recording {
    return this.run.recording(this.definition.version);
  }

  async close(): Promise<void> {
    await this.agent.close?.();
  }

  private async choose(): Promise<Action> {
    return checkAction(this.run.world.actions, await this.agent.decide(this.observation));
  }

  private async take(action: Action, byHand: boolean): Promise<Turn> {
    const { run, agent } = this;
    const result = run.act(action, byHand);
    this.observation = run.match.observe();
    await agent.observe({ action, result, observation: this.observation });
    const { outcome } = run.match;
    if (outcome) run.game.report = (await agent.endGame(outcome)) ?? NO_REPORT;
    return { action, result };
  }

  private tellOracle(): void {
    if (this.definition.isOracle) this.agent.learnRules?.(this.run.match.rules);
  }
}
