import type { Point } from '../../../engine/rules/lens.ts';
import type { BoardObservation } from '../observation.ts';
import type { Lot } from '../pieces.ts';
import type { BoardRules } from '../rulebook.ts';
import type { Played, Position } from '../state.ts';
import { Table } from '../table.ts';

/** One play of anyone, or of chance. */
export interface Episode extends Played {
  readonly before: Position;
  readonly you: number;
  /** Present where it is the player's own action. */
  readonly step?: number;
}

export function episodesIn(
  earlier: BoardObservation,
  { plays, you, steps }: BoardObservation,
): Episode[] {
  let position = positionIn(earlier);
  return plays.map((played, index) => {
    const before = position;
    position = { ...before, ...played.changes };
    return { ...played, before, you, ...(index === 0 && { step: steps }) };
  });
}

function positionIn(observation: BoardObservation): Position {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  const { you, steps, turnsLeft, squares, plays, ...position } = observation;
  return position;
}

const TABLES = new WeakMap<BoardRules, Table>();

/** One table serves each rulebook, so it holds this position only until the next call. */
export function tableAt(position: Position, rules: BoardRules): Table {
  const table = TABLES.get(rules) ?? new Table(rules);
  TABLES.set(rules, table);
  table.herald = undefined;
  return table.load(position);
}

/** A place in the journal is a position along the track. */
export const placeOf = ({ position, width }: Pick<Lot, 'position' | 'width'>): Point => [
  position + (width - 1) / 2,
  0,
];
