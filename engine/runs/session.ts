import type { AgentDefinition } from '../agents/agent.ts';
import type { JournalEntry } from '../agents/journal.ts';
import { checkReport, NO_REPORT } from '../agents/report.ts';
import type { Rival } from '../agents/prospect.ts';
import { playerOf } from '../agents/roster.ts';
import { InputError } from '../base/errors.ts';
import type { Json } from '../base/json.ts';
import type { Pace } from '../base/pace.ts';
import { deriveSeed } from '../base/random.ts';
import { wholeNumber } from '../base/text.ts';
import type { Novelty } from '../rules/novelty.ts';
import type { Task } from '../pddl/syntax.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { checkAction, writeAction } from '../world/actions.ts';
import type { MatchOptions } from '../world/match.ts';
import type { Action, ActionResult } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import { MAX_ORDER_LENGTH, MAX_ORDERS, MAX_REPLY_LENGTH } from './format.ts';
import type { Recording, Scenario } from './recording.ts';
import { Run, type Past } from './run.ts';
import { AgentFailure, Seat } from './seat.ts';

export interface SessionOptions {
  readonly pace?: Pace;
  /** Seconds that the agent may take over one answer. */
  readonly timeLimit?: number;
  readonly onJournal?: (entry: JournalEntry) => void;
  /** To carry on after some games, with what the agent remembered of them. */
  readonly past?: Past;
  readonly memory?: Json;
  /** For probe games. A run with these does not replay. */
  readonly diceFor?: MatchOptions['diceFor'];
}

export interface Turn {
  readonly action: Action;
  readonly result: ActionResult;
}

/** An agent at play in a run. Only messages cross to the agent, which keeps it blind. */
export class Session {
  readonly run: Run;
  /** What the player sees now. */
  observation: unknown;
  private readonly seat: Seat;

  constructor(
    world: World,
    scenario: Scenario,
    private readonly definition: AgentDefinition,
    private readonly options: SessionOptions = {},
  ) {
    const run = (this.run = new Run(world, scenario, options.past, options.diceFor));
    // A detector added after "+" changes what an agent reports, never how it plays.
    const player = playerOf(scenario.agent);
    this.seat = new Seat(
      definition,
      {
        world: world.id,
        preset: scenario.preset,
        rules: rulebookOf(world, scenario.preset).rules,
        seed: deriveSeed(scenario.seed, 'agent', player),
        memory: options.memory,
        pace: options.pace,
        isHeard: options.onJournal !== undefined,
        record: (event) =>
          options.onJournal?.({ game: run.game.index, step: run.match.steps, ...event }),
      },
      options.timeLimit,
    );
  }

  /** What the agent knew after its last game. */
  get memory(): Json | undefined {
    return this.seat.memory;
  }

  async startGame(): Promise<void> {
    const { run } = this;
    run.startGame();
    await this.look();
    const start = {
      game: run.game.index,
      observation: this.observation,
      ...(run.scenario.announce && { novel: run.game.novel }),
    };
    await this.seat.ask((agent) => agent.startGame(start));
  }

  /** The agent chooses an action and takes it. */
  async step(): Promise<Turn> {
    return this.take(await this.choose(), false);
  }

  /** A person takes an action, and the agent is told of it. */
  async stepByHand(action: unknown): Promise<Turn> {
    return this.take(checkAction(this.run.world.actions, action), true);
  }

  /** Plays the next game to its end. An agent that fails forfeits it. */
  async playGame(): Promise<void> {
    const { run } = this;
    try {
      await this.startGame();
      while (!run.match.outcome) {
        await this.step();
        await this.options.pace?.();
      }
    } catch (error) {
      if (!(error instanceof AgentFailure)) throw error;
      const wasOver = run.match.outcome !== undefined;
      run.forfeit(error.message);
      run.game.report ??= NO_REPORT;
      // One that only answered nonsense is still running, and hears how the game ended.
      if (error instanceof Nonsense && !wasOver) await this.endGame().catch(ignoreFailure);
    }
  }

  /** Returns whether the novelty holds at once rather than from the next game. */
  async inject(novelty: Novelty): Promise<boolean> {
    const atOnce = this.run.inject(novelty);
    if (atOnce) await this.look();
    return atOnce;
  }

  /** Says a line to the agent, and gives its reply. A `recorded` reply is the one that is kept. */
  async tell(text: string, recorded?: string): Promise<string> {
    const { run } = this;
    if (text.length > MAX_ORDER_LENGTH)
      throw new InputError(
        `an order has at most ${MAX_ORDER_LENGTH} characters, not ${wholeNumber(text.length)}`,
      );
    if (run.game.orders.length >= MAX_ORDERS)
      throw new InputError(`a game takes at most ${wholeNumber(MAX_ORDERS)} orders`);
    const answer = run.match.outcome
      ? 'This game is over.'
      : await this.seat.ask((agent) => agent.hear?.(text));
    const reply =
      recorded ?? (answer ?? 'This agent takes no orders here.').slice(0, MAX_REPLY_LENGTH);
    run.logOrder({ text, reply });
    return reply;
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

  model(): Promise<Task | undefined> {
    return this.seat.ask((agent) => agent.model?.());
  }

  /** Has the agent decide, and gives its choice followed by what else it could do. The game cannot go on afterwards. */
  async rivals(): Promise<readonly Rival[]> {
    await this.choose();
    return this.seat.ask((agent) => agent.rivals?.() ?? []);
  }

  close(): Promise<void> {
    return this.seat.close();
  }

  private async look(): Promise<void> {
    const { match } = this.run;
    this.observation = match.observe();
    if (!this.definition.isOracle) return;
    const seed = (index: number): number => deriveSeed(this.run.scenario.seed, 'imagined', index);
    await this.seat.ask((agent) =>
      agent.learnRules?.(match.rules, (index) => match.another(seed(index))),
    );
  }

  private async choose(): Promise<Action> {
    const answer = await this.seat.ask((agent) => agent.decide(this.observation));
    return sensible('an action', () => checkAction(this.run.world.actions, answer));
  }

  private async take(action: Action, byHand: boolean): Promise<Turn> {
    const { run } = this;
    const result = run.act(action, byHand);
    const observation = (this.observation = run.match.observe());
    await this.seat.ask((agent) => agent.observe({ action, result, observation }));
    await this.endGame();
    return { action, result };
  }

  private async endGame(): Promise<void> {
    const { outcome } = this.run.match;
    if (!outcome) return;
    const answer = await this.seat.ask((agent) => agent.endGame({ ...outcome }));
    this.run.game.report = sensible('a report', () => checkReport(answer));
    await this.seat.remember();
  }
}

class Nonsense extends AgentFailure {}

function sensible<T>(what: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Nonsense(`the agent's answer is not ${what}: ${error.message}`);
  }
}

function ignoreFailure(error: unknown): void {
  if (!(error instanceof AgentFailure)) throw error;
}
