import type { Adjustment } from '../agents/repair/inquiry.ts';
import type { Surprise } from '../agents/surprise.ts';
import type { Weights } from './model.ts';
import type { Command, Percept, Signature } from './syntax.ts';

/** An attribute that is not what one step should have made it. */
export interface Mismatch {
  readonly id: string;
  readonly attribute: string;
  readonly expected: number;
  readonly seen: number;
}

/** What a game may hand the agent at its start, in place of its own knowledge and priorities. */
export interface Briefing {
  readonly knowledge?: string;
  readonly weights?: Weights;
}

/** All that a PUG agent knows of one world. Objects with an `x` and a `y` have a place on the stage. */
export interface Embodiment<Rules = unknown, Observation = unknown, Act = unknown> {
  readonly signature: Signature;
  readonly knowledge: string;
  /** The id of the agent's own body. */
  readonly self: string;
  /** By attribute: the most by which a prediction may be off. Others are not compared. */
  readonly tolerances: Readonly<Record<string, number>>;
  /** What cannot be sensed is filled in from the `believed` rulebook. */
  perceive(observation: Observation, believed: Rules): Percept;
  briefingIn(observation: Observation): Briefing | undefined;
  actionOf(command: Command): Act;
  commandOf(action: Act): Command;
  /** What to do with no plan: wait for something to turn up, or end the game. */
  idle(observation: Observation, believed: Rules): Act;
  readonly giveUp: Act;
  /** What it shows that the normal rules cannot give. `earlier` is absent at the start of a game. */
  oddities(observation: Observation, earlier: Observation | undefined, normal: Rules): Surprise[];
  /** The rules that could be to blame. */
  adjustments(
    mismatches: readonly Mismatch[],
    observation: Observation,
    believed: Rules,
  ): Adjustment[];
  /** As a sentence. */
  tell(mismatch: Mismatch): string;
}
