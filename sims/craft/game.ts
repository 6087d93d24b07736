import type { Json } from '../../engine/base/json.ts';
import type { Random } from '../../engine/base/random.ts';
import type { Lens, Point } from '../../engine/rules/lens.ts';
import type { Outcome } from '../../engine/world/messages.ts';
import type { Game } from '../../engine/world/world.ts';
import type { Cause, CraftAction } from './actions.ts';
import { takeTurns } from './actors.ts';
import { CraftStage } from './events.ts';
import { grow } from './growth.ts';
import { makeLevel } from './levels.ts';
import { interpret, observe, seenCell, type CraftObservation } from './observation.ts';
import type { CraftRules } from './rulebook.ts';
import type { CraftState } from './state.ts';
import { attempt, failureCost } from './verbs.ts';

export class CraftGame implements Game<CraftRules, CraftObservation, CraftAction> {
  readonly stage: CraftStage;
  private readonly state: CraftState;
  private result: Outcome | undefined;

  constructor(
    private rules: CraftRules,
    seed: number,
    private readonly chance: Random,
  ) {
    this.state = makeLevel(rules, seed);
    this.stage = new CraftStage(this.state, () => this.rules);
    this.setRules(rules);
  }

  observe(lens: Lens): CraftObservation {
    return observe(this.state, this.rules, lens);
  }

  locate(object: string, lens: Lens): Point | undefined {
    const place = this.stage.space.placeOf(object);
    return place && seenCell(place, this.state.size, lens);
  }

  interpret(action: CraftAction, lens: Lens): CraftAction {
    return interpret(action, this.state, this.rules, lens);
  }

  act(action: CraftAction): Cause | undefined {
    const result = attempt(action, this.state, this.rules, this.chance);
    if (typeof result !== 'number') return this.fail(action, result);
    this.state.charged += result;
    return undefined;
  }

  refuse(action: CraftAction): Cause | undefined {
    return action.verb === 'give-up' ? this.act(action) : this.fail(action, 'no-effect');
  }

  endStep(isWon: (meetsOwnGoal: boolean) => boolean): number {
    const { state } = this;
    const { goal, limits, reward } = this.rules;
    const cost = Math.max(state.charged, 0);
    state.charged = 0;
    state.spent += cost;
    state.steps++;
    for (const progress of state.actors.values()) progress.did = null;
    const hasWon = isWon(state.held(goal.item) >= goal.count) || state.verdict === 'won';
    const isOverBudget = state.spent > limits.cost;
    if (state.verdict === 'lost') {
      this.result = { won: false, score: 0 };
    } else if (!isOverBudget && hasWon) {
      this.result = { won: true, score: Math.max(1, reward - state.spent) };
    } else if (isOverBudget || state.steps >= limits.steps) {
      this.result = { won: false, score: 0, truncated: true };
    } else {
      takeTurns(state, this.rules, this.chance);
      grow(state, this.rules);
    }
    return cost;
  }

  outcome(): Outcome | undefined {
    return this.result;
  }

  setRules(rules: CraftRules): void {
    this.rules = rules;
    this.state.raised = Object.keys(rules.events).length > 0 ? [] : undefined;
  }

  snapshot(): Json {
    const { at, facing, selected, inventory, things, actors, growths, spent } = this.state;
    return {
      player: [at, facing, selected],
      inventory: Object.fromEntries(inventory),
      things: [...things].map((thing) => [thing.kind, thing.at, thing.sort]),
      actors: [...actors.values()].map(({ chore, done }) => [chore, done]),
      growths: growths.map(({ kind, at, step }) => [kind, at, step]),
      spent,
    };
  }

  faults(): string[] {
    const { state } = this;
    const checks: [holds: boolean, fault: string][] = [
      [state.canStandOn(state.at) && !state.thingAt(state.at), 'the player shares a cell'],
      [[...state.things].every((it) => state.thingAt(it.at) === it), 'a thing is out of place'],
      [[...state.inventory.values()].every((n) => Number.isInteger(n) && n > 0), 'a count is off'],
      [state.selected === null || state.held(state.selected) > 0, 'the selected item is not held'],
    ];
    return checks.filter(([holds]) => !holds).map(([, fault]) => fault);
  }

  private fail(action: CraftAction, cause: Cause): Cause {
    this.state.charged += failureCost(action, this.state, this.rules);
    return cause;
  }
}
