/** Moments of a run, from its recorded actions alone. */
import { NO_REPORT } from '../../engine/agents/report.ts';
import { InputError, quote, within } from '../../engine/base/errors.ts';
import type { Pace } from '../../engine/base/pace.ts';
import { pastOf } from '../../engine/runs/past.ts';
import { hashOfGames, type GameRecord, type Recording } from '../../engine/runs/recording.ts';
import { makeMove, movesOf, replayGame } from '../../engine/runs/replay.ts';
import { Run } from '../../engine/runs/run.ts';
import type { Turn } from '../../engine/runs/session.ts';
import type { World } from '../../engine/world/world.ts';
import type { Excerpt, Frame, Standing, Verification } from './messages.ts';

/** A game that is over always has a report, so that the page can tell without playing it. */
export function standingOf(run: Run): Standing {
  const { novel, outcome, report } = run.game;
  const record = run.lastRecord();
  if (!outcome || report) return { record, novel, outcome };
  const { hash, ...rest } = record;
  return { record: { ...rest, report: NO_REPORT, hash }, novel, outcome };
}

export function frameOf(run: Run, turn?: Turn): Frame {
  const { match, novelties, warnings } = run;
  return {
    ...standingOf(run),
    observation: match.depict(),
    turn,
    novelties,
    warnings: [...warnings],
  };
}

/** Plays excerpts, and goes on from the last where it can, as in playback. */
export class Replayer {
  private last: { id: number; run: Run; moves: string[]; turn?: Turn } | undefined;

  play(world: World, { id, scenario, past, record }: Excerpt): { run: Run; turn?: Turn } {
    const moves = movesOf(world, record);
    const texts = moves.map((move) => JSON.stringify(move));
    let { last } = this;
    this.last = undefined;
    if (last?.id !== id || last.moves.some((text, index) => text !== texts[index])) {
      last = { id, run: new Run(world, scenario, past), moves: [] };
      last.run.startGame();
    }
    const { run } = last;
    for (const move of moves.slice(last.moves.length)) {
      const result = makeMove(run, move);
      if (result === 'too-late') throw mismatch(past.games);
      if (result && 'action' in move) last.turn = { action: move.action, result };
    }
    run.game.report = record.report;
    this.last = { ...last, moves: texts };
    return last;
  }
}

/** Throws where any game of any branch does not come out as recorded. */
export async function verify(
  world: World,
  recording: Recording,
  pace: Pace,
): Promise<Verification> {
  const { scenario, games, branches = [] } = recording;
  const replayed = async (
    before: readonly GameRecord[],
    own: readonly GameRecord[],
    place: string,
  ): Promise<Standing[]> => {
    const run = new Run(world, scenario, pastOf(scenario, before));
    const standings: Standing[] = [];
    for (const record of own) {
      const position = before.length + standings.length;
      within(place, () => {
        const fits = within(`game ${position + 1}`, () => replayGame(run, record));
        const standing = standingOf(run);
        if (!fits || standing.record.hash !== record.hash) throw mismatch(position);
        standings.push(standing);
      });
      await pace();
    }
    return standings;
  };
  const main = await replayed([], games, 'this run');
  const lines = [main];
  for (const { name, shared, games: own } of branches) {
    const place = `the branch ${quote(name)}`;
    if (own.length > 0 && shared > 0 && !main[shared - 1]?.outcome)
      throw new InputError(`${place} begins after a game that is not over`);
    lines.push(await replayed(games.slice(0, shared), own, place));
  }
  return { hash: hashOfGames(games), lines };
}

function mismatch(position: number): InputError {
  return new InputError(`game ${position + 1} does not replay to its recorded state.`);
}
