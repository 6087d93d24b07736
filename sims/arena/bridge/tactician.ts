/** Plays one game: the planner chooses targets and pickups, and the pilot gets there. */
import type { AgentContext } from '../../../engine/agents/agent.ts';
import type { Rival } from '../../../engine/agents/prospect.ts';
import { spoken } from '../../../engine/base/text.ts';
import type { Counsel, Player } from '../../../engine/induction/player.ts';
import type { Task } from '../../../engine/pddl/syntax.ts';
import type { ArenaAction, Deed } from '../actions.ts';
import { Floor } from '../floor.ts';
import { nearest } from '../geometry.ts';
import type { ArenaObservation } from '../observation.ts';
import type { ArenaRules } from '../rulebook.ts';
import type { ArenaState, Thing } from '../state.ts';
import { Imagination } from './imagination.ts';
import { Itinerary } from './itinerary.ts';
import { Pilot } from './pilot.ts';
import { LEVERS } from './siege.ts';
import { stateIn } from './simulator.ts';
import { nameOf } from './words.ts';

/** Ticks without coming any nearer to winning. */
const PATIENCE = 400;
/** After so many, a shot that is expected to fail is tried all the same. */
const DOUBT = 8;

export class Tactician implements Player<ArenaRules, ArenaObservation, ArenaAction> {
  isExperimenting = false;
  private readonly itinerary: Itinerary;
  private state!: ArenaState;
  private pilot: Pilot | undefined;
  /** It takes no rule on touching things into account. */
  private hopeful: Pilot | undefined;
  /** By post: how often it has been touched in vain. */
  private readonly tries = new Map<string, number>();
  private dared = 0;
  private best = { work: Infinity, tick: 0 };

  constructor(private readonly context: AgentContext<ArenaRules>) {
    this.itinerary = new Itinerary(context);
  }

  async decide(
    observation: ArenaObservation,
    { believed, experiment }: Counsel<ArenaRules>,
  ): Promise<ArenaAction> {
    const state = (this.state = stateIn(observation));
    this.isExperimenting = false;
    if (this.pilot?.imagination.believed !== believed) {
      this.pilot = new Pilot(new Imagination(believed, Floor.of(observation.rooms), state), state);
      this.hopeful = undefined;
    }
    const { pilot } = this;
    if (this.isHopeless(pilot)) return { verb: 'give-up' };
    const errand = await this.itinerary.next(state, pilot);
    const posts = state.things.filter(({ role }) => role === 'post');
    const verb = this.shoots(pilot)
      ? 'shoot'
      : errand
        ? pilot.steer(state, errand)
        : this.tryOut(posts, pilot, experiment);
    const left =
      posts.length > 0 ? this.hopefulOf(pilot).imagination.after(state, verb).things : posts;
    for (const { id } of posts)
      if (left.every((it) => it.id !== id)) this.tries.set(id, this.triesOf(id) + 1);
    return { verb };
  }

  model(): Task | undefined {
    return this.itinerary.task;
  }

  rivals(): Rival[] {
    return this.itinerary.rivals();
  }

  private isHopeless(pilot: Pilot): boolean {
    const { enemies, things, tick } = this.state;
    const work =
      enemies.reduce((all, it) => all + it.health, 0) +
      things.reduce((all, it) => all + 1 + it.armour, 0);
    if (work < this.best.work) {
      this.best = { work, tick };
      pilot.refresh();
    }
    const isStuck = tick - this.best.tick > PATIENCE;
    if (isStuck)
      this.context.record({ type: 'give-up', text: `I have got no further in ${PATIENCE} ticks.` });
    return isStuck;
  }

  /** At any enemy that is in line. A belief that shots fail could never be found wrong unless one were tried now and then. */
  private shoots(pilot: Pilot): boolean {
    const { state } = this;
    const inLine = state.enemies.filter((it) => pilot.isAimedAt(state, it));
    if (inLine.some((target) => pilot.finish(state, { target, verb: 'shoot' }))) return true;
    if (inLine.length === 0 || state.tick < Math.max(this.best.tick, this.dared) + DOUBT)
      return false;
    this.dared = state.tick;
    return true;
  }

  /** With nothing else left to do, it experiments on a post that is barred, or else tries its luck. */
  private tryOut(
    posts: readonly Thing[],
    pilot: Pilot,
    experiment: Counsel<ArenaRules>['experiment'],
  ): Deed {
    const { state } = this;
    const target = nearest(state.player, posts);
    if (!target) return 'nothing';
    const probe = experiment?.(LEVERS);
    if (!probe) return this.chance(posts, pilot);
    const verb = probe.verb as Deed;
    this.itinerary.digress(verb, target, `Try “${spoken(verb)}” on ${nameOf(target)}`, {
      tests: probe.id,
    });
    this.isExperimenting = pilot.isAimedAt(state, target);
    return this.isExperimenting ? verb : pilot.steer(state, { target, verb });
  }

  /** Goes for the post that has been tried least as if nothing barred it, since the belief may be too wide. */
  private chance(posts: readonly Thing[], pilot: Pilot): Deed {
    const { state } = this;
    const fewest = Math.min(...posts.map(({ id }) => this.triesOf(id)));
    const target = nearest(
      state.player,
      posts.filter(({ id }) => this.triesOf(id) === fewest),
    ) as Thing;
    const habit = 'I expect it to fail, but I may be wrong, and nothing else is left.';
    this.itinerary.digress('capture', target, `Try to capture ${nameOf(target)}`, { habit });
    const things = state.things.map((it): Thing =>
      it.role === 'post' && it !== target ? { ...it, role: 'obstacle' } : it,
    );
    return this.hopefulOf(pilot).steer({ ...state, things }, { target });
  }

  private triesOf(id: string): number {
    return this.tries.get(id) ?? 0;
  }

  private hopefulOf({ imagination: { believed, floor } }: Pilot): Pilot {
    const events = believed.events.filter(({ on }) => on !== 'touched');
    return (this.hopeful ??= new Pilot(
      new Imagination({ ...believed, events }, floor, this.state),
      this.state,
    ));
  }
}
