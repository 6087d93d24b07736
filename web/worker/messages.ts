/** What passes between the page and the sandbox's worker. */
import type { JournalEntry } from '../../engine/agents/journal.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { GameRecord, Scenario } from '../../engine/runs/recording.ts';
import type { Past } from '../../engine/runs/run.ts';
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
  /** Undefined where the page does not have the scenario's agent. */
  readonly agentVersion: number | undefined;
  readonly agents: readonly { readonly id: string; readonly summary: string }[];
  readonly presets: readonly { readonly id: string; readonly title: string }[];
  /** How many games of warm-up the world has, unless another number is asked for. */
  readonly usualWarmup: number;
  readonly deck: readonly Card[];
  /** Whether some cards need another preset. */
  readonly hasOtherCards: boolean;
}

/** A scenario as people ask for one. A novelty may be given by its id in the catalog. */
export interface Wishes extends Partial<
  Pick<Scenario, 'domain' | 'preset' | 'seed' | 'agent' | 'levels' | 'warmup'>
> {
  readonly world: string;
  readonly novelties?: readonly { readonly novelty: Novelty | string; readonly onset: number }[];
}

/** One game, as far as it has got, with all that the worker needs to know of the run round it. */
export interface Excerpt {
  readonly scenario: Scenario;
  readonly past: Past;
  readonly record: GameRecord;
  /** The same for as long as the record only grows. */
  readonly id: number;
  /** The names under which an agent's memory is kept: from before this game, and from after it. */
  readonly before: string | undefined;
  readonly after: string;
}

/** Given in place of an answer where the worker lacks the agent's memory from before a game. */
export const FORGOTTEN = 'forgotten';
export type Recalled<Answer> = Promise<Answer | typeof FORGOTTEN>;

/** A game's journal. The first list is from its start, and then there is one for each action. */
export type Thoughts = readonly (readonly JournalEntry[])[];

/** A game as it stands. */
export interface Standing {
  readonly record: GameRecord;
  readonly novel: boolean;
  readonly outcome?: Outcome;
}

/** What the stage shows of a moment. */
export interface Frame extends Standing {
  readonly observation: unknown;
  /** The action that led here, if one did. */
  readonly turn?: Turn;
  readonly novelties: readonly { readonly novelty: Novelty; readonly inForce: boolean }[];
  readonly warnings: readonly string[];
}

/** How far a game has got, and what has been thought on the way. */
export interface Progress {
  readonly frame: Frame;
  readonly thoughts: Thoughts;
}

/** The hash of a recording, and its games as they replay: first its own, then each branch's. */
export interface Verification {
  readonly hash: string;
  readonly lines: readonly (readonly Standing[])[];
}

/** What a person is waiting for can be called off by itself, or with all the rest. */
export type Urgency = 'foreground' | 'background';

/** A patch in words. */
export interface Wording {
  readonly sentences: readonly string[];
  /** The main ones, as one text. */
  readonly gist: string;
}
