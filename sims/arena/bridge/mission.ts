/** The planning task: which target next, and which pickups on the way. Routes enter it as costs. */
import { own } from '../../../engine/base/json.ts';
import { and, atom, fluent, typed } from '../../../engine/pddl/build.ts';
import { parseDomain } from '../../../engine/pddl/parse-domain.ts';
import { TOTAL_COST, type Call, type Task } from '../../../engine/pddl/syntax.ts';
import { tileOf } from '../floor.ts';
import { distance, nearest, wayOf, bearing, type Spot } from '../geometry.ts';
import { PLAYER, type ArenaState, type Fighter, type Thing } from '../state.ts';
import type { Imagination } from './imagination.ts';
import { Field } from './routes.ts';
import { siegeOf, type Siege } from './siege.ts';
import { drainIn, tollsIn } from './terrain.ts';

const step = (name: string, type: string, needs: string, brings: string): string => `
  (:action ${name}
    :parameters (?from - place ?to - ${type})
    :precondition (and (at ?from) ${needs} (>= (ammo) (shots ?from ?to)) (> (health) (harm ?from ?to)))
    :effect (and (not (at ?from)) (at ?to) ${brings}
      (increase (ammo) (- (ammo-in ?to) (shots ?from ?to)))
      (increase (health) (- (health-in ?to) (harm ?from ?to)))
      (increase (total-cost) (ticks ?from ?to))))`;

const DOMAIN = parseDomain(`
(define (domain arena)
  (:requirements :typing :numeric-fluents)
  (:types enemy pickup post - place)
  (:predicates (at ?p - place) (there ?p - place) (gone ?p - place))
  (:functions (ammo) (health) (ammo-in ?p - place) (health-in ?p - place)
    (ticks ?from ?to - place) (shots ?from ?to - place) (harm ?from ?to - place) (total-cost))
  ${step('hunt', 'enemy', '(there ?to)', '(not (there ?to)) (gone ?to)')}
  ${step('collect', 'pickup', '(there ?to)', '(not (there ?to))')}
  ${step('capture', 'post', '(there ?to)', '(not (there ?to)) (gone ?to)')})`);

/** What the player keeps in hand against bad luck. A plan without it is second best. */
export interface Caution {
  readonly health: number;
  /** Whether pickups of which nothing is known may be hoped to hold ammunition. */
  readonly isHopeful?: boolean;
}

const MOST_OF_A_KIND = 4;
/** Of enemies, and of posts. Those further off wait for a later plan. */
const MOST_TARGETS = 5;
/** With a clear line, the share of the way that is walked to line up; without, the range from which one shoots. */
const APPROACH = { share: 0.25, range: 200 };
/** Ticks for each hit, lining up again included, and for turning to a new target. */
const TICKS = { aHit: 2, turning: 2 };

export class Mission {
  readonly places: readonly (Fighter | Thing)[];
  /** For each post that can be taken; null where nothing need be done first. */
  readonly sieges = new Map<string, Siege | null>();
  private readonly costs: (Call & { value: number })[] = [];

  constructor(
    private readonly state: ArenaState,
    private readonly imagination: Imagination,
  ) {
    const { rules, floor } = imagination;
    const { player, enemies, things } = state;
    for (const post of things.filter(({ role }) => role === 'post')) {
      const siege = imagination.bars(state, post) ? siegeOf(state, post, imagination) : null;
      if (siege !== undefined) this.sieges.set(post.id, siege);
    }
    const byDistance = things.toSorted((a, b) => distance(a, player) - distance(b, player));
    const pickups = [...new Set(things.map(({ kind }) => kind))].flatMap((kind) => {
      const { health = 0, ammo = 0 } = own(rules.things, kind) ?? {};
      const alike = byDistance.filter((it) => it.kind === kind && it.role === 'pickup');
      return health > 0 || ammo > 0 || (health === 0 && ammo === 0)
        ? alike.slice(0, MOST_OF_A_KIND)
        : [];
    });
    const posts = things.filter(({ id }) => this.sieges.has(id));
    this.places = [...nearestFew(enemies, player), ...nearestFew(posts, player), ...pickups];

    const drain = drainIn(state, imagination);
    const tolls = tollsIn(state, imagination);
    for (const to of this.places) {
      const field = new Field(floor, tolls, [{ tile: tileOf(to), cost: 0 }]);
      for (const from of [player, ...this.places]) {
        const walk = field.from(from).cost;
        if (from === to || walk === Infinity) continue;
        const { ticks, shots } = this.errandCost(from, to, walk);
        const args = [from.id, to.id];
        this.costs.push(
          { name: 'ticks', args, value: Math.ceil(ticks) },
          { name: 'shots', args, value: shots + Math.round(ticks * drain.ammo) },
          { name: 'harm', args, value: Math.round(ticks * drain.health) },
        );
      }
    }
  }

