import type { Deed } from './actions.ts';
import type { Spot } from './geometry.ts';
import type { Role } from './rulebook.ts';

export interface Fighter extends Spot {
  readonly id: string;
  readonly angle: number;
  readonly health: number;
}

export interface Player extends Fighter {
  readonly ammo: number;
}

export interface Enemy extends Fighter {
  /** In the last tick. */
  readonly did: Deed;
}

export interface Thing extends Spot {
  readonly id: string;
  readonly kind: string;
  readonly role: Role;
  readonly radius: number;
  readonly armour: number;
}

export interface Shot {
  readonly by: string;
  readonly heading: number;
  readonly from: Spot;
  readonly to: Spot;
  /** The id of what it hit. */
  readonly hit: string | null;
}

/** Its parts are replaced and never changed, so a shallow copy is a copy. */
export interface ArenaState {
  tick: number;
  kills: number;
  player: Player;
  enemies: readonly Enemy[];
  things: readonly Thing[];
  /** Of the last tick. */
  shots: readonly Shot[];
}

export const PLAYER = 'player';
/** For a variable that has nothing to stand for. */
export const NOTHING = 'nothing';
