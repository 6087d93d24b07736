/** The searches that race for a first plan. They fail on different tasks, and none looks at what the task is. */
import {
  DISTANCE,
  DOMINANCE,
  JUMPS,
  LAZY,
  LOOKAHEAD,
  NOVELTY,
  RECORDS,
  RELAXED_PLAN,
  RESOURCES,
  SUM,
} from '../../../wasm/features.ts';
import type { Strategy } from './lane.ts';
import type { Campaign } from './portfolio.ts';

/** What other planners call greedy best-first search with FF's heuristic, for comparing speeds. */
export const PLAIN: Strategy = { features: RELAXED_PLAN };

const DASH = LAZY | RELAXED_PLAN | JUMPS | LOOKAHEAD;
const FIRST_DASH_WORK = 10_000_000;

/** It gets there at once or not at all, so it starts over in other ways, with ever more patience. */
const DASHES: Campaign = {
  share: 1,
  *run(lane) {
    for (let seed = 0, work = FIRST_DASH_WORK; ; seed++, work *= 1.3) {
      const features = DASH | (seed % 2 === 0 ? RESOURCES : 0);
      yield* lane.search({ features, seed, noise: seed < 2 ? 0 : 0.5 }, { work });
    }
  },
};

function steady(features: number, share: number, turn: number): Campaign {
  return { share, delay: turn * FIRST_DASH_WORK, run: (lane) => lane.search({ features }) };
}

export const FIRST_PLAN: readonly Campaign[] = [
  DASHES,
  steady(DASH | SUM | DISTANCE | NOVELTY, 1.5, 0.5),
  steady(LAZY | RELAXED_PLAN | RESOURCES | SUM | NOVELTY | DOMINANCE, 1.5, 1),
  steady(DISTANCE | NOVELTY | DOMINANCE, 1, 1.5),
  steady(DISTANCE | NOVELTY | RECORDS | DOMINANCE, 1, 2),
];
