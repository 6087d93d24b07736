/** Has the planner choose the order of targets and pickups, keeps that plan fresh, and journals it. */
import type { AgentContext } from '../../../engine/agents/agent.ts';
import type { PlanEntry, Search } from '../../../engine/agents/journal.ts';
import { taskAfter } from '../../../engine/agents/model/planning.ts';
import type { Prospect, Rival } from '../../../engine/agents/prospect.ts';
import { capitalise, counted, spoken } from '../../../engine/base/text.ts';
import type { Call, Task } from '../../../engine/pddl/syntax.ts';
import { findPlan } from '../../../engine/planner/plan.ts';
import type { ArenaRules } from '../rulebook.ts';
import { PLAYER, type ArenaState, type Fighter, type Thing } from '../state.ts';
import { Mission, type Caution } from './mission.ts';
import type { Errand, Pilot } from './pilot.ts';
import { nameOf, pointOf } from './words.ts';

type Target = Fighter | Thing;
/** Why a plan was taken. */
type Grounds =
  { readonly search: Search } | { readonly habit: string } | { readonly tests: number };

const GOAL = 'clear the arena';
const EXPANSIONS = 300;
/** Enemies wander, so a plan is made again after so many ticks. */
const SHELF_LIFE = 25;
/** Tried in turn. The last does not care for health at all. */
const CAUTIONS: readonly Caution[] = [
  { health: 25 },
  { health: 0 },
  { health: -1000, isHopeful: true },
];

export class Itinerary {
  task: Task | undefined;
  private state!: ArenaState;
  private pilot!: Pilot;
  private mission!: Mission;
  /** The ids of its targets, in order. */
  private plan: string[] = [];
  private planned = { tick: 0, left: 0 };
  private told = '';

  constructor(private readonly context: AgentContext<ArenaRules>) {}

  /** Undefined where the believed rules leave nothing to do. */
  async next(state: ArenaState, pilot: Pilot): Promise<Errand | undefined> {
    const left = state.enemies.length + state.things.length;
    const isStale =
      pilot !== this.pilot ||
      left !== this.planned.left ||
      state.tick >= this.planned.tick + SHELF_LIFE;
    [this.state, this.pilot] = [state, pilot];
    if (isStale) {
      this.planned = { tick: state.tick, left };
      await this.replan();
    }
    const [target] = this.targetsOf(this.plan);
    return target && this.errandFor(target);
  }

  /** Journals a step that is no part of the plan. */
  digress(verb: string, target: Thing, text: string, grounds: Grounds): void {
    const call = `(${verb} ${target.id})`;
    this.tell(call, () => [{ call, text, places: [pointOf(target)] }], grounds, '');
  }

  rivals(): Rival[] {
    const { task, mission, plan } = this;
    const rank = ({ id }: Target): number => Number(id !== plan[0]);
    if (!task || plan.length === 0) return [];
    return this.targetsOf(mission.places.map(({ id }) => id))
      .sort((a, b) => rank(a) - rank(b))
      .map((target) => ({
        step: this.entryFor(target),
        imagine: () => this.prospectOf(task, target),
      }));
  }

  private targetsOf(ids: readonly (string | undefined)[]): Target[] {
    const all = [...this.state.enemies, ...this.state.things];
    return ids.flatMap((id) => all.find((it) => it.id === id) ?? []);
  }

  private errandFor(target: Target): Errand {
    if (!('role' in target)) return { target, verb: 'shoot' };
    const isBarred = target.role === 'post' && this.pilot.imagination.bars(this.state, target);
    return { target, verb: isBarred ? this.mission.sieges.get(target.id)?.verb : undefined };
  }

  private async replan(): Promise<void> {
    const { state, pilot } = this;
    const mission = (this.mission = new Mission(state, pilot.imagination));
    this.plan = [];
    if (mission.targets.length === 0) return;
    for (const caution of CAUTIONS) {
      this.task = mission.task(caution);
      const found = await this.solve(this.task);
      if (found) return this.adopt(found.ids, { search: found.search });
    }
    const next = mission.lastResort();
    if (next)
      this.adopt([next.id], { habit: 'I find no plan that wins, so I do what is nearest.' });
  }

  private async solve(
    task: Task,
  ): Promise<{ ids: string[]; cost: number; search: Search } | undefined> {
    const costs: number[] = [];
    const { status, steps, cost, expansions } = await findPlan(task, {
      mode: 'optimize',
      isLenient: true,
      expansions: EXPANSIONS,
      pace: this.context.pace,
      onPlan: ({ value }) => costs.push(value ?? 0),
    });
    const ids = steps.map(({ args }) => args[1] ?? '');
    return status === 'solved' ? { ids, cost, search: { states: expansions, costs } } : undefined;
  }

  private adopt(ids: string[], grounds: Grounds): void {
    this.plan = ids;
    const ticks = valueIn(this.task, 'ticks', [PLAYER, ids[0] ?? '']);
    this.tell(
      ids.join(),
      () => this.entriesFor(ids),
      grounds,
      `it to take about ${counted(ticks, 'tick')}`,
    );
  }

  /** A plan is journalled only where it differs from the last. */
  private tell(mark: string, steps: () => PlanEntry[], grounds: Grounds, expected: string): void {
    const { record, isHeard } = this.context;
    if (!isHeard || mark === this.told) return;
    this.told = mark;
    record({ type: 'plan', goal: GOAL, steps: steps(), ...grounds });
    record({ type: 'expectation', index: 0, text: 'search' in grounds ? expected : '' });
  }

  private entriesFor(ids: readonly string[]): PlanEntry[] {
    return this.targetsOf(ids).map((it, index, all) => this.entryFor(it, all[index - 1]));
  }

  /** Only a first step has a route. */
  private entryFor(target: Target, after?: Target): PlanEntry {
    const { state, pilot } = this;
    const { name, args } = callFor(target, after?.id);
    const siege = this.mission.sieges.get(target.id);
    const first = siege ? `, after “${spoken(siege.verb)}” ${counted(siege.times, 'time')}` : '';
    const path = after
      ? undefined
      : pilot.fieldFor(state, this.errandFor(target)).route(state.player).map(pointOf);
    return {
      call: `(${name} ${args.join(' ')})`,
      text: capitalise(`${name} ${nameOf(target)}${first}`),
      places: [pointOf(target)],
      ...(path && { path }),
    };
  }

  private async prospectOf(task: Task, target: Target): Promise<Prospect> {
    const step = callFor(target);
    const ticks = valueIn(task, 'ticks', step.args);
    if (ticks === Infinity) return { type: 'barred', lack: 'find a way there' };
    if (valueIn(task, 'shots', step.args) > valueIn(task, 'ammo'))
      return { type: 'barred', lack: 'have more ammunition' };
    const rest = await this.solve(taskAfter(task, [step]));
    return rest
      ? {
          type: 'planned',
          steps: this.entriesFor([target.id, ...rest.ids]),
          cost: ticks + rest.cost,
        }
      : { type: 'dead-end' };
  }
}

function callFor(target: Target, from = PLAYER): Call {
  const name = !('role' in target) ? 'hunt' : target.role === 'post' ? 'capture' : 'collect';
  return { name, args: [from, target.id] };
}

function valueIn(task: Task | undefined, name: string, args: readonly string[] = []): number {
  return (
    task?.problem.values.find((it) => it.name === name && it.args.join() === args.join())?.value ??
    Infinity
  );
}
