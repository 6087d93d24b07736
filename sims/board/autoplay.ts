import { Random } from '../../engine/base/random.ts';
import type { Rulebook } from '../../engine/rules/rulebook.ts';
import { EventRunner } from '../../engine/world/event-runner.ts';
import { BoardStage, VOCABULARY } from './events.ts';
import { chancePlay } from './journey.ts';
import { apply, isLeftToChance, refuse } from './phases.ts';
import type { Player } from './pieces.ts';
import { background, type Policy } from './policy.ts';
import type { BoardRules } from './rulebook.ts';
import type { Play, Position } from './state.ts';
import { Table } from './table.ts';

/** Plays on with a policy in the player's seat, and keeps no record: for rollouts and benchmarks. */
export class Autoplay {
  readonly table: Table;
  readonly player: Player;
  /** Plays made so far. */
  plays = 0;
  private readonly stage: BoardStage;
  /** Whether any rule goes by the player's own actions. */
  private readonly countsSteps: boolean;
  private runner: EventRunner | undefined;
  private dice = new Random(0);
  private cards = this.dice;
  private steps = 0;

  constructor(
    private readonly rulebook: Rulebook<BoardRules>,
    seat: number,
    private readonly policy: Policy,
  ) {
    this.table = new Table(rulebook.rules);
    this.player = this.table.player(seat);
    this.stage = new BoardStage(() => this.table, seat);
    this.countsSteps = rulebook.events.some(({ on, hasMemory }) => on === undefined || hasMemory);
  }

  /** `steps` is how many actions the player has taken. */
  start(position: Position, seed: number, steps = 0): void {
    this.table.load(position);
    this.steps = steps;
    this.dice = new Random(seed);
    this.cards = new Random(seed + 1);
    if (this.rulebook.events.length > 0)
      this.table.herald = this.runner = new EventRunner(
        this.stage,
        VOCABULARY,
        this.cards,
        this.rulebook,
      );
  }

  /** The player's own. */
  act(play: Play): void {
    const { table, runner } = this;
    if (!runner || !this.countsSteps) {
      runner?.refill();
      return void apply(table, play);
    }
    const deed = { verb: play.verb, binding: this.stage.bindingOf(play), step: ++this.steps };
    runner.step(deed, (isForbidden) => (isForbidden ? refuse(table, play) : apply(table, play)));
  }

  /** Until this turn is reached or the game is over. The player's bankruptcy ends it too, unless the others `playOn`. */
  runTo(turn: number, playOn = false): void {
    const { table, player } = this;
    while (table.turn < turn && table.phase !== 'over' && (playOn || !player.isBankrupt)) {
      if (isLeftToChance(table.phase)) apply(table, chancePlay(table, this.dice, this.cards));
      else if (table.actor === player) this.act(this.policy(table));
      else apply(table, background(table));
      this.plays++;
    }
  }
}
