/** The search for the simplest change of belief that leaves the fewest episodes unexplained. */
import { clamp } from '../base/numbers.ts';
import type { Work } from '../base/pace.ts';
import { sum } from '../metrics/statistics.ts';
import type { CommonRules } from '../rules/common.ts';
import { contrast, PRICE_OF_SIZE, type Example } from './contrast.ts';
import { tuned } from './dials.ts';
import type { Exhibit } from './evidence.ts';
import { amendmentOf, draftsAt, firesAt, sizeOf, type Draft } from './rule-drafts.ts';
import type { Amendment, Simulator } from './simulator.ts';
import type { Supposition } from './supposition.ts';
import { factsOf, type Facts, type Phrase } from './terms.ts';

/** An amendment that was inferred from gaps. */
export interface Inference extends Amendment {
  /** That of the gap that led to it. */
  readonly topic: string;
  readonly size: number;
  /** For a rule that forbids something: the quantity on which that depends. */
  readonly hinge?: Phrase;
  /** For a rule: what it is without its conditions, so that it can be given others. */
  readonly core?: Draft;
}

export interface Revision<Held> {
  readonly dropped: readonly Held[];
  readonly added?: Inference;
  /** Whether some episode is still wrong after it. */
  readonly leavesMore: boolean;
  /** Wrong episodes by their weight, with the price of what is assumed. */
  readonly cost: number;
}

const DIAL_SIZE = 1;
/** What a rule costs besides, for each that is already held on its topic: exceptions must not pile up. */
const PRICE_OF_EPICYCLE = 0.7;
/** All episodes from before the first surprise together count for less than this, and so less than one after it. */
const EARLY_MOST = 0.9;
/** New amendments are drafted from so many wrong episodes, and tried in place of so many old ones, each time with this much work. */
const MOST = { seeds: 2, replaced: 2, reenacted: 4000 };
/** A rule of chance explains anything, so it needs so many episodes, and each outcome still costs a share of an error. */
const CHANCE = { leastSeen: 4, rarer: 0.3, commoner: 0.05 };
/** So that one rule is not given up for another that is no better. */
const LEAST_GAIN = 0.01;

/** `suppose` gives the believed rules without some of the held inferences. Undefined where nothing beats those held. */
export function* revise<Rules extends CommonRules, Episode, Held extends Inference>(
  simulator: Simulator<Rules, Episode>,
  exhibits: readonly Exhibit<Episode>[],
  held: readonly Held[],
  suppose: (without: readonly Held[]) => Supposition<Rules, Episode>,
): Work<Revision<Held> | undefined> {
  const believed = suppose([]);
  const wrong = exhibits.find(
    ({ episode, weight }) => weight === 1 && believed.errorsIn(episode) > 0,
  );
  const topic = wrong && believed.gapsIn(wrong.episode)[0]?.topic;
  const related = held.filter((it) => it.topic === topic);
  const choices = [
    [],
    ...related.slice(-MOST.replaced).map((it) => [it]),
    ...(related.length > 1 ? [related] : []),
  ];
  let best: Revision<Held> | undefined;
  for (const dropped of choices) {
    const credit = PRICE_OF_SIZE * sum(dropped.map(({ size }) => size));
    const kept = related.filter((it) => !dropped.includes(it) && it.size > DIAL_SIZE).length;
    const ledger: Ledger = {
      priceOf: (size) => PRICE_OF_SIZE * size + (size > DIAL_SIZE ? PRICE_OF_EPICYCLE * kept : 0),
      isBeaten: (cost) => best !== undefined && cost - credit >= best.cost - LEAST_GAIN,
      offer(errors, added) {
        const cost = errors + (added ? this.priceOf(added.size) : 0);
        if (!this.isBeaten(cost))
          best = { dropped, added, cost: cost - credit, leavesMore: errors >= 1 };
      },
    };
    yield* new Trial(simulator, suppose(dropped), exhibits, ledger).search(dropped);
  }
  return best?.added || best?.dropped.length ? best : undefined;
}

/** Keeps the best revision so far. */
interface Ledger {
  priceOf(size: number): number;
  isBeaten(cost: number): boolean;
  offer(errors: number, added?: Inference): void;
}

/** Tries single amendments on one supposition. */
class Trial<Rules extends CommonRules, Episode> {
  private readonly errors: number[];
  private readonly tried = new Set<string>();
  private reenacted = 0;

  constructor(
    private readonly simulator: Simulator<Rules, Episode>,
    private readonly base: Supposition<Rules, Episode>,
    private readonly exhibits: readonly Exhibit<Episode>[],
    private readonly ledger: Ledger,
  ) {
    this.errors = exhibits.map(({ episode }) => base.errorsIn(episode));
  }

