import type { AgentDefinition } from '../../engine/agents/agent.ts';
import type { JournalEntry } from '../../engine/agents/journal.ts';
import { findAgent } from '../../engine/agents/roster.ts';
import type { Task } from '../../engine/pddl/syntax.ts';
import { quote } from '../../engine/base/errors.ts';
import { createPace } from '../../engine/base/pace.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { GameRecord, Recording, Scenario } from '../../engine/runs/recording.ts';
import { movesOf, type Move } from '../../engine/runs/replay.ts';
import type { Run } from '../../engine/runs/run.ts';
import { AgentFailure } from '../../engine/runs/seat.ts';
import { Session, type Turn } from '../../engine/runs/session.ts';
import { checkAction } from '../../engine/world/actions.ts';
import type { World } from '../../engine/world/world.ts';
import type { Frame } from './messages.ts';
import { Shadow } from './shadow.ts';

/** The run on the stage. It plays out any recorded games that it was given, and then goes on live. */
export class LiveRun {
  private readonly session: Session;
  private readonly shadow: Shadow;
  private readonly cancellation = new AbortController();
  private readonly pace = createPace(this.cancellation.signal);
  private readonly hasAgent: boolean;
  private journal: JournalEntry[] = [];
  private moves: Move[] = [];
  private difference: string | undefined;

  constructor(
    world: World,
    scenario: Scenario,
    private script: readonly GameRecord[] = [],
  ) {
    const agent = findAgent(world.agents, scenario.agent);
    this.hasAgent = agent !== undefined;
    this.session = new Session(world, scenario, agent ?? absentAgent(scenario.agent), {
      pace: this.pace,
      onJournal: (entry) => this.journal.push(entry),
    });
    this.shadow = new Shadow(this.session.run, this.pace);
  }

  /** Starts the next game if there is none under way, and otherwise takes the next action. */
  async advance(): Promise<Frame> {
    return this.frame(await this.proceed());
  }

  /** Plays the recording until game `game` has started, or else to its end. */
  async fastForward(game = Infinity): Promise<Frame> {
    const { run } = this.session;
    do {
      await this.proceed();
      await this.pace();
    } while (this.isPlayback && run.game.index < game);
    return this.frame();
  }

  model(): Promise<Task | undefined> {
    return this.session.model();
  }

  async actByHand(action: unknown): Promise<Frame> {
    if (this.session.run.match.outcome) return this.frame();
    this.leaveRecording();
    return this.frame(await this.session.stepByHand(action));
  }

  preview(action: unknown): unknown {
    const { match, world } = this.session.run;
    return match.preview(checkAction(world.actions, action));
  }

  async inject(novelty: Novelty): Promise<Frame> {
    await this.session.inject(novelty);
    this.leaveRecording();
    return this.frame();
  }

  recording(): Recording {
    return this.session.recording();
  }

  cancel(): void {
    this.cancellation.abort();
  }

  private get isPlayback(): boolean {
    return this.moves.length > 0 || this.script.length > this.session.run.games.length;
  }

  private async proceed(): Promise<Turn | undefined> {
    const { session } = this;
    const { run } = session;
    let turn: Turn | undefined;
    if (run.games.length === 0 || run.match.outcome) {
      await session.startGame();
      const record = this.script[run.games.length - 1];
      this.moves = record ? movesOf(run.world, record) : [];
    } else {
      const move = this.moves.shift();
      turn = move && 'action' in move ? await this.replay(move) : await session.step();
    }
    for (let move; (move = this.moves[0]) && !('action' in move); this.moves.shift()) {
      if ('novelty' in move) await session.inject(move.novelty);
      else run.forfeit(move.forfeit);
    }
    const record = this.script[run.games.length - 1];
    if (record?.report && run.match.outcome) run.game.report = record.report;
    return turn;
  }

  private async replay({ action, byHand }: Extract<Move, { action: unknown }>): Promise<Turn> {
    const { session } = this;
    const { differs, ...turn } = await session.follow(action, { byHand, think: this.hasAgent });
    if (differs) {
      const { index, actions } = session.run.game;
      this.difference ??= `At step ${actions.length} of game ${index + 1}, today's agent would have acted otherwise. The replay keeps to the recording.`;
    }
    return turn;
  }

  private leaveRecording(): void {
    this.script = this.moves = [];
  }

  private async frame(turn?: Turn): Promise<Frame> {
    const { session, shadow, journal, isPlayback, difference } = this;
    await shadow.catchUp();
    this.journal = [];
    const frame = frameOf(session.run, (position) => shadow.scoreAt(position));
    const warnings = difference ? [difference, ...frame.warnings] : frame.warnings;
    return { ...frame, turn, journal, isPlayback, warnings };
  }
}

/** A frame of a run as such, with nothing of any agent. */
export function frameOf(run: Run, baselineAt: (position: number) => number | null): Frame {
  return {
    game: run.game.index,
    step: run.match.steps,
    observation: run.match.depict(),
    outcome: run.match.outcome,
    journal: [],
    novelties: run.novelties,
    scores: run.games.flatMap(({ index, novel, outcome, byHand }, position) =>
      outcome && index >= 0
        ? [
            {
              novel,
              score: outcome.score,
              byHand: byHand.length > 0,
              baseline: baselineAt(position),
            },
          ]
        : [],
    ),
    isPlayback: false,
    warnings: [...run.warnings],
  };
}

/** Stands in for someone's own agent, whose recorded games can be watched but not continued. */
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
