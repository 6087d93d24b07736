/** Puts a learner's habits in the journal's terms: its best moves as a plan, and its values by place. */
import type { JournalEvent, PlanEntry, Sketch } from '../agents/journal.ts';
import type { Rival } from '../agents/prospect.ts';
import { capitalise, shortNumber } from '../base/text.ts';
import type { Learner } from './learner.ts';
import type { Terrain } from './terrain.ts';

/** How many steps apart its values are journalled. */
const VALUES_EVERY = 20;
const MOST_STEPS = 20;

export class Narrator {
  /** What is left of the plan that was last journalled, and how much of it is done. */
  private ahead: (readonly [state: number, action: number])[] = [];
  private done = 0;
  private steps = 0;
  /** By state and action, as last seen in this game. */
  private outcomes = new Map<string, { readonly next: number; readonly reward: number }>();

  constructor(
    private readonly learner: Learner,
    private readonly terrain: Terrain,
    private readonly record: (event: JournalEvent) => void,
  ) {}

  startGame(): void {
    [this.ahead, this.steps] = [[], 0];
    this.outcomes = new Map();
    this.tellValues();
  }

  chose(state: number, action: number, isGreedy: boolean): void {
    const [from, way] = this.ahead.shift() ?? [];
    const isOnPlan = from === state && way === action && isGreedy;
    if (!isOnPlan) this.tellPlan(state, action, isGreedy);
    const { reward } = this.outcomes.get(`${state} ${action}`) ?? {};
    this.record({
      type: 'expectation',
      index: this.done++,
      text: reward ? `to get ${shortNumber(reward)}` : '',
      ...(isOnPlan && { alternatives: this.alternativesAt(state) }),
    });
  }

  /** With `isNews`, its values may have changed at a stroke. */
  saw(
    state: number,
    action: number,
    outcome: { next: number; reward: number },
    isNews: boolean,
  ): void {
    this.outcomes.set(`${state} ${action}`, outcome);
    if (++this.steps % VALUES_EVERY === 0 || isNews) this.tellValues();
  }

  /** The action chosen, and then the others. */
  rivals(state: number, chosen: number): Rival[] {
    const values = this.learner.valuesAt(state);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [chosen, ...[...values.keys()].filter((it) => it !== chosen)].map((action) => {
      const [step, value] = [this.entryOf(state, action), values[action] ?? 0];
      const merit = most > least ? (value - least) / (most - least) : 1;
      const result = `is worth ${shortNumber(value)} in the long run`;
      return { step, imagine: () => Promise.resolve({ type: 'imagined', step, result, merit }) };
    });
  }

  /** Follows the best moves up to the next reward, as far as it is known where they lead. */
  private tellPlan(state: number, action: number, isGreedy: boolean): void {
    const { learner, terrain } = this;
    const isLost = learner.bestAt(state).length === terrain.actions.length;
    const route: [number, number][] = [[state, action]];
    let outcome = this.outcomes.get(`${state} ${action}`);
    while (isGreedy && !isLost && outcome && !outcome.reward && route.length < MOST_STEPS) {
      const { next } = outcome;
      const [best = 0, tied] = learner.bestAt(next);
      if (tied !== undefined || route.some(([at]) => at === next)) break;
      route.push([next, best]);
      outcome = this.outcomes.get(`${next} ${best}`);
    }
    this.record({
      type: 'plan',
      goal: isGreedy && !isLost ? 'collect the most reward' : 'find out what lies that way',
      steps: route.map(([at, way]) => this.entryOf(at, way)),
      habit: isGreedy
        ? isLost
          ? 'I know of nothing to choose between the moves here.'
          : 'In each place I take the move that I have learned to value most.'
        : `It was drawn at random, as ${Math.round(100 * learner.learned.exploration)}% of my moves are just now.`,
      alternatives: this.alternativesAt(state),
    });
    [this.ahead, this.done] = [route.slice(1), 0];
  }

  private alternativesAt(state: number): Sketch[] {
    const { terrain } = this;
    const values = this.learner.valuesAt(state);
    const most = Math.max(...values);
    return terrain.actions
      .map(({ text, way: [dx, dy] }, index) => {
        const [[x, y], value] = [terrain.placeOf(state), values[index] ?? 0];
        return {
          path: [[x, y] as const, [x + dx, y + dy] as const],
          merit: most > 0 ? Math.max(0, value / most) : Number(value === most),
          text: `At ${terrain.nameOf(state)}, to ${text} is worth ${shortNumber(value)}.`,
        };
      })
      .sort((a, b) => b.merit - a.merit);
  }

  private entryOf(state: number, action: number): PlanEntry {
    const { text = '' } = this.terrain.actions[action] ?? {};
    return {
      call: `(${text})`,
      text: capitalise(`${text} from ${this.terrain.nameOf(state)}`),
      places: [this.terrain.placeOf(state)],
    };
  }

  private tellValues(): void {
    const { learner, terrain } = this;
    this.record({
      type: 'values',
      places: Array.from({ length: terrain.states }, (_it, state) => {
        const [best = 0, tied] = learner.bestAt(state);
        return {
          place: terrain.placeOf(state),
          value: learner.valuesAt(state)[best] ?? 0,
          ...(tied === undefined && { way: terrain.actions[best]?.way }),
        };
      }),
    });
  }
}
