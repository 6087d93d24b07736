import Papa from 'papaparse';
import { noveltyIdOf, type TrialResult } from '../trials/result.ts';

type Game = TrialResult['games'][number];
type Cell = string | number | boolean | null | undefined;

const COLUMNS: Readonly<Record<string, (trial: TrialResult, game: Game, index: number) => Cell>> = {
  world: ({ settings }) => settings.world,
  agent: ({ agent }) => agent.id,
  novelty: noveltyIdOf,
  title: ({ novelty }) => novelty?.title,
  level: ({ novelty }) => novelty?.level,
  difficulty: ({ novelty }) => novelty?.difficulty,
  trial: ({ trial }) => trial,
  seed: ({ seed }) => seed,
  onset: ({ onset }) => onset,
  game: (_trial, _game, index) => index,
  novel: (_trial, game) => game.novel,
  won: (_trial, game) => game.won,
  score: (_trial, game) => game.score,
  steps: (_trial, game) => game.steps,
  reported: (_trial, game) => game.reported,
  probability: (_trial, game) => game.probability,
  explanation: (_trial, game) => game.explanation,
  forfeit: (_trial, game) => game.forfeit,
  baseline_won: (_trial, game) => game.baseline?.won,
  baseline_score: (_trial, game) => game.baseline?.score,
  oracle_won: (_trial, game) => game.oracle?.won,
  oracle_score: (_trial, game) => game.oracle?.score,
};

/** The default pattern misses a formula that has a line break in it. */
const LOOKS_LIKE_A_FORMULA = /^\s*[=+\-@]|^[\t\r]/;

/** Text that a spreadsheet would run as a formula starts with an apostrophe. */
function csvLines(rows: Cell[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: LOOKS_LIKE_A_FORMULA, newline: '\n' })}\n`;
}

/** Excel takes a file for UTF-8 only if it has this mark. ASCII needs none, and scripts prefer none. */
function byteOrderMark(pieces: Iterable<string>): string {
  for (const piece of pieces) if (/\P{ASCII}/u.test(piece)) return '\uFEFF';
  return '';
}

export function csvFile(rows: Cell[][]): string {
  const text = csvLines(rows);
  return byteOrderMark([text]) + text;
}

/** Tidy CSV, one row a game, in pieces so that no more than a trial is held at once. `trials` is walked twice. */
export function* csvOf(trials: Iterable<TrialResult>): Generator<string> {
  yield byteOrderMark(gameLines(trials)) + csvLines([Object.keys(COLUMNS)]);
  yield* gameLines(trials);
}

function* gameLines(trials: Iterable<TrialResult>): Generator<string> {
  for (const trial of trials) {
    yield csvLines(
      trial.games.map((game, index) =>
        Object.values(COLUMNS).map((cell) => cell(trial, game, index)),
      ),
    );
  }
}
