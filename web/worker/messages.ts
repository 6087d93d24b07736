/** What the sandbox worker tells the page. */
import type { JournalEntry } from '../../engine/agents/journal.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { Scenario } from '../../engine/runs/recording.ts';
import type { Turn } from '../../engine/runs/session.ts';
import type { Outcome } from '../../engine/world/messages.ts';

export interface Card {
  readonly id: string;
  readonly novelty: Novelty;
  readonly waitsForNextGame: boolean;
}

/** What stays the same for a whole run. */
export interface Setting {
  readonly scenario: Scenario;
  readonly agents: readonly { readonly id: string; readonly summary: string }[];
  readonly presets: readonly { readonly id: string; readonly title: string }[];
  readonly deck: readonly Card[];
  /** Whether some cards need another preset. */
  readonly hasOtherCards: boolean;
}

export interface GameScore {
  readonly novel: boolean;
  readonly score: number;
  /** Whether a person took any of its actions. */
  readonly byHand: boolean;
  /** Null until the baseline has played the same game. */
  readonly baseline: number | null;
}

/** A run as it stands after a request. */
export interface Frame {
  /** From 0. */
  readonly game: number;
  readonly step: number;
  readonly observation: unknown;
  /** The action that led here, if one did. */
  readonly turn?: Turn;
  readonly outcome?: Outcome;
  /** What the agent has written since the last frame. */
  readonly journal: readonly JournalEntry[];
  readonly novelties: readonly { readonly novelty: Novelty; readonly inForce: boolean }[];
  readonly scores: readonly GameScore[];
  /** Whether recorded moves are still to come. */
  readonly isPlayback: boolean;
  readonly warnings: readonly string[];
}

export interface Opening {
  readonly setting: Setting;
  readonly frame: Frame;
}

export interface LinkOpening extends Opening {
  readonly hash: string;
  /** The first novel game, if there is one. */
  readonly onset: number | undefined;
  readonly hasMoves: boolean;
}
