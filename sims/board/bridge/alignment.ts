/** Lays what is seen on the believed board square by square, by name, so that a board that has changed misleads an agent no more than it must. */
import type { BoardObservation } from '../observation.ts';
import { NOBODY, type Position } from '../state.ts';
import type { Table } from '../table.ts';

export interface Alignment {
  readonly position: Position;
  /** For each believed square, the name by which it is seen. */
  readonly squares: readonly { readonly name: string }[];
}

export function align(now: BoardObservation, { lots }: Table): Alignment {
  const { squares, trade } = now;
  const isKnown = (index: number): boolean =>
    lots.some(({ name }) => name === squares[index]?.name);
  // A name that is not seen is taken for the strange one in its place.
  const seen = lots.map(({ name, index }) => {
    const found = squares.findIndex((it) => it.name === name);
    return found >= 0 || isKnown(index) ? found : index;
  });
  const starts = squares.map((_, index) =>
    squares.slice(0, index).reduce((all, { width }) => all + width, 0),
  );
  /** On a square that it does not know, a player is taken to stand on the last that it does. */
  const placed = (at: number): number => {
    const index = starts.findLastIndex((start, each) => start <= at && seen.includes(each));
    const { position = 0, width = 1 } = lots[seen.indexOf(index)] ?? {};
    return position + Math.min(width - 1, at - (starts[index] ?? 0));
  };
  const believed = (indices: readonly number[]): number[] => indices.map((it) => seen.indexOf(it));
  return {
    squares: seen.map((index) => squares[index] ?? { name: '?' }),
    position: {
      ...now,
      at: now.at.map(placed),
      owners: seen.map((index) => now.owners[index] ?? NOBODY),
      houses: seen.map((index) => now.houses[index] ?? 0),
      mortgaged: seen.map((index) => now.mortgaged[index] ?? false),
      trade: trade && { ...trade, give: believed(trade.give), take: believed(trade.take) },
    },
  };
}
