/** Plays one game: the planner chooses targets and pickups, and the pilot gets there. */
import type { AgentContext } from '../../../engine/agents/agent.ts';
import type { PlanEntry } from '../../../engine/agents/journal.ts';
import { taskAfter } from '../../../engine/agents/model/planning.ts';
import type { Prospect, Rival } from '../../../engine/agents/prospect.ts';
import { own } from '../../../engine/base/json.ts';
import { capitalise, counted, spoken } from '../../../engine/base/text.ts';
import type { Counsel, Player } from '../../../engine/induction/player.ts';
import type { Call, Task } from '../../../engine/pddl/syntax.ts';
import { findPlan } from '../../../engine/planner/plan.ts';
import type { ArenaAction, Deed } from '../actions.ts';
import { Floor } from '../floor.ts';
import { nearest } from '../geometry.ts';
import type { ArenaObservation } from '../observation.ts';
import type { ArenaRules } from '../rulebook.ts';
import { PLAYER, type ArenaState, type Fighter, type Thing } from '../state.ts';
import { Imagination } from './imagination.ts';
import { Mission, type Caution, type Siege } from './mission.ts';
import { Pilot, type Errand } from './pilot.ts';
import { LEVERS, siegeOf } from './siege.ts';
import { stateIn } from './simulator.ts';
import { nameOf, pointOf } from './words.ts';

type Target = Fighter | Thing;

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
/** Ticks without coming any nearer to winning. */
const PATIENCE = 400;
/** After so many, a shot that is expected to fail is tried all the same. */
const DOUBT = 8;

export class Tactician implements Player<ArenaRules, ArenaObservation, ArenaAction> {
  isExperimenting = false;
  private state!: ArenaState;
  private imagination: Imagination | undefined;
  private pilot!: Pilot;
  private mission!: Mission;
  private task: Task | undefined;
  private sieges = new Map<string, Siege | null>();
  /** The ids of its targets, in order. */
  private plan: string[] = [];
  private dared = 0;
  private told = '';
  private planned = { tick: 0, left: 0 };
  private best = { work: Infinity, tick: 0 };

  constructor(private readonly context: AgentContext<ArenaRules>) {}

  async decide(
    observation: ArenaObservation,
    { believed, experiment }: Counsel<ArenaRules>,
  ): Promise<ArenaAction> {
    const state = (this.state = stateIn(observation));
    this.isExperimenting = false;
    if (this.imagination?.believed !== believed) {
      this.imagination = new Imagination(believed, Floor.of(observation.rooms), state);
      this.pilot = new Pilot(this.imagination, state);
      this.plan = [];
    }
    if (this.isHopeless()) return { verb: 'give-up' };
    const left = state.enemies.length + state.things.length;
    if (
      this.plan.length === 0 ||
      left !== this.planned.left ||
      state.tick >= this.planned.tick + SHELF_LIFE
    ) {
      this.planned = { tick: state.tick, left };
      await this.replan(this.imagination);
    }
    if (state.enemies.some((target) => this.pilot.finish(state, { target, verb: 'shoot' })))
      return { verb: 'shoot' };
    // A belief that shots would fail could never be found wrong unless one were tried.
    const isDue = state.tick >= Math.max(this.best.tick, this.dared) + DOUBT;
    if (isDue && state.enemies.some((it) => this.pilot.isAimedAt(state, it))) {
      this.dared = state.tick;
      return { verb: 'shoot' };
    }
    const target = this.targetOf(this.plan[0]);
    return {
      verb: target ? this.pilot.steer(state, this.errandFor(target)) : this.tryOut(experiment),
    };
  }

  model(): Task | undefined {
    return this.task;
  }

  rivals(): Rival[] {
    const { task, mission, plan } = this;
    const rank = ({ id }: Target): number => Number(id !== plan[0]);
    if (!task || plan.length === 0) return [];
    return mission.places
      .toSorted((a, b) => rank(a) - rank(b))
      .map((target) => ({
        step: this.entryFor(target),
        imagine: () => this.prospectOf(task, target),
      }));
  }

  private targetOf(id: string | undefined): Target | undefined {
    return [...this.state.enemies, ...this.state.things].find((it) => it.id === id);
  }

  private errandFor(target: Target): Errand {
    if (!('role' in target)) return { target, verb: 'shoot' };
    const isBarred = target.role === 'post' && this.imagination?.bars(this.state, target);
    return { target, verb: isBarred ? this.sieges.get(target.id)?.verb : undefined };
  }

  private isHopeless(): boolean {
    const { enemies, things, tick } = this.state;
    const work =
      enemies.reduce((all, it) => all + it.health, 0) +
      things.reduce((all, it) => all + 1 + it.armour, 0);
    if (work < this.best.work) {
      this.best = { work, tick };
      this.pilot.refresh();
    }
    const isStuck = tick - this.best.tick > PATIENCE;
    if (isStuck)
      this.context.record({ type: 'give-up', text: `I have got no further in ${PATIENCE} ticks.` });
    return isStuck;
  }

