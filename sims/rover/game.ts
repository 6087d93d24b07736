import { sortedEntries, type Json } from '../../engine/base/json.ts';
import type { Random } from '../../engine/base/random.ts';
import type { Lens, Point } from '../../engine/rules/lens.ts';
import type { Outcome } from '../../engine/world/messages.ts';
import type { Game } from '../../engine/world/world.ts';
import type { Cause, RoverAction } from './actions.ts';
import { RoverStage } from './events.ts';
import type { RoverLevel } from './level.ts';
import { makeLevel, scatter } from './levels.ts';
import { observe, turned, type RoverObservation, type RoverPicture } from './observation.ts';
import type { RoverRules } from './rulebook.ts';
import type { RoverState } from './state.ts';
import { attempt, isAccomplished, passTime } from './verbs.ts';

export class RoverGame implements Game<RoverRules, RoverObservation, RoverAction> {
  readonly stage: RoverStage;
  private readonly state: RoverState;
  private readonly track: Point[];
  private readonly discovered = new Map<string, number>();
  private result: Outcome | undefined;

  constructor(
    private rules: RoverRules,
    seed: number,
    private readonly chance: Random,
    private readonly level?: RoverLevel,
  ) {
    this.state = makeLevel(rules, seed, level);
    this.track = [this.state.at];
    this.stage = new RoverStage(this.state, () => this.rules, chance);
    this.setRules(rules);
  }

  observe(lens: Lens): RoverObservation {
    const { level, state } = this;
    const observation = observe(state, this.rules, lens);
    if (!level || state.steps > 0) return observation;
    const { weights, knowledge } = level;
    return {
      ...observation,
      briefing: { ...(weights && { weights }), ...(knowledge !== undefined && { knowledge }) },
    };
  }

  depict(lens: Lens): RoverPicture {
    return { ...this.observe(lens), track: this.track.map((it) => turned(it, lens)) };
  }

  locate(object: string, lens: Lens): Point | undefined {
    const place = this.stage.space.placeOf(object);
    return place && turned([place[0], -place[1]], lens);
  }

  /** Its actions are relative to the rover, and name nothing. */
  interpret(action: RoverAction): RoverAction {
    return action;
  }

  act(action: RoverAction): Cause | undefined {
    this.state.speed = 0;
    return attempt(action, this.state, this.rules);
  }

  refuse(action: RoverAction): Cause | undefined {
    this.state.speed = 0;
    return action.verb === 'finish' ? this.act(action) : 'no-effect';
  }

  endStep(isWon: (meetsOwnGoal: boolean) => boolean): number {
    const { state, rules } = this;
    const cost = passTime(state, rules);
    state.points -= cost;
    state.steps++;
    this.track.push(state.at);
    const isOutOfTime = state.steps >= rules.limits.steps;
    const isOver = state.verdict !== undefined || isOutOfTime;
    const meetsGoal = isWon(isOver && isAccomplished(state, rules));
    const won = state.verdict === 'won' || (state.verdict !== 'lost' && meetsGoal);
    if (isOver || won) {
      this.result = {
        won,
        score: won ? Math.max(1, state.points) : 0,
        ...(!state.verdict && isOutOfTime && { truncated: true }),
      };
    } else {
      this.discover();
    }
    return cost;
  }

  outcome(): Outcome | undefined {
    return this.result;
  }

  setRules(rules: RoverRules): void {
    this.rules = rules;
    this.state.raised = Object.keys(rules.events).length > 0 ? [] : undefined;
  }

  snapshot(): Json {
    const { at, heading, fuel, sensors, doseSoFar, points, things } = this.state;
    return {
      rover: [at, heading, fuel, sensors, doseSoFar],
      things: things.map((it) => [it.id, it.kind, it.at, it.priority, it.air, it.isDone]),
      points,
    };
  }

  faults(): string[] {
    const { at, fuel, sensors, things, points } = this.state;
    const checks: [holds: boolean, fault: string][] = [
      [[...at, points].every(Number.isFinite), 'a number is not finite'],
      [fuel >= 0 && fuel <= 1 && sensors >= 0, 'the fuel or the sensors are out of range'],
      [new Set(things.map(({ id }) => id)).size === things.length, 'two things share an id'],
    ];
    return checks.filter(([holds]) => !holds).map(([, fault]) => fault);
  }

  private discover(): void {
    const { state, rules, discovered } = this;
    for (const [kind, { every, count }] of sortedEntries(rules.discoveries)) {
      const found = discovered.get(kind) ?? 0;
      if (state.steps % every !== 0 || found >= count) continue;
      discovered.set(kind, found + 1);
      scatter(state, rules, kind, this.chance);
    }
  }
}
