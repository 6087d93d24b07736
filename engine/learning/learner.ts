/** Three tabular reinforcement learners. States and actions are numbers from 0. */
import type { Random } from '../base/random.ts';

export type Method = 'q-learning' | 'sarsa' | 'sweeping';

export interface Step {
  readonly state: number;
  readonly action: number;
  readonly reward: number;
  readonly next: number;
}

/** All that a learner carries from game to game. It is plain JSON. */
export interface Learned {
  /** By state, then action. */
  readonly values: number[];
  /** How far a value moves towards each new estimate, and what that falls back to. */
  rate: number;
  usualRate: number;
  /** The chance of a random action. */
  exploration: number;
  /** For prioritised sweeping, indexed as `values`: the last outcome of each action, and the error that is waiting there. */
  readonly outcomes: (readonly [reward: number, next: number] | null)[];
  readonly errors: number[];
}

export const USUAL = { rate: 0.5, discount: 0.9, exploration: 0.05 };
/** What raised settings fall back by in each step. */
const DECAY = 0.0003;
const SWEEPS = { aStep: 5, leastError: 0.01 };

export class Learner {
  learned: Learned;
  /** SARSA learns from a step only once it knows the next action. */
  private pending: Step | undefined;

  constructor(
    private readonly method: Method,
    private readonly states: number,
    private readonly actions: number,
    saved?: Learned,
  ) {
    this.learned = saved ? structuredClone(saved) : this.blank();
  }

  valuesAt(state: number): number[] {
    return this.learned.values.slice(state * this.actions, (state + 1) * this.actions);
  }

  /** Several where they tie. */
  bestAt(state: number): number[] {
    const values = this.valuesAt(state);
    const most = Math.max(...values);
    return values.flatMap((value, action) => (value === most ? action : []));
  }

  choose(state: number, dice: Random): { action: number; isGreedy: boolean } {
    return dice.chance(this.learned.exploration)
      ? { action: dice.between(0, this.actions - 1), isGreedy: false }
      : { action: dice.pick(this.bestAt(state)), isGreedy: true };
  }

  learn(step: Step): void {
    const { learned, pending } = this;
    if (this.method === 'sarsa') {
      if (pending) this.update(pending, this.valuesAt(step.state)[step.action] ?? 0);
      this.pending = step;
    } else {
      this.update(step, this.worth(step.next));
    }
    if (this.method === 'sweeping') this.sweep(step);
    learned.rate = Math.max(learned.usualRate, learned.rate - DECAY);
    learned.exploration = Math.max(USUAL.exploration, learned.exploration - DECAY);
  }

  /** To be called where the next step will not follow from the last. */
  breakOff(): void {
    this.pending = undefined;
  }

  forget(): void {
    this.learned = this.blank();
    this.breakOff();
  }

  private blank(): Learned {
    const size = this.states * this.actions;
    const modelled = this.method === 'sweeping' ? size : 0;
    return {
      values: Array<number>(size).fill(0),
      rate: USUAL.rate,
      usualRate: USUAL.rate,
      exploration: USUAL.exploration,
      outcomes: Array<null>(modelled).fill(null),
      errors: Array<number>(modelled).fill(0),
    };
  }

  private worth(state: number): number {
    let most = -Infinity;
    for (let action = 0; action < this.actions; action++)
      most = Math.max(most, this.learned.values[state * this.actions + action] ?? 0);
    return most;
  }

  private update({ state, action, reward }: Step, ahead: number): void {
    const { values, rate } = this.learned;
    const index = state * this.actions + action;
    const old = values[index] ?? 0;
    values[index] = old + rate * (reward + USUAL.discount * ahead - old);
  }

  /** Replays the remembered actions whose values are furthest off, and works backwards from those. */
  private sweep({ state, action, reward, next }: Step): void {
    const { outcomes, errors } = this.learned;
    outcomes[state * this.actions + action] = [reward, next];
    this.queueInto(state);
    for (let count = 0; count < SWEEPS.aStep; count++) {
      const index = errors.reduce((worst, it, at) => (it > (errors[worst] ?? 0) ? at : worst), 0);
      const outcome = outcomes[index];
      if (!outcome || (errors[index] ?? 0) < SWEEPS.leastError) return;
      const from = Math.floor(index / this.actions);
      errors[index] = 0;
      this.update(
        { state: from, action: index % this.actions, reward: outcome[0], next: outcome[1] },
        this.worth(outcome[1]),
      );
      this.queueInto(from);
    }
  }

  private queueInto(state: number): void {
    const { outcomes, errors, values } = this.learned;
    const ahead = USUAL.discount * this.worth(state);
    for (let index = 0; index < outcomes.length; index++) {
      const outcome = outcomes[index];
      if (outcome?.[1] === state)
        errors[index] = Math.abs(outcome[0] + ahead - (values[index] ?? 0));
    }
  }
}
