import type { Json } from '../../engine/base/json.ts';
import { MAX_SEED, Random } from '../../engine/base/random.ts';
import { PLAYER } from '../../engine/rules/common-terms.ts';
import type { Lens, Point } from '../../engine/rules/lens.ts';
import { LOSS, overruling, type Outcome } from '../../engine/world/messages.ts';
import type { Game, Herald } from '../../engine/world/world.ts';
import type { BoardAction, Cause } from './actions.ts';
import { choicesAt } from './choices.ts';
import { BoardStage } from './events.ts';
import { chancePlay } from './journey.ts';
import {
  actionOf,
  playOf,
  squaresOf,
  type BoardObservation,
  type BoardPicture,
  type SeenSquare,
} from './observation.ts';
import { apply, isLeftToChance, refuse } from './phases.ts';
import { background } from './policy.ts';
import type { BoardRules } from './rulebook.ts';
import { changesBetween, PASS, type Play, type Played, type Position } from './state.ts';
import { Table } from './table.ts';

/** A step is one action of the player, and all that the others and chance do until it has to act again. */
export class BoardGame implements Game<BoardRules, BoardObservation, BoardAction> {
  readonly stage: BoardStage;
  private table: Table;
  private readonly seat: number;
  /** Apart from the dice, so that an extra card does not change every later roll. */
  private readonly cards: Random;
  private position: Position;
  private plays: Played[] = [];
  private own = { play: PASS, ok: true };
  private steps = 0;
  private printed: { lens: Lens; squares: SeenSquare[] } | undefined;
  private result: Outcome | undefined;

  constructor(
    rules: BoardRules,
    seed: number,
    private readonly dice: Random,
  ) {
    const table = (this.table = new Table(rules));
    this.seat = new Random(seed, 'seat').between(0, table.players.length - 1);
    this.cards = new Random(dice.between(0, MAX_SEED), 'cards');
    this.stage = new BoardStage(() => this.table, this.seat);
    // Whoever sits first, the player has the first word.
    if (this.seat > 0) [table.phase, table.actor] = ['between', table.player(this.seat)];
    this.position = table.save();
  }

  attend(herald: Herald): void {
    this.table.herald = herald;
  }

  observe(lens: Lens): BoardObservation {
    const { table, position, plays, steps } = this;
    const turnsLeft = Math.max(0, table.rules.limits.turns - table.turn);
    return { ...position, you: this.seat, steps, turnsLeft, squares: this.squares(lens), plays };
  }

  depict(lens: Lens): BoardPicture {
    const { table } = this;
    const { rules, phase, offers } = table;
    const choices = this.result ? [] : choicesAt(table);
    return {
      ...this.observe(lens),
      worths: table.players.map((it) => table.worthOf(it)),
      choices: choices.map(({ play, cost }) => ({
        action: actionOf(play, this.squares(lens)),
        cost,
      })),
      mayOffer: !this.result && phase === 'turn' && offers < rules.limits.offers,
      winningShare: rules.goal.share,
    };
  }

  /** As [position, 0]. */
  locate(object: string): Point | undefined {
    const { players, track } = this.table;
    const id = object === PLAYER ? this.stage.player : object;
    const at = players.find((it) => it.id === id)?.at ?? track.findIndex(({ name }) => name === id);
    return at < 0 ? undefined : [at, 0];
  }

  interpret(action: BoardAction, lens: Lens): BoardAction {
    if (lens.isFaithful || action.verb === 'give-up') return action;
    return actionOf(playOf(action, this.squares(lens)), this.table.lots);
  }

  act(action: BoardAction): Cause | undefined {
    return this.take(action, apply);
  }

  refuse(action: BoardAction): Cause | undefined {
    return this.take(action, refuse);
  }

  endStep(isWon: (meetsOwnGoal: boolean) => boolean): number {
    const { table, seat } = this;
    const player = table.player(seat);
    this.steps++;
    this.plays = [];
    if (this.result) return 1;
    this.log(seat, this.own.play, this.own.ok);
    while (
      table.phase !== 'over' &&
      !player.isBankrupt &&
      (table.actor !== player || isLeftToChance(table.phase))
    ) {
      const play = isLeftToChance(table.phase)
        ? chancePlay(table, this.dice, this.cards)
        : background(table);
      this.log(table.actor.seat, play, apply(table, play) === undefined);
    }
    const own = table.phase === 'over' ? this.judged() : undefined;
    const hasWon = isWon(own?.won ?? false);
    this.result = player.isBankrupt ? LOSS : overruling(own, hasWon);
    return 1;
  }

  outcome(): Outcome | undefined {
    return this.result;
  }

  setRules(rules: BoardRules): void {
    const { herald } = this.table;
    this.table = new Table(rules).load(this.position);
    this.table.herald = herald;
  }

  snapshot(): Json {
    return this.position as unknown as Json;
  }

  faults(): string[] {
    const { lots, players } = this.table;
    return [
      ...lots.flatMap(({ name, owner, houses, isMortgaged }) =>
        owner?.isBankrupt || (!owner && (houses > 0 || isMortgaged))
          ? `${name} has no owner to match its state`
          : [],
      ),
      ...players.flatMap(({ id, cash }) =>
        Number.isInteger(cash) ? [] : `${id} has ${cash} in cash`,
      ),
    ];
  }

  private take(action: BoardAction, carryOut: typeof apply): Cause | undefined {
    if (action.verb === 'give-up') return void (this.result = LOSS);
    const play = playOf(action, this.table.lots);
    const cause = carryOut(this.table, play);
    this.own = { play, ok: cause === undefined };
    return cause;
  }

  private log(by: number, play: Play, ok: boolean): void {
    const before = this.position;
    this.position = this.table.save();
    this.plays.push({ by, play, ok, changes: changesBetween(before, this.position) });
  }

  /** A game gets a new lens whenever its rules change. */
  private squares(lens: Lens): SeenSquare[] {
    if (this.printed?.lens !== lens) this.printed = { lens, squares: squaresOf(this.table, lens) };
    return this.printed.squares;
  }

  private judged(): Outcome {
    const { table } = this;
    const player = table.player(this.seat);
    const score = table.shareOf(player);
    const won = score > table.rules.goal.share;
    return { won, score, ...(table.turn >= table.rules.limits.turns && { truncated: true }) };
  }
}