  task({ health, isHopeful = false }: Caution): Task {
    const { player } = this.state;
    const typeOf = (it: Fighter | Thing): string => ('role' in it ? it.role : 'enemy');
    const gifts = this.places.flatMap((it) => {
      const { health = 0, ammo = 0 } =
        ('kind' in it && own(this.imagination.rules.things, it.kind)) || {};
      const hope =
        isHopeful && typeOf(it) === 'pickup' && health === 0 && ammo === 0 ? player.ammo + 10 : 0;
      return [
        { name: 'ammo-in', args: [it.id], value: ammo + hope },
        { name: 'health-in', args: [it.id], value: health },
      ];
    });
    const problem = {
      name: 'fight',
      objects: [typed(PLAYER, 'place'), ...this.places.map((it) => typed(it.id, typeOf(it)))],
      facts: [
        { name: 'at', args: [PLAYER] },
        ...this.places.map(({ id }) => ({ name: 'there', args: [id] })),
      ],
      values: [
        { name: 'ammo', args: [], value: player.ammo },
        { name: 'health', args: [], value: player.health - health },
        ...gifts,
        ...this.costs,
      ],
      goal: and(...this.targets.map(({ id }) => atom('gone', id))),
      metric: { direction: 'minimize' as const, expression: fluent(TOTAL_COST) },
    };
    return { domain: DOMAIN, problem };
  }

  get targets(): (Fighter | Thing)[] {
    return this.places.filter((it) => !('role' in it) || it.role === 'post');
  }

  /** The nearest target; with nothing to shoot, the nearest pickup that may hold ammunition. */
  lastResort(): Fighter | Thing | undefined {
    const { player } = this.state;
    const { things } = this.imagination.rules;
    const mayArm = (it: Fighter | Thing): boolean =>
      'kind' in it && it.role === 'pickup' && (own(things, it.kind)?.health ?? 0) <= 0;
    return nearest(player, player.ammo > 0 ? this.targets : this.places.filter(mayArm));
  }

  private errandCost(
    from: Spot,
    to: Fighter | Thing,
    walk: number,
  ): { ticks: number; shots: number } {
    const { rules, floor } = this.imagination;
    if ('role' in to) {
      const { verb, times = 0 } = this.sieges.get(to.id) ?? {};
      return { ticks: walk + times, shots: verb === 'shoot' ? times : 0 };
    }
    const shots = Math.ceil(to.health / Math.max(1, rules.player.damage));
    const isInSight = floor.range(from, wayOf(bearing(from, to))) > distance(from, to);
    const spared = isInSight ? walk : APPROACH.range / Math.max(1, rules.player.step);
    return {
      ticks: Math.max(APPROACH.share * walk, walk - spared) + TICKS.turning + TICKS.aHit * shots,
      shots,
    };
  }
}

/** In their own order. */
function nearestFew<T extends Spot>(targets: readonly T[], from: Spot): T[] {
  const few = targets
    .toSorted((a, b) => distance(a, from) - distance(b, from))
    .slice(0, MOST_TARGETS);
  return targets.filter((it) => few.includes(it));
}
