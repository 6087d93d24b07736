import { InputError, quote, within } from '../base/errors.ts';
import type { Novelty } from '../rules/novelty.ts';
import { parseAction } from '../world/actions.ts';
import type { Action, ActionResult } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import { hashOfGames, type Exchange, type GameRecord, type Recording } from './recording.ts';
import { Run } from './run.ts';

/** One thing that was done to a game. */
export type Move =
  | { readonly novelty: Novelty }
  | { readonly order: Exchange }
  | { readonly action: Action; readonly byHand: boolean }
  | { readonly forfeit: string };

/** A recorded game's actions, injections and orders, in the order in which they happened. */
export function movesOf(world: World, record: GameRecord): Move[] {
  const byHand = new Set(record.byHand);
  const moves = record.actions.map((text, step) => ({
    at: step + 0.5,
    move: within<Move>(`action ${step + 1}`, () => ({
      action: parseAction(world.actions, text),
      byHand: byHand.has(step),
    })),
  }));
  for (const { step, novelty } of record.injections ?? [])
    moves.push({ at: step, move: { novelty } });
  for (const order of record.orders ?? []) moves.push({ at: order.step, move: { order } });
  if (record.forfeit !== undefined) moves.push({ at: Infinity, move: { forfeit: record.forfeit } });
  return moves.sort((a, b) => a.at - b.at).map(({ move }) => move);
}

export interface Replay {
  readonly matches: boolean;
  readonly hash: string;
  /** The position in the recording of the first game that came out differently. */
  readonly firstMismatch: number | null;
  /** Stands where the recording ends, or at the first game that cannot be played as recorded. */
  readonly run: Run;
}

/** Runs the recorded actions, with no agent, and compares each game's hash. */
export function replay(world: World, recording: Recording): Replay {
  const run = new Run(world, recording.scenario);
  let overrun = -1;
  for (const [position, record] of recording.games.entries()) {
    if (position > 0 && !run.match.outcome) break;
    const fits = within(`game ${position + 1}`, () => replayGame(run, record));
    if (!fits && overrun < 0) overrun = position;
  }
  const { games } = run.recording(recording.agentVersion);
  const mismatch = recording.games.findIndex(
    ({ hash }, position) => position === overrun || hash !== games[position]?.hash,
  );
  const firstMismatch = mismatch < 0 ? null : mismatch;
  return { matches: firstMismatch === null, hash: hashOfGames(games), firstMismatch, run };
}

/** The name of the first of its other branches that does not come out as recorded. */
export function faultyBranch(world: World, recording: Recording): string | undefined {
  return recording.branches?.find(({ name, shared, games }) =>
    within(
      `the branch ${quote(name)}`,
      () =>
        !replay(world, { ...recording, games: [...recording.games.slice(0, shared), ...games] })
          .matches,
    ),
  )?.name;
}

/** Plays a run's next game. False where it ends with recorded actions left over. */
export function replayGame(run: Run, record: GameRecord): boolean {
  const { injections = [], orders = [], actions } = record;
  for (const [what, list] of [
    ['an injection', injections],
    ['an order', orders],
  ] as const)
    if (list.some(({ step }) => step > actions.length))
      throw new InputError(`${what} comes after a step that was never taken`);
  run.startGame();
  run.game.report = record.report;
  return movesOf(run.world, record).every((move) => makeMove(run, move) !== 'too-late');
}

/** Gives the result of an action, unless the game is over already. */
export function makeMove(run: Run, move: Move): ActionResult | 'too-late' | undefined {
  if ('action' in move) return run.match.outcome ? 'too-late' : run.act(move.action, move.byHand);
  if ('novelty' in move) run.inject(move.novelty);
  else if ('order' in move) run.logOrder(move.order);
  else run.forfeit(move.forfeit);
  return undefined;
}
