/** The rulebook as tables, and the best and worst play under it. */
import { canonicalJson } from '../../engine/base/json.ts';
import { cellOf, DIRECTIONS, pointOf, SIZE, WAYS } from './geometry.ts';
import { isWall, type CornersRules } from './rulebook.ts';

export const CELLS = SIZE * SIZE;

/** What comes of going one way from one cell. */
export interface Landing {
  /** Null where the way is blocked. */
  readonly entered: number | null;
  readonly reward: number;
  readonly next: number;
}

export interface Board {
  /** By cell, then by the way really gone. */
  readonly landings: readonly (readonly Landing[])[];
  /** By the way meant: the chance of really going each way. */
  readonly odds: readonly (readonly number[])[];
}

/** So many steps under one board. */
export interface Spell {
  readonly board: Board;
  steps: number;
}

const MOST_KEPT = 64;
const boards = new Map<string, Board>();
const extremes = new WeakMap<Board, Map<string, number>>();

/** Equal rules give the same object, so that work on it is kept. */
export function boardOf(rules: CornersRules): Board {
  const key = canonicalJson([rules.rewards, rules.walls, rules.moves]);
  const board = boards.get(key) ?? { landings: landingsOf(rules), odds: oddsOf(rules) };
  if (boards.size >= MOST_KEPT) boards.clear();
  boards.set(key, board);
  return board;
}

function landingsOf(rules: CornersRules): Landing[][] {
  const rewards = new Map(Object.values(rules.rewards).map((it) => [cellOf(it.at), it]));
  return Array.from({ length: CELLS }, (_it, cell) =>
    WAYS.map(([dx, dy]) => {
      const [x, y] = pointOf(cell);
      const to = [x + dx, y + dy] as const;
      if (to.some((it) => it < 0 || it >= SIZE) || isWall(rules, to))
        return { entered: null, reward: 0, next: cell };
      const { value = 0, sendsTo = to } = rewards.get(cellOf(to)) ?? {};
      return { entered: cellOf(to), reward: value, next: cellOf(sendsTo) };
    }),
  );
}

function oddsOf({ moves: { slip, wind, turn } }: CornersRules): number[][] {
  return WAYS.map((_meant, meant) =>
    DIRECTIONS.map((direction, way) => {
      const calm = slip / WAYS.length + (way === (meant + turn) % WAYS.length ? 1 - slip : 0);
      return (1 - wind.chance) * calm + (direction === wind.towards ? wind.chance : 0);
    }),
  );
}

/** What a move is expected to bring, given what each cell is worth afterwards. */
function worthOf(
  { landings, odds }: Board,
  cell: number,
  meant: number,
  ahead: ArrayLike<number>,
): number {
  const [outcomes, chances] = [landings[cell] as Landing[], odds[meant] as number[]];
  let total = 0;
  for (let way = 0; way < chances.length; way++) {
    const { reward, next } = outcomes[way] as Landing;
    total += (chances[way] as number) * (reward + (ahead[next] as number));
  }
  return total;
}

/** The total reward to be expected of the best play from `start`, or with a `sign` of -1 the worst. */
export function extremeOf(spells: readonly Spell[], start: number, sign: 1 | -1): number {
  const [first, second] = spells;
  if (!first || second) return backUp(spells, sign)[start] ?? 0;
  const known = extremes.get(first.board) ?? new Map<string, number>();
  const key = `${first.steps} ${start} ${sign}`;
  const extreme = known.get(key) ?? backUp(spells, sign)[start] ?? 0;
  extremes.set(first.board, known.set(key, extreme));
  return extreme;
}

/** By cell: the same total. */
function backUp(spells: readonly Spell[], sign: 1 | -1): Float64Array {
  let [ahead, here] = [new Float64Array(CELLS), new Float64Array(CELLS)];
  for (const { board, steps } of spells.toReversed()) {
    for (let step = 0; step < steps; step++) {
      for (let cell = 0; cell < CELLS; cell++) {
        let most = -Infinity;
        for (let meant = 0; meant < WAYS.length; meant++)
          most = Math.max(most, sign * worthOf(board, cell, meant, ahead));
        here[cell] = sign * most;
      }
      [ahead, here] = [here, ahead];
    }
  }
  return ahead;
}
