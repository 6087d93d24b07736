/** Detectors that see nothing but scores. They show how much an agent's own noticing is worth. */
import type { Json } from '../base/json.ts';
import { Random } from '../base/random.ts';
import { mean, standardDeviation } from '../metrics/statistics.ts';
import {
  kolmogorovSmirnov,
  mannWhitney,
  permutationTest,
  type Statistic,
} from '../metrics/two-samples.ts';
import type { AgentDefinition } from './agent.ts';
import { NO_REPORT, type Report } from './report.ts';

/** Judges all scores so far. `strength` runs from 0 to 1; undefined means too few games. */
export type Detector = (
  scores: readonly number[],
  random: Random,
) => { fires: boolean; strength: number } | undefined;

const WINDOW = 5;
const MOST_REFERENCE_GAMES = 20;
const RELATIVE_CHANGE = 0.2;
const DEVIATIONS = 1.5;
const SIGNIFICANCE = 0.01;

/** Fires where a gap passes its threshold, at which the strength is one half. */
function beyond(gap: number, threshold: number): ReturnType<Detector> {
  return { fires: gap > threshold, strength: gap === 0 ? 0 : gap / (gap + threshold) };
}

function byTest(statistic: Statistic): Detector {
  return (scores, random) => {
    if (scores.length <= WINDOW) return undefined;
    const earlier = scores.slice(0, -WINDOW).slice(0, MOST_REFERENCE_GAMES);
    const p = permutationTest(statistic, earlier, scores.slice(-WINDOW), random);
    return { fires: p <= SIGNIFICANCE, strength: 1 - p };
  };
}

export const DETECTORS: Readonly<Record<string, Detector>> = {
  'moving-average': (scores) => {
    if (scores.length < 2 * WINDOW) return undefined;
    const [before, now] = [
      mean(scores.slice(-2 * WINDOW, -WINDOW)) ?? 0,
      mean(scores.slice(-WINDOW)) ?? 0,
    ];
    return beyond(Math.abs(now - before), RELATIVE_CHANGE * Math.max(before, now));
  },
  'normal-band': (scores) => {
    if (scores.length <= WINDOW) return undefined;
    const normal = scores.slice(0, WINDOW);
    const gap = Math.abs((mean(scores.slice(-WINDOW)) ?? 0) - (mean(normal) ?? 0));
    return beyond(gap, DEVIATIONS * standardDeviation(normal));
  },
  'kolmogorov-smirnov': byTest(kolmogorovSmirnov),
  'mann-whitney': byTest(mannWhitney),
};

type Memory = { own: Json; scores: number[]; report: Pick<Report, keyof Report> };

/** The agent plays as ever, but the detector reports in its place, and keeps to an alarm once raised. */
export function withDetector(definition: AgentDefinition, detector: Detector): AgentDefinition {
  return {
    ...definition,
    create(context) {
      const memory = context.memory as Memory | undefined;
      const agent = definition.create({ ...context, memory: memory?.own ?? undefined });
      const scores = [...(memory?.scores ?? [])];
      let report = memory?.report ?? NO_REPORT;
      return {
        startGame: (start) => agent.startGame(start),
        decide: (observation) => agent.decide(observation),
        observe: (transition) => agent.observe(transition),
        learnRules: (rules, imagine) => agent.learnRules?.(rules, imagine),
        hear: (line) => agent.hear?.(line),
        model: () => agent.model?.(),
        rivals: () => agent.rivals?.() ?? [],
        close: () => agent.close?.(),
        memory: () => ({
          own: agent.memory?.() ?? null,
          scores: [...scores],
          report: { ...report },
        }),
        async endGame(outcome) {
          await agent.endGame(outcome);
          scores.push(outcome.score);
          const finding =
            !report.reported &&
            detector(scores, new Random(context.seed, 'detector', scores.length));
          if (finding) {
            const explanation = finding.fires ? 'The scores have shifted.' : '';
            report = { reported: finding.fires, probability: finding.strength, explanation };
          }
          return report;
        },
      };
    },
  };
}
