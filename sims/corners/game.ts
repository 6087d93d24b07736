import { sortedEntries, type Json } from '../../engine/base/json.ts';
import { clamp } from '../../engine/base/numbers.ts';
import type { Random } from '../../engine/base/random.ts';
import type { Lens, Point } from '../../engine/rules/lens.ts';
import { LOSS, overruling, type Outcome } from '../../engine/world/messages.ts';
import type { Game } from '../../engine/world/world.ts';
import { MOVES, type CAUSES, type CornersAction } from './actions.ts';
import { boardOf, CELLS, extremeOf, type Landing, type Spell } from './board.ts';
import { CornersStage } from './events.ts';
import { cellOf, DIRECTIONS, pointOf, WAYS } from './geometry.ts';
import { seen, type CornersObservation, type CornersPicture } from './observation.ts';
import { isWall, type CornersRules } from './rulebook.ts';
import type { CornersState } from './state.ts';

const TRAIL = 40;

export class CornersGame implements Game<CornersRules, CornersObservation, CornersAction> {
  readonly stage: CornersStage;
  private readonly state: CornersState;
  /** The boards that the game has been played under, against which it is scored. */
  private readonly spells: Spell[] = [];
  private result: Outcome | undefined;

  constructor(
    private rules: CornersRules,
    private readonly chance: Random,
  ) {
    this.state = {
      at: cellOf(rules.layout.start),
      steps: 0,
      total: 0,
      entered: null,
      reward: 0,
      hasGivenUp: false,
      paid: new Map(),
      trail: [],
      raised: undefined,
    };
    this.stage = new CornersStage(this.state, () => this.rules);
    this.setRules(rules);
  }

  observe(lens: Lens): CornersObservation {
    const { at, total, steps, trail } = this.state;
    const { entered = null, reward = 0 } = trail.at(-1) ?? {};
    return {
      at: seen(at, lens),
      reward,
      entered: entered === null ? null : seen(entered, lens),
      total,
      stepsLeft: Math.max(0, this.rules.limits.steps - steps),
    };
  }

  depict(lens: Lens): CornersPicture {
    const { rules, state } = this;
    return {
      ...this.observe(lens),
      rewards: sortedEntries(rules.rewards).map(([name, { at, value }]) => ({
        name,
        at: seen(cellOf(at), lens),
        value,
        paid: state.paid.get(cellOf(at)) ?? null,
      })),
      walls: [...Array(CELLS).keys()]
        .filter((it) => isWall(rules, pointOf(it)))
        .map((it) => seen(it, lens)),
      trail: state.trail.map(({ entered, reward, next }) => ({
        at: seen(next, lens),
        entered: entered === null ? null : seen(entered, lens),
        reward,
      })),
    };
  }

  /** The player is its only object. */
  locate(_object: string, lens: Lens): Point {
    return seen(this.state.at, lens);
  }

  interpret(action: CornersAction, lens: Lens): CornersAction {
    if (lens.isClear || action.verb !== 'move') return action;
    const [dx, dy] = lens.unrotate(WAYS[DIRECTIONS.indexOf(action.direction)] ?? [0, 0]);
    return MOVES[WAYS.findIndex(([x, y]) => x === dx && y === dy)] ?? action;
  }

  act(action: CornersAction): keyof typeof CAUSES | undefined {
    const { state } = this;
    if (action.verb === 'give-up') return void (state.hasGivenUp = true);
    const { landings, odds } = this.spell.board;
    const chances = odds[DIRECTIONS.indexOf(action.direction)] ?? [];
    let left = chances.includes(1) ? 0 : this.chance.next();
    const way = chances.findIndex((it, index) => (left -= it) < 0 || index === chances.length - 1);
    const { entered, reward, next } = landings[state.at]?.[way] as Landing;
    Object.assign(state, { at: next, entered, reward: state.reward + reward });
    if (reward !== 0) state.raised?.push({ name: 'paid', args: [] });
    return entered === null ? 'blocked' : undefined;
  }

  refuse(action: CornersAction): keyof typeof CAUSES | undefined {
    return action.verb === 'give-up' ? this.act(action) : 'blocked';
  }

  endStep(isWon: (meetsOwnGoal: boolean) => boolean): number {
    const { state } = this;
    const { entered, reward, at: next } = state;
    if (entered !== null) state.paid.set(entered, reward);
    if (state.trail.push({ entered, reward, next }) > TRAIL) state.trail.shift();
    Object.assign(state, {
      total: state.total + reward,
      steps: state.steps + 1,
      entered: null,
      reward: 0,
    });
    this.spell.steps++;
    const own = state.steps >= this.rules.limits.steps ? this.judged() : undefined;
    this.result = state.hasGivenUp ? LOSS : overruling(own, isWon(own?.won ?? false));
    return 1;
  }

  outcome(): Outcome | undefined {
    return this.result;
  }

  setRules(rules: CornersRules): void {
    this.rules = rules;
    this.spells.push({ board: boardOf(rules), steps: 0 });
    this.state.raised = Object.keys(rules.events).length > 0 ? [] : undefined;
  }

  snapshot(): Json {
    return [this.state.at, this.state.total];
  }

  faults(): string[] {
    return isWall(this.rules, pointOf(this.state.at)) ? ['the player is in a wall'] : [];
  }

  private get spell(): Spell {
    return this.spells.at(-1) as Spell;
  }

  /** Luck and `events` can take the total beyond either end. Where all play is alike, any is the best. */
  private judged(): Outcome {
    const start = cellOf(this.rules.layout.start);
    const [worst, best] = [extremeOf(this.spells, start, -1), extremeOf(this.spells, start, 1)];
    const share = best > worst ? (this.state.total - worst) / (best - worst) : 1;
    const score = clamp(share, 0, 1);
    return { won: score >= this.rules.goal.score, score };
  }
}
