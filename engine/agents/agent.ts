import type { Json } from '../base/json.ts';
import type { Pace } from '../base/pace.ts';
import type { Task } from '../pddl/syntax.ts';
import type { CommonRules } from '../rules/common.ts';
import type { Action, ActionResult, Outcome } from '../world/messages.ts';
import type { JournalEvent } from './journal.ts';
import type { Report } from './report.ts';
import type { Rival } from './prospect.ts';

type Awaitable<T> = T | Promise<T>;

export interface GameStart<Observation> {
  /** From 0; negative in the warm-up. */
  readonly game: number;
  readonly observation: Observation;
  /** Present only where the onset is announced. */
  readonly novel?: boolean;
}

export interface Transition<Observation, Act> {
  /** The action really taken, which may be a person's. */
  readonly action: Act;
  readonly result: ActionResult;
  readonly observation: Observation;
}

/** A game that exists only in an oracle's head: the true rules, on a map that is not the trial's. */
export interface ImaginedGame<Observation, Act> {
  readonly outcome: Outcome | undefined;
  observe(): Observation;
  act(action: Act): ActionResult;
}

/** A player for one trial. It gets messages only, and must not change them. */
export interface Agent<Rules = CommonRules, Observation = unknown, Act = Action> {
  startGame(start: GameStart<Observation>): Awaitable<void>;
  /** Not asked where a person takes the turn. */
  decide(observation: Observation): Awaitable<Act>;
  observe(transition: Transition<Observation, Act>): Awaitable<void>;
  /** Returning nothing means that it reports no novelty. */
  endGame(outcome: Outcome): Awaitable<(Partial<Report> & Pick<Report, 'reported'>) | undefined>;
  /** A person's line, between two actions. It answers in words; undefined if it takes no orders. */
  hear?(line: string): Awaitable<string | undefined>;
  /** What it has learned, between games. Passed back as `memory`, it carries on from there. */
  memory?(): Json | undefined;
  /** The planning task that it last solved for its goal, under all that it believed. */
  model?(): Task | undefined;
  /** Asked after `decide`: the step that it chose, and then others that it could have chosen. */
  rivals?(): readonly Rival[];
  /** Only an oracle is told the true rules: before each game and whenever they change. */
  learnRules?(rules: Rules, imagine: (index: number) => ImaginedGame<Observation, Act>): void;
  close?(): Awaitable<void>;
}

export interface AgentContext<Rules = CommonRules> {
  readonly world: string;
  readonly preset: string;
  /** The preset's rulebook, without any novelty. */
  readonly rules: Rules;
  /** For the agent's own random stream. */
  readonly seed: number;
  readonly memory?: Json;
  /** To be awaited between slices of long thought. */
  readonly pace?: Pace;
  /** Whether anyone reads the journal. If not, what serves only to explain may be left out. */
  readonly isHeard?: boolean;
  /** Writes to the journal. */
  readonly record: (event: JournalEvent) => void;
}

export interface AgentDefinition<Rules = CommonRules, Observation = unknown, Act = Action> {
  readonly summary: string;
  /** Must change whenever it would act differently on the same messages. The build sets the built-in agents'. */
  readonly version: number;
  /** An oracle is told the true rules and observes with clear senses. */
  readonly isOracle?: boolean;
  create(context: AgentContext<Rules>): Agent<Rules, Observation, Act>;
  /** The same agent with one of its parts switched off, for ablations. */
  without?(part: string): AgentDefinition<Rules, Observation, Act>;
}
