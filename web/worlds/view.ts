import type { ComponentType } from 'preact';
import type { Point } from '../../engine/rules/lens.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { Turn } from '../../engine/runs/session.ts';
import type { Action } from '../../engine/world/messages.ts';

/** The agent's thinking, painted on the world. */
export interface Marks {
  /** The places of the plan's remaining steps. */
  readonly route: readonly Point[];
  /** The latest surprise: where it was, and what should have happened there. */
  readonly surprise?: { readonly places: readonly Point[]; readonly expected?: string };
}

/** Passes a person's wish on. It is worked out from the observation when its turn comes. */
export type Act<Observation> = (choose: (observation: Observation) => Action[]) => void;

export interface Stage<Observation = unknown> {
  /** Shows an observation at once. */
  show(observation: Observation): void;
  /** Moves from what is showing to `observation`. `speed` is 1 for normal. */
  animate(turn: Turn, observation: Observation, speed: number): Promise<void>;
  mark(marks: Marks): void;
  toggleZoom(): void;
  destroy(): void;
}

/** How one world looks and is played by hand. */
export interface WorldView<Observation = unknown> {
  createStage(host: HTMLElement, act: Act<Observation>): Promise<Stage<Observation>>;
  /** Laid over the stage. */
  readonly Hud: ComponentType<{ observation: Observation }>;
  readonly Controls: ComponentType<{ observation: Observation; act: Act<Observation> }>;
  readonly CardArt: ComponentType<{ novelty: Novelty }>;
  /** The scene in words, for screen readers. */
  describe(observation: Observation): string;
  /** A failure's cause in words. */
  explain(cause: string): string;
}
