import type { Report } from '../agents/report.ts';
import { InputError } from '../base/errors.ts';
import { deriveSeed } from '../base/random.ts';
import type { Novelty } from '../rules/novelty.ts';
import { rulebookOf, waitsForNextGame, type Rulebook } from '../rules/rulebook.ts';
import { writeAction } from '../world/actions.ts';
import { Match, type MatchOptions } from '../world/match.ts';
import type { Action, ActionResult, Outcome } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import { MAX_NOVELTIES, RECORDING_FORMAT, RECORDING_VERSION } from './format.ts';
import type { Exchange, GameRecord, Injection, Recording, Scenario } from './recording.ts';
import { checkScenario, levelAt } from './scenario.ts';

/** A game of a run, as far as it has got. */
export interface GameLog {
  /** From 0; negative in the warm-up. */
  readonly index: number;
  /** Whether a novelty was in force at any time during the game. */
  novel: boolean;
  readonly actions: string[];
  readonly byHand: number[];
  readonly injections: Injection[];
  readonly orders: Exchange[];
  forfeit?: string;
  report?: Report;
  outcome?: Outcome;
  /** Set when the next game starts, since this one's state is then dropped. */
  hash?: string;
}

/** All that a game owes to those before it. */
export interface Past {
  readonly games: number;
  /** In the order of arrival. */
  readonly novelties: readonly Novelty[];
}

/** A series of games under a scenario, with its log. It knows no agent: anyone may act in it. */
export class Run {
  readonly games: GameLog[] = [];
  readonly warnings = new Set<string>();
  /** Novelties in force, and injected ones that wait for the next game, in the order of arrival. */
  private readonly arrived: Novelty[];
  private inForce: Novelty[] = [];
  private rulebook: Rulebook;
  private current: Match | undefined;

  /** With a `past` it begins after those games, which its log then lacks. */
  constructor(
    readonly world: World,
    readonly scenario: Scenario,
    private readonly past: Past = { games: 0, novelties: [] },
    private readonly diceFor?: MatchOptions['diceFor'],
  ) {
    this.arrived = past.novelties.map((novelty) => ({ ...novelty }));
    checkScenario(world, scenario);
    this.rulebook = rulebookOf(world, scenario.preset);
  }

  get match(): Match {
    if (!this.current) throw new Error('No game has been started.');
    return this.current;
  }

  get game(): GameLog {
    return this.games.at(-1) as GameLog;
  }

  get novelties(): { readonly novelty: Novelty; readonly inForce: boolean }[] {
    return this.arrived.map((novelty) => ({ novelty, inForce: this.inForce.includes(novelty) }));
  }

  /** The game before must be over. */
  startGame(): void {
    const { world, scenario } = this;
    if (this.current) {
      if (!this.current.outcome) throw new InputError('a game starts before the last one is over');
      this.game.hash = this.current.hash();
    }
    const index = this.past.games + this.games.length - scenario.warmup;
    for (const { novelty, onset } of scenario.novelties) {
      if (onset === index) this.arrived.push(novelty);
    }
    if (this.inForce.length < this.arrived.length) this.enforce([...this.arrived]);
    const seed = deriveSeed(scenario.seed, 'game', index);
    this.current = new Match(world, this.rulebook, seed, {
      clearSenses: scenario.clearSenses,
      level: levelAt(scenario, index),
      index,
      diceFor: this.diceFor,
    });
    const novel = this.inForce.length > 0;
    this.games.push({ index, novel, actions: [], byHand: [], injections: [], orders: [] });
  }

  act(action: Action, byHand = false): ActionResult {
    const { game, match } = this;
    const result = match.act(action);
    if (byHand) game.byHand.push(game.actions.length);
    game.actions.push(writeAction(this.world.actions, action));
    game.outcome = match.outcome;
    for (const warning of match.warnings) this.warnings.add(warning);
    return result;
  }

  logOrder({ text, reply }: Omit<Exchange, 'step'>): void {
    this.game.orders.push({ step: this.match.steps, text, reply });
  }

  forfeit(reason: string): void {
    this.match.forfeit();
    this.game.forfeit = reason;
    this.game.outcome = this.match.outcome;
  }

  /** Returns whether the novelty holds at once. One that does not fit changes nothing and throws. */
  inject(novelty: Novelty): boolean {
    const { game, match, world } = this;
    if (this.arrived.length >= MAX_NOVELTIES) {
      throw new InputError(`a run takes at most ${MAX_NOVELTIES} novelties`);
    }
    rulebookOf(world, this.scenario.preset, [...this.arrived, novelty]);
    // A copy, since `novelties` tells the same card played twice apart by identity.
    const arrival = { ...novelty };
    const atOnce = !match.outcome && !waitsForNextGame(world, novelty);
    if (atOnce) {
      this.enforce([...this.inForce, arrival]);
      match.changeRules(this.rulebook);
      game.novel = true;
    }
    this.arrived.push(arrival);
    game.injections.push({ step: match.steps, novelty });
    return atOnce;
  }

  /** The game under way, as a recording would hold it. */
  lastRecord(): GameRecord {
    return this.recordOf(this.game);
  }

  recording(agentVersion: number): Recording {
    const games = this.games.map((game) => this.recordOf(game));
    const { scenario } = this;
    return { format: RECORDING_FORMAT, version: RECORDING_VERSION, scenario, agentVersion, games };
  }

  private recordOf({
    actions,
    byHand,
    injections,
    orders,
    forfeit,
    report,
    hash,
  }: GameLog): GameRecord {
    return {
      actions: [...actions],
      ...(byHand.length > 0 && { byHand: [...byHand] }),
      ...(injections.length > 0 && { injections: [...injections] }),
      ...(orders.length > 0 && { orders: [...orders] }),
      ...(forfeit !== undefined && { forfeit }),
      ...(report && { report }),
      hash: hash ?? this.match.hash(),
    };
  }

  private enforce(novelties: Novelty[]): void {
    this.rulebook = rulebookOf(this.world, this.scenario.preset, novelties);
    this.inForce = novelties;
  }
}

/** A scored game in the command line's terms. `won` and `score` are null until it is over. */
export interface GameSummary {
  readonly novel: boolean;
  readonly won: boolean | null;
  readonly score: number | null;
  readonly reported: boolean;
  readonly steps: number;
  readonly probability: number;
  readonly explanation: string;
  /** Why the agent lost the game without finishing it. */
  readonly forfeit?: string;
}

export function summarise(games: readonly GameLog[]): GameSummary[] {
  return games
    .filter(({ index }) => index >= 0)
    .map(({ novel, outcome, report, actions, forfeit }) => ({
      novel,
      won: outcome?.won ?? null,
      score: outcome?.score ?? null,
      reported: report?.reported ?? false,
      steps: actions.length,
      probability: report?.probability ?? 0,
      explanation: report?.explanation ?? '',
      ...(forfeit !== undefined && { forfeit }),
    }));
}
