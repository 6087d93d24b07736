/** The searches that go on from a first plan to cheaper ones. */
import {
  JUMPS,
  LAZY,
  LOOKAHEAD,
  LOWER_BOUND,
  NOVELTY,
  RELAXED_PLAN,
  RESOURCES,
  SUM,
} from '../../../wasm/features.ts';
import type { Work } from '../../base/pace.ts';
import { foundIn, type Lane, type Strategy } from './lane.ts';
import type { Found } from './ledger.ts';
import type { Campaign } from './portfolio.ts';

const BY_COST = { costWeight: 1, stepFee: 0 };
/** In states. */
const NEIGHBOURHOOD = { least: 4000, most: 1_000_000 };
const FIRST_WORK = 20_000_000;
const WEIGHTS = [5, 3, 2, 1.5, 1.2, 1];
const FRESH_STARTS = [
  RELAXED_PLAN | RESOURCES,
  RELAXED_PLAN | LAZY | RESOURCES,
  RELAXED_PLAN | JUMPS,
  RELAXED_PLAN | LAZY | LOOKAHEAD | JUMPS,
  RELAXED_PLAN | LAZY | SUM | NOVELTY,
  SUM,
];

/** A* under an estimate that is never too high. However it ends, nothing is left to find. */
export const OPTIMAL: Campaign = {
  share: 0.5,
  *run(lane) {
    yield* lane.search({ features: LOWER_BOUND, weight: 1, trust: 1, ...BY_COST });
    lane.ledger.isProved = true;
  },
};

/** For agents, whose tasks are small and many: one careful search, and two short passes for a cheaper plan. */
export const QUICK: Campaign = {
  share: 1,
  *run(lane) {
    const features = RELAXED_PLAN | RESOURCES;
    if (!foundIn(yield* lane.search({ features }))) return;
    for (const weight of [2, 1.1]) {
      const expansions = 6 * bestOf(lane).operators.length;
      yield* lane.search({ features, weight, trust: 1, ...BY_COST }, { expansions });
    }
  },
};

/** Ever further round the best plan, and near it again whenever it changes. */
const POLISHING: Campaign = {
  share: 1,
  *run(lane) {
    for (let size = NEIGHBOURHOOD.least; size <= NEIGHBOURHOOD.most;) {
      const plan = bestOf(lane);
      yield* polish(lane, plan, size);
      size = bestOf(lane) === plan ? 2 * size : Math.max(NEIGHBOURHOOD.least, size / 2);
    }
  },
};

/** Weighted A* at falling weights, and then again with more patience. */
const TIGHTENING: Campaign = {
  share: 1.5,
  *run(lane) {
    for (let round = 0, work = FIRST_WORK; ; round++, work *= 2) {
      const features =
        RELAXED_PLAN | (round % 2 === 0 ? RESOURCES : 0) | (round % 3 === 1 ? 0 : LAZY);
      for (const weight of WEIGHTS)
        yield* lane.search({ features, weight, ...fees(lane, 0.1) }, { work });
    }
  },
};

/** Greedy searches under noise. A plan that is worse than the best may polish up better. */
const RESTARTING: Campaign = {
  share: 1.5,
  *run(lane) {
    const patience = FRESH_STARTS.map(() => FIRST_WORK);
    for (let seed = 0; ; seed++) {
      const kind = seed % FRESH_STARTS.length;
      const noise = seed < FRESH_STARTS.length ? 0 : 0.3;
      const strategy = { features: FRESH_STARTS[kind] as number, noise, seed, ...fees(lane, 0.3) };
      const found = foundIn(yield* lane.search(strategy, { work: patience[kind] }));
      if (found) yield* polish(lane, found, NEIGHBOURHOOD.least);
      else (patience[kind] as number) *= 1.5;
    }
  },
};

export const BETTER_PLANS: readonly Campaign[] = [POLISHING, TIGHTENING, RESTARTING, OPTIMAL];

function* polish(lane: Lane, plan: Found, size: number): Work<void> {
  yield* lane.explore(yield* lane.eliminate(plan), size);
}

function bestOf({ ledger }: Lane): Found {
  return ledger.best as Found;
}

/** Costs, and a `share` of the best plan's average step on top, or free steps would never look like progress. */
function fees(lane: Lane, share: number): Pick<Strategy, 'costWeight' | 'stepFee'> {
  const { cost, operators } = bestOf(lane);
  return { costWeight: 1, stepFee: (share * cost) / Math.max(1, operators.length) };
}
