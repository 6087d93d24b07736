import type { AgentDefinition } from '../../engine/agents/agent.ts';
import type { JournalEntry } from '../../engine/agents/journal.ts';
import { findAgent } from '../../engine/agents/roster.ts';
import { quote } from '../../engine/base/errors.ts';
import type { Json } from '../../engine/base/json.ts';
import type { Pace } from '../../engine/base/pace.ts';
import { isRemark } from '../../engine/explain/mind.ts';
import type { GameRecord } from '../../engine/runs/recording.ts';
import { movesOf } from '../../engine/runs/replay.ts';
import { AgentFailure } from '../../engine/runs/seat.ts';
import { Session, type Turn } from '../../engine/runs/session.ts';
import type { World } from '../../engine/world/world.ts';
import type { Excerpt } from './messages.ts';

/** An agent in one game, with its journal. It thinks along with recorded moves, or makes its own. */
export class Thinker {
  readonly session: Session;
  readonly id: number;
  readonly thoughts: JournalEntry[][] = [];
  /** The first step, from 1, at which it would have acted otherwise than the recording. */
  differsAt: number | undefined;
  private readonly hasAgent: boolean;

  /** `pace` may be replaced between calls. */
  constructor(
    world: World,
    { id, scenario, past }: Excerpt,
    memory: Json | undefined,
    public pace: Pace,
  ) {
    const agent = findAgent(world.agents, scenario.agent);
    this.id = id;
    this.hasAgent = agent !== undefined;
    this.session = new Session(world, scenario, agent ?? absentAgent(scenario.agent), {
      past,
      memory,
      pace: () => this.pace(),
      onJournal: (entry) => this.thoughts.at(-1)?.push(entry),
    });
  }

  /** Follows whatever of a record it has not been through. */
  async catchUp(record: GameRecord): Promise<void> {
    const { session, thoughts } = this;
    const { run } = session;
    await this.begin();
    const done = {
      novelty: run.game.injections.length,
      order: run.game.orders.length,
      other: run.match.steps,
    };
    for (const move of movesOf(run.world, record)) {
      if (done['novelty' in move ? 'novelty' : 'order' in move ? 'order' : 'other']-- > 0) continue;
      if ('novelty' in move) await session.inject(move.novelty);
      else if ('order' in move) await session.tell(move.order.text, move.order.reply);
      else if ('forfeit' in move) run.forfeit(move.forfeit);
      else {
        thoughts.push([]);
        const { differs } = await session.follow(move.action, {
          byHand: move.byHand,
          think: this.hasAgent,
        });
        if (differs) this.differsAt ??= run.match.steps;
      }
      await this.pace();
    }
  }

  /** The agent's own next action, or else a person's. */
  step(action?: unknown): Promise<Turn> {
    this.thoughts.push([]);
    return action === undefined ? this.session.step() : this.session.stepByHand(action);
  }

  /** Up to so many actions of its own, ending with any that it remarks on. */
  async stride(most: number): Promise<Turn> {
    for (let count = 1; ; count++) {
      const turn = await this.step();
      if (count >= most || this.session.run.match.outcome || this.thoughts.at(-1)?.some(isRemark))
        return turn;
    }
  }

  /** Plays the game its own way, meeting the cards of someone else's record at the same steps. */
  async playBeside({ actions, injections = [], report }: GameRecord): Promise<void> {
    const { session } = this;
    const { run } = session;
    // One that came after the other's last action belongs to the next game.
    const cards = injections.filter(({ step }) => !report || step < actions.length);
    await this.begin();
    while (!run.match.outcome) {
      for (const { novelty, step } of cards)
        if (step === run.match.steps) await session.inject(novelty);
      await this.step();
      await this.pace();
    }
  }

  private async begin(): Promise<void> {
    if (this.thoughts.length > 0) return;
    this.thoughts.push([]);
    await this.session.startGame();
  }
}

/** Stands in for a person or for someone's own agent, whose games can be watched but not continued. */
function absentAgent(id: string): AgentDefinition {
  const nothing = (): undefined => undefined;
  const decide = (): never => {
    throw new AgentFailure(
      `The recording ends here, and this page does not have the agent ${quote(id)}. Take over, or pick another agent.`,
    );
  };
  return {
    summary: '',
    version: 0,
    create: () => ({ startGame: nothing, observe: nothing, endGame: nothing, decide }),
  };
}
