import { Random } from '../../../engine/base/random.ts';
import type { Rulebook } from '../../../engine/rules/rulebook.ts';
import { EventRunner } from '../../../engine/world/event-runner.ts';
import type { Deed } from '../actions.ts';
import { ArenaStage, VOCABULARY } from '../events.ts';
import { Fight, type Fate } from '../fight.ts';
import type { Floor } from '../floor.ts';
import type { ArenaRules } from '../rulebook.ts';
import type { ArenaState, Fighter, Thing } from '../state.ts';

/** Enemies stand still and shots fly true. */
const CALM: Fate = {
  headingOf: ({ angle }) => angle,
  landingOf: (enemy) => enemy,
};
/** Rules that fire more often than this are counted on, and the others left out. What only may be forbidden is worth a try. */
const LIKELY = 0.5;

/** Where a rule picks at random, this picks the first, so that imagining twice gives the same. */
class FirstChoice extends Random {
  override next(): number {
    return 0;
  }
}

/** What the player's deeds would do under the believed rules. */
export class Imagination {
  readonly rules: ArenaRules;
  /** Whether the same deed in the same place can turn out differently at another tick. */
  readonly isTimed: boolean;
  readonly hasEvents: boolean;
  private readonly mayForbid: boolean;
  private readonly periods: readonly number[];
  private readonly fight: Fight;
  private readonly stage: ArenaStage;
  private readonly runner: EventRunner;

  constructor(
    readonly believed: Rulebook<ArenaRules>,
    readonly floor: Floor,
    state: ArenaState,
  ) {
    // The search goes back and forth between states, which hold no counters.
    const events = believed.events
      .filter(({ hasMemory }) => !hasMemory)
      .filter(({ chance, forbid }) => (forbid ? chance === 1 : chance > LIKELY))
      .map((it) => ({ ...it, chance: 1 }));
    this.rules = believed.rules;
    this.mayForbid = events.some(({ before, forbid }) => before && forbid);
    this.hasEvents = events.length > 0;
    this.periods = [...new Set([1, ...events.map(({ every = 1 }) => every)])].sort((a, b) => a - b);
    this.isTimed = this.periods.length > 1;
    this.fight = new Fight(state, this.rules, floor, CALM);
    this.stage = new ArenaStage(this.fight);
    this.runner = new EventRunner(this.stage, VOCABULARY, new FirstChoice(0), {
      ...believed,
      events,
    });
    if (this.hasEvents) this.fight.herald = this.runner;
  }

  after(state: ArenaState, verb: Deed): ArenaState {
    const { fight } = this;
    fight.state = { ...state };
    if (!this.hasEvents) fight.tick(verb);
    else {
      const deed = { verb, binding: this.stage.bindingFor(), step: state.tick + 1 };
      this.runner.step(deed, (isForbidden) =>
        isForbidden ? (fight.tick('nothing'), 'no-effect') : fight.tick(verb),
      );
    }
    return fight.state;
  }

  /** What a deed costs on average over the ticks, at some of which periodic rules fire. */
  meanLoss(state: ArenaState, verb: Deed, what: 'health' | 'ammo'): number {
    const lossAt = (step: number): number =>
      state.player[what] - this.after({ ...state, tick: step - 1 }, verb).player[what];
    const shares = new Map<number, number>();
    let mean = 0;
    for (const period of this.periods) {
      let share = lossAt(period);
      for (const [shorter, its] of shares) if (period % shorter === 0) share -= its;
      shares.set(period, share);
      mean += share / period;
    }
    return mean;
  }

  trace(state: ArenaState, shooter: Fighter, heading = shooter.angle): ReturnType<Fight['trace']> {
    this.fight.state = state;
    return this.fight.trace(shooter, heading);
  }

  forbids(state: ArenaState, verb: Deed): boolean {
    if (!this.mayForbid) return false;
    this.fight.state = { ...state };
    const deed = { verb, binding: this.stage.bindingFor(), step: state.tick + 1 };
    return this.runner.step(deed, (isForbidden) => isForbidden) === true;
  }

  /** Whether a rule would keep the player from taking it. */
  bars(state: ArenaState, { id, kind, x, y }: Thing): boolean {
    this.fight.state = { ...state, player: { ...state.player, x, y } };
    this.runner.refill();
    return !this.runner.announce('touched', id, kind);
  }
}
