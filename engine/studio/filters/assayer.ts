/** Runs the studio's filters. docs/studio.md defines each. */
import { agentOf } from '../../agents/roster.ts';
import type { JsonObject } from '../../base/json.ts';
import type { Pace } from '../../base/pace.ts';
import { divide, sum } from '../../metrics/statistics.ts';
import type { Novelty } from '../../rules/novelty.ts';
import type { GameLog } from '../../runs/run.ts';
import { DEFAULT_AGENT, makeScenario } from '../../runs/scenario.ts';
import { Session } from '../../runs/session.ts';
import type { Outcome } from '../../world/messages.ts';
import type { World } from '../../world/world.ts';
import { Yardstick } from './difficulty.ts';
import type { Findings } from './findings.ts';
import { shiftOf, THRESHOLDS, type Pair, type Shift } from './viability.ts';

export const DEFAULT_MOST_GAMES = 32;
/** Viability is looked at after so many games, and then after twice as many each time. */
export const FIRST_GAMES = 4;
const ORACLE_GAMES = 3;
/** In normal games. Rehearsing a hopeless novelty can take the work of thousands. */
export const DEFAULT_PATIENCE = 300;
const OUT_OF_PATIENCE = new Error('the oracle is taking too long');
/** The agent is beaten if it loses the last `lost` of so many novel games. */
const DUEL = { games: 6, lost: 3 };

/** Where novelties are tested. Plain data, so that it can go to a worker. */
export interface Ground {
  readonly world: string;
  readonly domain?: JsonObject;
  readonly preset?: string;
  readonly seed: number;
}

export interface AssayOptions {
  readonly mostGames?: number;
  /** The oracle may do the work of so many normal games, counted in slices. Then its filters are left undecided. */
  readonly patience?: number;
  readonly onProgress?: (findings: Findings) => void;
}

/** For one world, preset and seed. The normal games are played once, for all novelties. One call at a time. */
export class Assayer {
  /** Awaited between slices. Once it has thrown, this assayer must not be used again. */
  pace: Pace | undefined;
  private readonly normal: Session;
  private readonly yardsticks: Yardstick[] = [];
  /** Of the first normal games together. */
  private slices = 0;

  constructor(
    private readonly world: World,
    private readonly preset: string | undefined,
    private readonly seed: number,
  ) {
    this.normal = this.session('baseline', undefined, 0, () => {
      if (this.normal.run.games.length <= FIRST_GAMES) this.slices++;
    });
  }

  async assay(
    novelty: Novelty,
    { mostGames, patience = DEFAULT_PATIENCE, onProgress }: AssayOptions = {},
  ): Promise<Findings> {
    const baseline = this.session('baseline', novelty);
    const first = await this.pairs(baseline, FIRST_GAMES);
    const replays = [];
    for (const [index, game] of this.normal.run.games.slice(0, FIRST_GAMES).entries())
      replays.push(
        await (this.yardsticks[index] ??= new Yardstick(
          this.world,
          this.normal.run.scenario,
          game,
        )).under(novelty, this.pace),
      );
    const detection = divide(
      sum(replays.map((it) => it.unchanged)),
      sum(replays.map((it) => it.actions)),
    );
    const plans = replays.flatMap(({ stillWins }, index) =>
      first[index]?.[0].won ? Number(!(stillWins ?? first[index][1].won)) : [],
    );
    const difficulty = {
      noticeable: detection !== 1,
      detection,
      adaptation: divide(sum(plans), plans.length),
    };
    const shift = await this.settle(baseline, mostGames, (it) =>
      onProgress?.({ ...it, ...difficulty }),
    );

    let slicesLeft = (patience * this.slices) / FIRST_GAMES;
    const spend = (): void => {
      if (--slicesLeft < 0) throw OUT_OF_PATIENCE;
    };
    const oracle = this.world.agents.oracle && this.session('oracle', novelty, 0, spend);
    const [normal, untold] = [first.map(([it]) => it), first.map(([, it]) => it)];
    const told = oracle && (await this.oracleOutcomes(oracle, [normal, untold]));
    const isMoved =
      shift.viability === 'undecided'
        ? (shift.interval?.[0] ?? 0) * (shift.interval?.[1] ?? 0) > 0 || null
        : shift.viability !== 'none';
    const isWon = [baseline, oracle].some((it) =>
      it?.run.games.some(({ outcome }) => outcome?.won),
    );
    return {
      ...shift,
      ...difficulty,
      relevant: (told && outdoes(told, normal)) || isMoved,
      controllable: told ? outdoes(told, untold) : null,
      winnable: isWon || (told ? false : null),
      warnings: [...new Set([baseline, oracle].flatMap((it) => (it ? warningsOf(it) : [])))],
    };
  }

