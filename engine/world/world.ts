import type * as v from 'valibot';
import type { AgentDefinition } from '../agents/agent.ts';
import type { Json, JsonObject } from '../base/json.ts';
import type { Random } from '../base/random.ts';
import type { Binding, Situation } from '../pddl/evaluate.ts';
import type { Call } from '../pddl/syntax.ts';
import type { CommonRules, SenseName } from '../rules/common.ts';
import type { Lens, Point } from '../rules/lens.ts';
import type { Novelty } from '../rules/novelty.ts';
import type { Phrasebook } from '../rules/sentences/phrasebook.ts';
import type { Vocabulary } from '../rules/vocabulary.ts';
import type { Lexicon } from '../studio/lexicon.ts';
import type { Benchmark } from './benchmark.ts';
import type { LevelFiles } from './level-files.ts';
import type { Action, ActionTable, Outcome } from './messages.ts';
import type { Space } from './space.ts';

/** Paths are keys joined by dots, with `*` for any. They lead to a name that is a key or a value. */
export interface Naming {
  /** Where a name comes into play. */
  readonly sources: readonly string[];
  /** A key that shows an entry to be meant as a new kind, even if nothing uses it yet. */
  readonly declaredBy?: string;
  /** Whether a rule may bring in a thing that the rulebook does not describe. */
  readonly isOpen?: boolean;
  /** Words that `senses.hide` and `senses.recolour` take for many kinds at once. */
  readonly groups?: readonly string[];
  /** Groups of things that `--perturb` may put in each other's place. */
  readonly swappable?: readonly (readonly string[])[];
  /** The names that a game gives to its objects. */
  readonly ids?: RegExp;
}

/** A kind of game: its rulebook, its interpreter, and the novelties and agents that come with it. */
export interface World<
  Rules extends CommonRules = CommonRules,
  Observation = unknown,
  Act extends Action = Action,
> {
  readonly id: string;
  readonly title: string;
  /** Raised whenever the same rulebook, seed and actions would play out differently. */
  readonly rulesVersion: number;
  readonly schema: v.GenericSchema<unknown, Rules>;
  readonly defaults: JsonObject;
  /** Patches on the defaults that hold from the first game. The first is the default. */
  readonly presets: Readonly<
    Record<string, { readonly title: string; readonly rules: JsonObject }>
  >;
  /** The top-level rulebook keys that say how a game starts. */
  readonly startKeys: readonly string[];
  /** How many unscored games come before a trial, unless it asks for another number. None by default. */
  readonly warmup?: number;
  readonly actions: ActionTable;
  /** Every cause that a failed action can give, with its words. */
  readonly causes: Readonly<Record<string, string>>;
  readonly vocabulary: Vocabulary;
  /** Where its rulebook brings names into play. By default, wherever it has one outside the common parts. */
  readonly naming?: Naming;
  /** Those that its observations obey. By default, all. */
  readonly senses?: readonly SenseName[];
  readonly novelties: Readonly<Record<string, Novelty>>;
  readonly agents: Readonly<Record<string, AgentDefinition<Rules, Observation, Act>>>;
  /** Throws an `InputError` for what the schema cannot say, such as a map too small for its things. */
  checkRules?(rules: Rules): void;
  /**
   * The level must depend on `rules`, `seed` and any given `level` alone; later chance comes from
   * `chance` alone.
   */
  createGame(
    rules: Rules,
    seed: number,
    chance: Random,
    level?: Json,
  ): Game<Rules, Observation, Act>;
  /** Present where people can bring a planning domain: the same world, with that as its only preset. */
  withDomain?(domain: JsonObject): World<Rules, Observation, Act>;
  /** The domain that it was made with. */
  readonly domain?: JsonObject;
  /** Present where people can bring levels of their own. */
  readonly levels?: LevelFiles<Rules>;
  /** A few actions that try something out, for probe games. Without it they take the `random` agent's. */
  explore?(observation: Observation, random: Random): readonly Act[];
  /** The words in which its patches are put into sentences. */
  phrasebook?(): Promise<Phrasebook>;
  /** The words with which the studio makes its novelties. Without them it goes by the schema alone. */
  lexicon?(): Promise<Lexicon<Rules>>;
  /** Those behind the world's own figures in the docs, by name. */
  benchmarks?(): Promise<Readonly<Record<string, Benchmark>>>;
}

/**
 * One game, as an interpreter of a rulebook. The engine runs each step as: `interpret`, the
 * `before` events, `act` or `refuse`, the other events, `endStep`.
 */
export interface Game<Rules = CommonRules, Observation = unknown, Act = Action> {
  /** Plain JSON, sharing nothing that the game will change. Observing changes nothing. */
  observe(lens: Lens): Observation;
  /** What a spectator is shown, where the page needs more than a player may know. */
  depict?(lens: Lens): unknown;
  /** What `depict` would give after an action, `events` aside. It changes nothing. */
  preview?(action: Act, lens: Lens): unknown;
  /** Where an object of the stage is seen, in the coordinates of observations. */
  locate?(object: string, lens: Lens): Point | undefined;
  /** The true action behind one that is put in the player's terms. */
  interpret(action: Act, lens: Lens): Act;
  /** Returns the cause if the action fails. */
  act(action: Act): string | undefined;
  /** Fails an action that an event forbade, with a cause that does not give the rule away. */
  refuse(action: Act): string | undefined;
  /**
   * Settles whether the game is over, and returns what the step cost. `isWon` is told whether the
   * world's own goal is met, and says whether the rules make that, or anything else, a win.
   */
  endStep(isWon: (meetsOwnGoal: boolean) => boolean): number;
  /** Undefined while the game goes on. */
  outcome(): Outcome | undefined;
  /** Takes effect at the next action. The start keys never change here. With `heldAllAlong`, the change itself disturbs nothing. */
  setRules(rules: Rules, heldAllAlong?: boolean): void;
  /** The true state, which is hashed. Once released, its shape is fixed for that rules version. */
  snapshot(): Json;
  /** One for each rule of its own that had to be cut off. */
  warnings?(): Iterable<string>;
  /** Broken invariants, in words. Only the conformance suite asks. */
  faults(): string[];
  readonly stage: EventStage<Act>;
  /** For a game whose world events cannot wait for `takeEvents`. Called once, before the first step. */
  attend?(herald: Herald): void;
}

/** Fires the rules on a world event at once. It is deaf to what those rules themselves bring about. */
export interface Herald {
  /** Returns false where a rule forbids the event. */
  announce(name: string, ...args: string[]): boolean;
}

/** A game as `events` rules see it, in the words of the world's vocabulary. */
export interface EventStage<Act = Action> extends Situation {
  /** Present where the vocabulary has a `distanceUnit`. */
  readonly space?: Space;
  /** The player's own object, where the vocabulary has the type `player`. */
  readonly player?: string;
  /** The vocabulary's action variables, for an action that is about to happen. */
  bindingFor(action: Act): Binding;
  perform(verb: Call): void;
  /** `value` is finite; the world keeps it within the quantity's range. */
  setValue(quantity: Call, value: number): void;
  /** The world events since the last call, oldest first. */
  takeEvents(): readonly Call[];
}