  *search(dropped: readonly Inference[]): Work<void> {
    const { simulator, base, errors, ledger } = this;
    ledger.offer(this.costOf(errors));
    const wrong = [...errors.keys()].filter(
      (index) => errors[index] !== 0 && this.exhibits[index]?.weight === 1,
    );
    for (const { core, topic } of dropped)
      for (const seed of core ? wrong : []) this.develop(core as Draft, topic, seed);
    for (const seed of wrong.slice(0, MOST.seeds)) {
      const { episode } = this.exhibits[seed] as Exhibit<Episode>;
      const gaps = base.gapsIn(episode);
      const [first] = gaps;
      if (!first) continue;
      for (const dial of simulator.dials(episode, base.rules)) {
        const amendment = tuned(dial, base, episode, first);
        if (amendment) this.weigh({ ...amendment, topic: first.topic, size: DIAL_SIZE }, seed);
        yield;
      }
      const drafts: Draft[] = [];
      base.gapsIn(episode, (...at) => drafts.push(...draftsAt(simulator.vocabulary, at, gaps)));
      for (const draft of drafts.sort((a, b) => sizeOf(a) - sizeOf(b))) {
        if (this.reenacted > MOST.reenacted || ledger.isBeaten(ledger.priceOf(sizeOf(draft))))
          break;
        this.develop(draft, first.topic, seed);
        yield;
      }
    }
  }

  /** A rule that mends some episodes and spoils others is given a condition, or else a chance. */
  private develop(draft: Draft, topic: string, seed: number): void {
    const inferenceOf = (it: Draft): Inference => {
      const hinge = !it.consequence.formula && it.tests.find((test) => test.hinge)?.hinge;
      return {
        ...amendmentOf(this.simulator.vocabulary, it),
        topic,
        size: sizeOf(it),
        core: draft,
        ...(hinge && { hinge }),
      };
    };
    const errors = this.weigh(inferenceOf(draft), seed);
    const changes = errors?.map((it, index) => it - (this.errors[index] ?? 0)) ?? [];
    if (!changes.some((it) => it > 0)) return;
    const examples = this.exhibits.flatMap(({ episode, weight }, index): Example[] => {
      const change = changes[index] ?? 0;
      return change === 0
        ? []
        : [{ facts: this.factsIn(episode, draft), isPositive: change < 0, weight }];
    });
    const seedFacts = this.factsIn((this.exhibits[seed] as Exhibit<Episode>).episode, draft);
    for (const tests of contrast(seedFacts, examples))
      this.weigh(inferenceOf({ ...draft, tests }), seed);

    const [mended, spoiled] = [true, false].map((isPositive) =>
      sum(examples.filter((it) => it.isPositive === isPositive).map(({ weight }) => weight)),
    ) as [number, number];
    if (mended < CHANCE.leastSeen) return;
    const chance = clamp(Math.round((10 * mended) / (mended + spoiled)) / 10, 0.1, 0.9);
    const eitherWay = this.errors.map((it, index) => it + Math.min(0, changes[index] ?? 0));
    const left =
      this.costOf(eitherWay) +
      CHANCE.rarer * Math.min(mended, spoiled) +
      CHANCE.commoner * Math.max(mended, spoiled);
    this.ledger.offer(left, inferenceOf({ ...draft, chance }));
  }

  /** Returns the errors of each exhibit under an amendment, unless that is old or does nothing for the seed. */
  private weigh(inference: Inference, seed: number): number[] | undefined {
    const mark = JSON.stringify(inference.patch);
    if (this.tried.has(mark)) return undefined;
    const amended = this.base.with(inference.patch);
    const { episode } = this.exhibits[seed] as Exhibit<Episode>;
    if (amended.errorsIn(episode) >= (this.errors[seed] ?? 0)) return undefined;
    this.tried.add(mark);
    this.reenacted += this.exhibits.length;
    const errors = this.exhibits.map((it) => amended.errorsIn(it.episode));
    this.ledger.offer(this.costOf(errors), inference);
    return errors;
  }

  /** As they were when the rule would first have fired. */
  private factsIn(episode: Episode, { trigger }: Draft): Facts {
    let facts: Facts | undefined;
    this.base.gapsIn(episode, (moment, binding, situation) => {
      if (firesAt(trigger, moment))
        facts ??= factsOf(this.simulator.vocabulary, binding, situation);
    });
    return facts ?? new Map();
  }

  private costOf(errors: readonly number[]): number {
    const costs = this.exhibits.map(({ weight }, index) => ({
      isEarly: weight < 1,
      cost: weight * (errors[index] ?? 0),
    }));
    const total = (isEarly: boolean): number =>
      sum(costs.filter((it) => it.isEarly === isEarly).map(({ cost }) => cost));
    return total(false) + (EARLY_MOST * total(true)) / (EARLY_MOST + total(true));
  }
}