  /** Viability alone. */
  shift(novelty: Novelty, mostGames?: number): Promise<Shift> {
    return this.settle(this.session('baseline', novelty), mostGames);
  }

  /** Whether the adaptive agent, after one normal game, is still losing at the end of a short trial. */
  async beatsAgent(novelty: Novelty): Promise<boolean> {
    const outcomes = await this.outcomes(this.session(DEFAULT_AGENT, novelty, 1), 1 + DUEL.games);
    return outcomes.slice(-DUEL.lost).every(({ won }) => !won);
  }

  /** It stops once it cannot outdo any of these, or has lost two: its lost games are by far the longest. Undefined if it was stopped before that. */
  private async oracleOutcomes(
    oracle: Session,
    rivals: readonly (readonly Outcome[])[],
  ): Promise<Outcome[] | undefined> {
    let told: Outcome[] = [];
    const mayOutdo = (those: readonly Outcome[]): boolean =>
      outdoes(told, those) || those.slice(0, ORACLE_GAMES).some(({ won }) => !won);
    try {
      do told = await this.outcomes(oracle, told.length + 1);
      while (
        told.length < ORACLE_GAMES &&
        rivals.some(mayOutdo) &&
        (told.length < 2 || told.some(({ won }) => won))
      );
    } catch (error) {
      if (error === OUT_OF_PATIENCE) return undefined;
      throw error;
    }
    return told;
  }

  /** Close cases get more games. */
  private async settle(
    baseline: Session,
    mostGames = DEFAULT_MOST_GAMES,
    onProgress?: (shift: Shift) => void,
  ): Promise<Shift> {
    for (let games = FIRST_GAMES; ; games = Math.min(2 * games, mostGames)) {
      const shift = shiftOf(await this.pairs(baseline, games));
      onProgress?.(shift);
      if (shift.viability !== 'undecided' || games >= mostGames || shift.change === null)
        return shift;
    }
  }

  private async pairs(baseline: Session, games: number): Promise<Pair[]> {
    const [normal, novel] = [
      await this.outcomes(this.normal, games),
      await this.outcomes(baseline, games),
    ];
    return normal.map((it, index) => [it, novel[index] as Outcome]);
  }

  private async outcomes(session: Session, games: number): Promise<Outcome[]> {
    while (session.run.games.length < games) await session.playGame();
    return session.run.games.slice(0, games).map(outcomeOf);
  }

  private session(agent: string, novelty?: Novelty, onset = 0, onSlice?: () => void): Session {
    const { world, preset, seed } = this;
    const scenario = makeScenario(world, {
      agent,
      preset,
      seed,
      novelties: novelty && [{ novelty, onset }],
    });
    return new Session(world, scenario, agentOf(world.agents, agent), {
      pace: () => {
        onSlice?.();
        return this.pace?.();
      },
    });
  }
}

function outcomeOf({ outcome }: GameLog): Outcome {
  return outcome as Outcome;
}

/** Whether it wins more of the same games, or else scores clearly more in each that either wins. */
function outdoes(these: readonly Outcome[], those: readonly Outcome[]): boolean {
  const pairs = these
    .map((it, index) => [it, those[index] as Outcome] as const)
    .filter(([a, b]) => a.won || b.won);
  const lead = sum(pairs.map(([a, b]) => Number(a.won) - Number(b.won)));
  return (
    lead > 0 ||
    (pairs.length > 0 && pairs.every(([a, b]) => a.score > b.score * (1 + THRESHOLDS.low)))
  );
}

function warningsOf({ run }: Session): string[] {
  return [...run.warnings, ...run.games.flatMap(({ forfeit }) => forfeit ?? [])];
}
