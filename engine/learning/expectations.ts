/** What a learner expects of its rewards. Each expectation is learned, revised when it fails, and given up if it keeps failing. */
import type { Indication } from '../agents/loop/ontologies.ts';
import type { Surprise } from '../agents/surprise.ts';
import { shortNumber } from '../base/text.ts';
import type { Step } from './learner.ts';
import type { Terrain } from './terrain.ts';

export interface Violation {
  readonly indication: Indication;
  readonly surprise: Surprise;
  /** What is expected from now on, where that is a fact about the world. */
  readonly revision?: { readonly key: string; readonly claim: string };
}

/** Plain JSON. */
export interface Expected {
  /** By state: what entering it pays, how often in a row it has, and how often it has changed without settling. */
  readonly rewards: Record<number, { value: number; seen: number; flips: number }>;
  /** By state and action: where it leads, and how often in a row it has; and how many have changed again before they had settled. */
  readonly leads: Record<string, { next: number; seen: number; isRevised: boolean }>;
  strays: number;
  /** The best of the averages over a stretch of steps, and the stretch under way. */
  average: number | null;
  stretch: { steps: number; total: number };
  /** The usual number of steps between prizes, and the number since the last. */
  gap: number | null;
  waited: number;
  /** For so many more steps performance is only watched, since the learner is still finding its feet. */
  grace: number;
}

const STRETCH = 200;
/** As in the published experiment: a share of the best average, a multiple of the usual gap, and the share of a reward that counts as a fall. */
const LIMITS = { average: 0.8, gap: 3, fall: 0.75 };
/** A wait this much longer than usual is within the reach of a few random steps. */
const SLACK = 40;
const GAP_WEIGHT = 0.1;
const FIRST_GRACE = 2000;
const PATIENCE = { flips: 3, settled: 5, strays: 3 };

export class Expectations {
  readonly expected: Expected;

  constructor(
    private readonly terrain: Terrain,
    saved?: Expected,
  ) {
    this.expected = structuredClone(saved) ?? {
      rewards: {},
      leads: {},
      strays: 0,
      average: null,
      stretch: { steps: 0, total: 0 },
      gap: null,
      waited: 0,
      grace: FIRST_GRACE,
    };
  }

  /** Whether it keeps away from some place for what that paid once. */
  get shunsPlaces(): boolean {
    return Object.values(this.expected.rewards).some(({ value }) => value < 0);
  }

  /** Whether it has given up an expectation, as chance made it fail again and again. */
  get isChancy(): boolean {
    const { rewards, strays } = this.expected;
    return (
      strays >= PATIENCE.strays ||
      Object.values(rewards).some(({ flips }) => flips >= PATIENCE.flips)
    );
  }

  /** Learns from a step, and gives the weightiest expectation that it broke. */
  check(step: Step, source: number | null): Violation | undefined {
    const broken = [
      source === null ? undefined : this.checkReward(source, step.reward),
      this.checkLead(step),
      this.checkGap(step.reward),
      this.checkAverage(step.reward),
    ];
    if (this.expected.grace > 0) this.expected.grace--;
    return broken.find((it) => it !== undefined);
  }

  /** Performance is learned afresh. With `wholly`, so is the time between prizes, after a long grace. */
  relearn(wholly: boolean): void {
    Object.assign(
      this.expected,
      { average: null, stretch: { steps: 0, total: 0 }, waited: 0 },
      wholly && { gap: null, grace: FIRST_GRACE },
    );
  }

  private checkReward(source: number, paid: number): Violation | undefined {
    const known = (this.expected.rewards[source] ??= { value: paid, seen: 0, flips: 0 });
    const { value: old, seen } = known;
    known.seen++;
    if (paid === old || known.flips >= PATIENCE.flips) return undefined;
    Object.assign(known, {
      value: paid,
      seen: 1,
      flips: seen < PATIENCE.settled ? known.flips + 1 : 0,
    });
    const [name, was, is] = [this.terrain.nameOf(source), shortNumber(old), shortNumber(paid)];
    const isErratic = known.flips >= PATIENCE.flips;
    const isReversed = old > 0 && paid <= 0 && seen >= PATIENCE.settled;
    return {
      indication: isErratic
        ? 'erratic'
        : isReversed
          ? 'reward-reversed'
          : old > 0 && paid < LIMITS.fall * old
            ? 'reward-fell'
            : 'reward-changed',
      surprise: {
        kind: 'unexpected-reward',
        text: `I expected ${was} at ${name}, and got ${is}.`,
        expected: was,
        places: [this.terrain.placeOf(source)],
      },
      revision: {
        key: `pays ${source}`,
        claim: isErratic ? `What ${name} pays keeps changing.` : `The cell ${name} now pays ${is}.`,
      },
    };
  }

  private checkLead({ state, action, next }: Step): Violation | undefined {
    const { expected, terrain } = this;
    const known = (expected.leads[`${state} ${action}`] ??= { next, seen: 0, isRevised: false });
    const { next: old, seen, isRevised } = known;
    known.seen++;
    if (old === next || expected.strays >= PATIENCE.strays) return undefined;
    const isFirst = !Object.values(expected.leads).some((it) => it.isRevised);
    Object.assign(known, { next, seen: 1, isRevised: true });
    if (isRevised && seen < PATIENCE.settled) expected.strays++;
    const isErratic = expected.strays === PATIENCE.strays;
    return {
      indication: isErratic ? 'erratic' : 'move-changed',
      surprise: {
        kind: 'unexpected-effect',
        text: `I expected to come to ${terrain.nameOf(old)}, and am at ${terrain.nameOf(next)}.`,
        expected: 'here',
        places: [terrain.placeOf(old)],
      },
      ...((isErratic || isFirst) && {
        revision: {
          key: 'leads',
          claim: isErratic
            ? 'I can no longer be sure where a move leads.'
            : 'Some moves lead elsewhere than they did.',
        },
      }),
    };
  }

  private checkGap(reward: number): Violation | undefined {
    const { expected } = this;
    const [{ gap }, waited] = [expected, ++expected.waited];
    if (reward > 0) {
      expected.gap =
        gap === null || expected.grace > 0 ? waited : gap + GAP_WEIGHT * (waited - gap);
      expected.waited = 0;
      return undefined;
    }
    if (expected.grace > 0 || waited <= Math.max(LIMITS.gap * (gap ?? STRETCH), (gap ?? 0) + SLACK))
      return undefined;
    expected.waited = 0;
    expected.gap = waited;
    const usually = gap === null ? '' : `, where I expect one about every ${Math.round(gap)}`;
    return poorly('overdue-reward', `I have gone ${waited} steps without a prize${usually}.`);
  }

  private checkAverage(reward: number): Violation | undefined {
    const { expected } = this;
    const { stretch, average } = expected;
    stretch.total += reward;
    if (++stretch.steps < STRETCH) return undefined;
    const mean = stretch.total / STRETCH;
    const isLow = average !== null && average > 0 && mean < LIMITS.average * average;
    expected.stretch = { steps: 0, total: 0 };
    expected.average = isLow ? mean : Math.max(mean, average ?? mean);
    return isLow && expected.grace === 0
      ? poorly(
          'low-average',
          `I am earning ${mean.toFixed(2)} a step, where I expect ${average.toFixed(2)}.`,
        )
      : undefined;
  }
}

function poorly(indication: Indication, text: string): Violation {
  return { indication, surprise: { kind: 'poor-performance', text, places: [] } };
}
