import type { JsonObject } from '../../base/json.ts';
import type { Call, Task } from '../../pddl/syntax.ts';
import type { Bridge, Sight } from '../bridge.ts';
import type { Surprise } from '../surprise.ts';

/** What a hypothesis may ask of the agent. Nothing here belongs to one world. */
export interface HypothesisContext {
  readonly bridge: Pick<Bridge<unknown, unknown>, 'removal' | 'words'>;
  /** The unfamiliar kinds of thing now in view. */
  readonly strangers: readonly Sight[];
}

/** Something that bears on the hypotheses under test. */
export type Evidence =
  | { readonly type: 'step-done'; readonly step: Call; readonly previous?: Call }
  | { readonly type: 'game-over'; readonly won: boolean };

export interface Verdict {
  readonly status: 'confirmed' | 'rejected';
  readonly reason: string;
}

/** A family of guesses about what changed. One guess is its `Details`, which are plain data. */
export interface HypothesisKind<Details extends JsonObject = JsonObject> {
  readonly id: string;
  /** A guess about particular objects lapses with their map. */
  readonly lasts: 'game' | 'trial';
  propose(surprise: Surprise, context: HypothesisContext): Details[];
  /** The guess in one plain sentence. */
  claim(details: Details, context: HypothesisContext): string;
  /** The planning task if the guess is right. The original is left alone, so any edit can be undone. */
  edit(task: Task, details: Details, context: HypothesisContext): Task;
  judge(details: Details, evidence: Evidence, context: HypothesisContext): Verdict | undefined;
}
