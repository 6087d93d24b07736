/** What a bridge whose model is the world's own interpreter offers, so that rules can be inferred from what happens. */
import type { JsonObject } from '../base/json.ts';
import type { Call } from '../pddl/syntax.ts';
import type { Point } from '../rules/lens.ts';
import type { Path } from '../rules/patch.ts';
import type { Vocabulary } from '../rules/vocabulary.ts';
import type { Deed } from '../world/event-runner.ts';
import type { ActionTable } from '../world/messages.ts';
import type { EventStage, Herald } from '../world/world.ts';

/** A change to the believed rulebook. A later one with the same key takes its place. */
export interface Amendment {
  readonly key: string;
  readonly patch: JsonObject;
  readonly claim: string;
}

/** One way in which what happened differs from what the believed rules foretold. */
export interface Gap {
  /** Gaps on one topic have one cause, such as both coordinates of a place. */
  readonly topic: string;
  /** In the vocabulary, where it has a word for what is off. */
  readonly quantity?: Call;
  readonly foretold: number;
  readonly seen: number;
  readonly places: readonly Point[];
  /** As a sentence. */
  tell(): string;
}

/** An episode set up afresh, under some rules. */
export interface Reenactment {
  readonly stage: EventStage<never>;
  /** Present where the episode is an action of the player. */
  readonly deed?: Deed;
  /** Lets it happen, with chance and other players as they were seen. Returns the cause if the action fails. */
  play(herald: Herald, isForbidden: boolean): string | undefined;
  /** Asked last. Causes come before their consequences. */
  gaps(): Gap[];
}

/** A number of the rulebook. */
export interface Dial {
  readonly path: Path;
  readonly range: readonly [low: number, high: number];
  /** Otherwise it is a whole number. */
  readonly isReal?: boolean;
  /** As a sentence. */
  claim(value: number): string;
}

/** Something that chance decided. */
export interface Draw {
  readonly source: string;
  readonly outcome: string;
  /** By outcome, under the believed rules. */
  readonly odds: Shares;
}

export type Shares = Readonly<Record<string, number>>;

/** An `Episode` is the least that can be checked by itself: a state, what was done in it, and what followed. Plain JSON. */
export interface Simulator<Rules, Episode> {
  /** Meanings are used in claims, so they name their variables: "?door is open". */
  readonly vocabulary: Vocabulary;
  readonly actions: ActionTable;
  reenact(episode: Episode, rules: Rules): Reenactment;
  /** Those that may have had a part in it. */
  dials(episode: Episode, rules: Rules): readonly Dial[];
  draws(episode: Episode, rules: Rules): readonly Draw[];
  /** The rules under which a source gives its outcomes in these shares. */
  reweigh(source: string, shares: Shares, rules: Rules): Amendment | undefined;
  /** "the toss of the coin" */
  nameOf(source: string): string;
}
