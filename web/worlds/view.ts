import type { ComponentType } from 'preact';
import type { Sketch, Valuation } from '../../engine/agents/journal.ts';
import type { JsonObject } from '../../engine/base/json.ts';
import type { Answer } from '../../engine/explain/answers.ts';
import type { Mind } from '../../engine/explain/mind.ts';
import type { Point } from '../../engine/rules/lens.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { Turn } from '../../engine/runs/session.ts';
import type { LevelImport } from '../../engine/world/level-files.ts';
import type { Action } from '../../engine/world/messages.ts';
import type { StoredDocument } from '../documents/document.ts';
import type { Camera } from '../stage/camera.ts';
import type { Theatre } from '../stage/theatre.ts';

/** The agent's thinking, painted on the world. */
export interface Marks {
  /** The places of the plan's remaining steps. */
  readonly route: readonly Point[];
  /** The ways that it expects of those steps. They stay once the plan is dropped, to show what should have been. */
  readonly course?: { readonly paths: readonly (readonly Point[])[]; readonly isDropped: boolean };
  readonly values?: readonly Valuation[];
  /** The latest surprise: where it was, and what should have happened there. */
  readonly surprise?: { readonly places: readonly Point[]; readonly expected?: string };
  /** Where the agent imagines its steps: the way that it expects of the next, and those that it passed over. */
  readonly sketch?: { readonly path?: readonly Point[]; readonly alternatives?: readonly Sketch[] };
  /** The way that it expected of the step just taken. */
  readonly ghost?: readonly Point[];
  /** What an answer is about. */
  readonly pointer?: Pick<Answer, 'places' | 'paths'> & { readonly flashes?: readonly Point[] };
  /** What it has changed in the rulebook that it believes. */
  readonly patches: readonly JsonObject[];
  readonly isByHand: boolean;
}

/** What a person wants done. It is worked out from the observation when its turn comes. */
export type Wish<Observation, Chosen extends Action = Action> = (
  observation: Observation,
) => Chosen[];

export type Act<Observation> = (wish: Wish<Observation>) => void;

/** What a stage can do for a person who is in charge. */
export interface Player<Observation> {
  readonly act: Act<Observation>;
  /** What the stage would show after an action that is not taken. Undefined where the world cannot say. */
  preview(action: Action): Promise<Observation | undefined>;
}

export type OwnLevel = Pick<LevelImport, 'level' | 'preset' | 'novelty' | 'extras'>;

export interface EditorProps {
  /** The level in play, if it is somebody's own. */
  readonly given?: OwnLevel;
  /** A saved level to go on with. */
  readonly stored?: StoredDocument;
  readonly preset: string;
  readonly play: (level: OwnLevel, isByHand: boolean) => void;
  readonly open: (file: File) => void;
  readonly onClose: () => void;
}

export interface DialsProps<Observation> {
  readonly observation: Observation;
  readonly inject: (novelty: Novelty) => void;
}

export interface Stage<Observation = unknown> {
  readonly theatre: Theatre;
  readonly camera: Camera;
  /** Shows an observation at once. */
  show(observation: Observation): void;
  /** Moves from what is showing to `observation`, where `turn` was the last to lead. `speed` is 1 for normal. */
  animate(turn: Turn, observation: Observation, speed: number): Promise<void>;
  mark(marks: Marks): void;
  destroy(): void;
}

/** How one world looks and is played by hand. */
export interface WorldView<Observation = unknown> {
  createStage(host: HTMLElement, player: Player<Observation>): Promise<Stage<Observation>>;
  /** How many actions a remark or a surprise's ghost stays on the stage. */
  readonly lingerSteps: number;
  /** Where actions are many and small: how many are shown as one motion at normal speed. */
  readonly stride?: number;
  /** Whether the scene leaves room at the sides of a wide stage, to which captions then move. */
  readonly isSquare?: boolean;
  /** Laid over the stage. */
  readonly Hud: ComponentType<{ observation: Observation }>;
  readonly Controls: ComponentType<{ observation: Observation; act: Act<Observation> }>;
  readonly CardArt: ComponentType<{ novelty: Novelty }>;
  /** Changes the rules in ways of the person's own choosing. */
  readonly Dials?: ComponentType<DialsProps<Observation>>;
  /** More of the agent's mind, under its plan. */
  readonly Insight?: ComponentType<{ mind: Mind; step: number }>;
  /** Where the agent takes orders in words: some to try. */
  readonly orders?: readonly string[];
  /** Present where people can make levels. */
  loadEditor?(): Promise<ComponentType<EditorProps>>;
  /** The scene in words, for screen readers. */
  describe(observation: Observation): string;
  /** The words for each cause of failure. */
  readonly causes: Readonly<Record<string, string>>;
}
