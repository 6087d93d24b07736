import type { EstateVerb, PlainVerb } from './actions.ts';

/**
 * Before each turn the others may build, `between`. In `turn` its player deals and builds, and
 * passes to `roll`. That and `card` are left to chance.
 */
export type Phase =
  'between' | 'turn' | 'roll' | 'card' | 'buy' | 'bid' | 'answer' | 'debt' | 'over';

/** Players are numbered by seat, and squares by their order on the board. */
export interface Trade {
  readonly to: number;
  readonly give: readonly number[];
  readonly take: readonly number[];
  /** Below 0 where it is asked for. */
  readonly cash: number;
}

/** The least that can happen: one choice of a player, or one draw of chance. */
export type Play =
  | { readonly verb: PlainVerb }
  | { readonly verb: EstateVerb; readonly square: number }
  | { readonly verb: 'bid'; readonly amount: number }
  | { readonly verb: 'offer'; readonly trade: Trade }
  | { readonly verb: 'roll'; readonly dice: readonly number[] }
  /** Null where the deck is empty. */
  | { readonly verb: 'draw'; readonly card: string | null };

/** Stands for the bank as an owner, and for no one as a bidder. */
export const NOBODY = -1;

/** A whole state, as plain JSON. */
export interface Position {
  readonly turn: number;
  /** Whose turn it is, and who has to act now. */
  readonly current: number;
  readonly actor: number;
  readonly phase: Phase;
  /** Actions of this phase, and offers of this turn. */
  readonly used: number;
  readonly offers: number;
  readonly bank: number;
  readonly dice: readonly number[];
  /** The highest bid and who made it, in this auction or the last. */
  readonly bid: number;
  readonly bidder: number;
  /** From `current`, while it waits for an answer. */
  readonly trade: Trade | null;
  // By seat.
  readonly cash: readonly number[];
  readonly at: readonly number[];
  readonly jailed: readonly boolean[];
  readonly bankrupt: readonly boolean[];
  readonly bidding: readonly boolean[];
  readonly pardons: readonly (readonly string[])[];
  // By square. Five houses are the hotel.
  readonly owners: readonly number[];
  readonly houses: readonly number[];
  readonly mortgaged: readonly boolean[];
}

/** A play that was made, with what it changed. */
export interface Played {
  readonly by: number;
  readonly play: Play;
  readonly ok: boolean;
  readonly changes: Partial<Position>;
}

export const PASS: Play = { verb: 'pass' };

export function changesBetween(before: Position, after: Position): Partial<Position> {
  const changes: Record<string, unknown> = {};
  for (const key of Object.keys(after) as (keyof Position)[]) {
    const [old, now] = [before[key] as unknown, after[key] as unknown];
    const isSame =
      Array.isArray(old) && Array.isArray(now)
        ? old.length === now.length && old.every((it, index) => it === now[index])
        : old === now;
    if (!isSame) changes[key] = now;
  }
  return changes;
}