  private async replan(imagination: Imagination): Promise<void> {
    const { state, context } = this;
    this.sieges = new Map();
    for (const post of state.things.filter(({ role }) => role === 'post')) {
      const siege = imagination.bars(state, post) ? siegeOf(state, post, imagination) : null;
      if (siege !== undefined) this.sieges.set(post.id, siege);
    }
    const isUntried = (kind: string): boolean => {
      const { health = 0, ammo = 0 } = own(imagination.rules.things, kind) ?? {};
      return health === 0 && ammo === 0;
    };
    const untried = new Set(state.things.map(({ kind }) => kind).filter(isUntried));
    const mission = (this.mission = new Mission(
      state,
      imagination,
      this.pilot.drain,
      this.sieges,
      untried,
    ));
    this.plan = [];
    if (mission.targets.length === 0) return;
    for (const caution of CAUTIONS) {
      const costs: number[] = [];
      this.task = mission.task(caution);
      const { status, steps, expansions } = await findPlan(this.task, {
        mode: 'quick',
        expansions: EXPANSIONS,
        pace: context.pace,
        onPlan: ({ value = 0 }) => costs.push(value ?? 0),
      });
      if (status !== 'solved') continue;
      this.plan = steps.map(({ args }) => args[1] ?? '');
      return this.tell({ search: { states: expansions, costs } });
    }
    const ammo = mission.places.filter(
      (it) => 'kind' in it && (own(imagination.rules.things, it.kind)?.ammo ?? 0) > 0,
    );
    const next = nearest(state.player, state.player.ammo > 0 ? mission.targets : ammo);
    this.plan = next ? [next.id] : [];
    if (next) this.tell({ habit: 'I find no plan that wins, so I do what is nearest.' });
  }

  /** With nothing else left to do, it experiments on what is barred, or else tries its luck. */
  private tryOut(experiment: Counsel<ArenaRules>['experiment']): Deed {
    const { state, pilot } = this;
    const target = nearest(
      state.player,
      state.things.filter(({ role }) => role === 'post'),
    );
    if (!target) return 'nothing';
    const probe = experiment?.(LEVERS);
    if (!probe) return pilot.steer(state, { target });
    const verb = probe.verb as Deed;
    const text = `Try “${spoken(verb)}” on ${nameOf(target)}`;
    this.tell({ tests: probe.id }, [
      { call: `(${verb} ${target.id})`, text, places: [pointOf(target)] },
    ]);
    this.isExperimenting = pilot.isAimedAt(state, target);
    return this.isExperimenting ? verb : pilot.steer(state, { target, verb });
  }

  /** A plan is journalled only where it differs from the last. */
  private tell(
    more: { search?: { states: number; costs: number[] }; habit?: string; tests?: number },
    given?: PlanEntry[],
  ): void {
    const { record, isHeard } = this.context;
    const mark = given?.[0]?.call ?? this.plan.join();
    if (!isHeard || mark === this.told) return;
    this.told = mark;
    const targets = this.plan.flatMap((id) => this.targetOf(id) ?? []);
    const steps = given ?? targets.map((it, index) => this.entryFor(it, targets[index - 1]));
    record({ type: 'plan', goal: GOAL, steps, ...more });
    const ticks = this.task?.problem.values.find(
      ({ name, args }) => name === 'ticks' && args.join() === `${PLAYER},${this.plan[0]}`,
    );
    record({
      type: 'expectation',
      index: 0,
      text: ticks && !given ? `it to take about ${ticks.value} ticks` : '',
    });
  }

  private callFor(target: Target, from = PLAYER): Call {
    const name = !('role' in target) ? 'hunt' : target.role === 'post' ? 'capture' : 'collect';
    return { name, args: [from, target.id] };
  }

  /** Only a first step has a route. */
  private entryFor(target: Target, after?: Target): PlanEntry {
    const { state, pilot } = this;
    const { name, args } = this.callFor(target, after?.id);
    const siege = this.sieges.get(target.id);
    const first = siege
      ? `use “${spoken(siege.verb)}” ${counted(siege.times, 'time')} on it, and `
      : '';
    const path = after
      ? undefined
      : pilot.fieldFor(state, this.errandFor(target)).route(state.player).map(pointOf);
    return {
      call: `(${name} ${args.join(' ')})`,
      text: capitalise(
        siege ? `go for ${nameOf(target)}: ${first}capture it` : `${name} ${nameOf(target)}`,
      ),
      places: [pointOf(target)],
      ...(path && { path }),
    };
  }

  private async prospectOf(task: Task, target: Target): Promise<Prospect> {
    const step = this.callFor(target);
    const valueOf = (name: string, args: readonly string[] = []): number =>
      task.problem.values.find((it) => it.name === name && it.args.join() === args.join())?.value ??
      Infinity;
    if (valueOf('ticks', step.args) === Infinity)
      return { type: 'barred', lack: 'find a way there' };
    if (valueOf('shots', step.args) > valueOf('ammo'))
      return { type: 'barred', lack: 'have more ammunition' };
    const rest = await findPlan(taskAfter(task, [step]), {
      mode: 'quick',
      expansions: EXPANSIONS,
      pace: this.context.pace,
    });
    if (rest.status !== 'solved') return { type: 'dead-end' };
    const targets = [target, ...rest.steps.flatMap(({ args }) => this.targetOf(args[1]) ?? [])];
    const steps = targets.map((it, index) => this.entryFor(it, targets[index - 1]));
    return { type: 'planned', steps, cost: valueOf('ticks', step.args) + rest.cost };
  }
}
