/** A talk with an agent, line by line, in which it plays on after each until it has something to say. */
import type { AgentDefinition } from '../agents/agent.ts';
import type { JournalEntry } from '../agents/journal.ts';
import type { Scenario } from '../runs/recording.ts';
import { Session, type SessionOptions } from '../runs/session.ts';
import { scoreText } from '../base/text.ts';
import type { World } from '../world/world.ts';

export class Conversation {
  readonly session: Session;
  private heard: string[] = [];
  private isUnderOrders = false;

  constructor(
    world: World,
    scenario: Scenario,
    agent: AgentDefinition,
    options: SessionOptions = {},
  ) {
    const onJournal = (entry: JournalEntry): void => {
      options.onJournal?.(entry);
      if (entry.type === 'order') this.isUnderOrders = true;
      if (entry.type === 'word' || entry.type === 'help' || entry.type === 'give-up')
        this.heard.push(entry.text);
    };
    this.session = new Session(world, scenario, agent, { ...options, onJournal });
  }

  /** Gives the reply, and what the agent says as it carries the order out. Without a line it plays on by itself. */
  async say(line?: string): Promise<string[]> {
    const { session } = this;
    const { run } = session;
    [this.heard, this.isUnderOrders] = [[], false];
    if (run.games.length === 0 || run.match.outcome) await session.startGame();
    const reply = line === undefined ? [] : [await session.tell(line)];
    while (
      (line === undefined || this.isUnderOrders) &&
      this.heard.length === 0 &&
      !run.match.outcome
    )
      await session.step();
    const { outcome } = run.match;
    const ending = outcome
      ? [
          outcome.won
            ? `I have won this game, with ${scoreText(outcome.score)} points.`
            : 'I have lost this game.',
        ]
      : [];
    return [...reply, ...this.heard, ...ending];
  }
}
