/** Judges a guess at a novelty by what it predicts. docs/novelties.md defines the measure. */
import type { JsonObject } from '../base/json.ts';
import { divide } from '../metrics/statistics.ts';
import type { Novelty } from '../rules/novelty.ts';
import { patched, presetNeeded, rulebookOf, type Rulebook } from '../rules/rulebook.ts';
import type { World } from '../world/world.ts';
import { predictionsOf, Replica, whatHappens, type Prediction } from './predictions.ts';
import { probeGames, type ProbeGame, type ProbeOptions } from './probe-games.ts';

const GAMES = 8;
/** A game is judged up to so many departures, so that a change in every step does not take long. */
const MOST_DEPARTURES = 30;
/** Two amounts of noise within this share of each other count as one. */
const NOISE_TOLERANCE = 0.25;

interface Probe {
  readonly game: ProbeGame;
  readonly happened: readonly Prediction[];
  readonly normal: readonly Prediction[];
}

/** The probe games of one truth. They are played once, and then serve for any number of guesses. */
export class FidelityJudge {
  private constructor(
    private readonly world: World,
    private readonly normal: Rulebook,
    private readonly truth: Rulebook,
    private readonly probes: readonly Probe[],
  ) {}

  static async of(
    world: World,
    novelties: readonly Novelty[],
    options: ProbeOptions = {},
  ): Promise<FidelityJudge> {
    const preset = options.preset ?? presetNeeded(novelties);
    const [normal, truth] = [rulebookOf(world, preset), rulebookOf(world, preset, novelties)];
    const probes: Probe[] = [];
    for await (const game of probeGames(world, novelties, { ...options, preset })) {
      const happened = whatHappens(new Replica(world, truth, game), game);
      const usual: Prediction[] = [];
      let departures = 0;
      for (const it of predictionsOf(world, normal, truth, game, happened)) {
        if (it !== happened[usual.push(it) - 1] && ++departures === MOST_DEPARTURES) break;
      }
      if (probes.push({ game, happened: happened.slice(0, usual.length), normal: usual }) === GAMES)
        break;
    }
    return new FidelityJudge(world, normal, truth, probes);
  }

  /** From 0 to 1. Null where neither patch makes any difference in the probe games. */
  fidelity(patch: JsonObject): number | null {
    const { world, normal, truth } = this;
    const guess = patched(world, normal.rules as unknown as JsonObject, patch);
    const isNoiseNews = !haveSameNoise(truth, normal) || !haveSameNoise(guess, normal);
    let [departures, hits] = [0, 0];
    for (const { game, happened, normal: usual } of this.probes) {
      let step = 0;
      for (const prediction of predictionsOf(world, guess, truth, game, happened)) {
        // Noise is left out of the steps, and judged with the start.
        const [isStart, isRight] = [step === 0, prediction === happened[step]];
        if (!isRight || prediction !== usual[step] || (isStart && isNoiseNews)) {
          departures++;
          hits += Number(isRight && (!isStart || haveSameNoise(guess, truth)));
        }
        step++;
      }
    }
    return divide(hits, departures);
  }
}

function haveSameNoise(...both: [Rulebook, Rulebook]): boolean {
  const [a = 0, b = 0] = both.map(({ rules }) => rules.senses.noise);
  return Math.abs(a - b) <= NOISE_TOLERANCE * Math.max(a, b);
}
