/** A field in motion. Each shot gets a fresh planck world, since planck cannot resume from a snapshot. */
import { hypot } from '../../../engine/base/trig.ts';
import { traitsOf } from '../kinds.ts';
import { circle } from '../outlines.ts';
import type { BirdsRules } from '../rulebook.ts';
import type { Field, Thing } from '../state.ts';
import { Actor } from './actor.ts';
import { World, type Contact } from './build/planck.js';
import type { Film } from './film.ts';
import { TAP_DISTANCE, TICK, type Motion } from './flight.ts';
import { Impacts, placeOf } from './impacts.ts';
import { afterTap } from './powers.ts';
import { zonesOf, type Vector, type Zone } from './zones.ts';

const ITERATIONS = { velocity: 8, position: 3 };
/** Above this speed, in units a second, a body could pass through a thin one between two ticks. */
const TUNNELLING_SPEED = 3;
/** All is at rest once no point of any body has been faster than this for so many ticks. */
const REST = { speed: 0.04, ticks: 15 };
/** A bird that has been this slow for so many ticks since it hit something is taken away. */
const SPENT = { speed: 0.25, ticks: 25 };
/** Whatever goes this far above or below the ground never comes back. */
const LOST_HEIGHT = { above: 150, below: -12 };
/** A shot's birds get ids above any thing's. */
const BIRD_IDS = { first: 1_000_000, aShot: 10 };

export function firstBirdId({ birdsSpent }: Field): number {
  return BIRD_IDS.first + BIRD_IDS.aShot * birdsSpent;
}

function actorsOf(contact: Contact): [Actor, Actor] {
  return [contact.getFixtureA(), contact.getFixtureB()].map((it) => it.getBody().getUserData()) as [
    Actor,
    Actor,
  ];
}

export interface SimulationOptions {
  readonly film?: Film;
  /** Nothing is harmed, as while a level settles. */
  readonly isHarmless?: boolean;
  /** Bodies start awake, since they may not be in balance. */
  readonly isStirred?: boolean;
}

export class Simulation {
  /** The bodies that are still there, birds included. */
  movers: Actor[] = [];
  /** The work done so far, in steps of one moving body or one contact. */
  effort = 0;
  /** How many bodies other than birds moved in the last tick. */
  stirring = 0;
  private readonly world: World;
  private readonly actors = new Map<number, Actor>();
  private readonly impacts: Impacts;
  private readonly film: Film | undefined;
  private zones: Zone[];
  /** Pairs of a source and a body that its pull has let go of. */
  private readonly released = new Set<string>();
  private birds: { actor: Actor; slowTicks: number }[] = [];
  private birdsAdded = 0;
  private quietTicks = 0;

  constructor(
    private readonly rules: BirdsRules,
    private readonly field: Field,
    { film, isHarmless, isStirred }: SimulationOptions = {},
  ) {
    const [x, y] = rules.gravity;
    const world = (this.world = new World({ gravity: { x, y } }));
    this.film = film;
    this.impacts = new Impacts(rules, film);
    this.zones = zonesOf(rules, field.things);
    for (const thing of field.things) if (traitsOf(rules, thing.kind).solid) this.add(thing);
    // A step of no length finds the resting contacts, which would otherwise count as impacts.
    world.step(0);
    for (const { body } of this.movers) body.setAwake(isStirred ?? false);
    this.effort = this.actors.size + world.getContactCount();
    world.on('end-contact', (contact) => this.impacts.part(...actorsOf(contact)));
    world.on('begin-contact', (contact) => {
      const [a, b] = actorsOf(contact);
      if (this.zones.length > 0)
        this.released.add(`${a.thing.id} ${b.thing.id}`).add(`${b.thing.id} ${a.thing.id}`);
      if (!isHarmless) this.impacts.collide(a, b);
    });
  }

  get tick(): number {
    return this.impacts.tick;
  }

  get points(): number {
    return this.impacts.points;
  }

  get isAtRest(): boolean {
    return this.birds.length === 0 && this.quietTicks >= REST.ticks;
  }

  /** Puts the field's next bird in the air, as it is at `tick`. */
  launch(motion: Motion, tick: number): void {
    this.impacts.tick = tick;
    this.addBird(this.field.birds[0] ?? '', motion);
  }

  /** Does nothing once the bird has touched something, or while it is near the slingshot. */
  tap(): void {
    const bird = this.birds[0]?.actor;
    if (!bird || bird.touchedAt <= this.tick || bird.traits.power === 'none') return;
    const [at, { sling }] = [placeOf(bird), this.field];
    if (hypot(at[0] - sling[0], at[1] - sling[1]) < TAP_DISTANCE) return;
    this.film?.happenings.push({ type: 'power', tick: this.tick, at, id: bird.thing.id });
    const { x: vx, y: vy } = bird.body.getLinearVelocity();
    const [own, ...newcomers] = afterTap(this.rules, {
      kind: bird.thing.kind,
      x: at[0],
      y: at[1],
      vx,
      vy,
    });
    if (own) bird.body.setLinearVelocity({ x: own.vx, y: own.vy });
    else this.impacts.doom(bird);
    for (const flyer of newcomers) this.addBird(flyer.kind, flyer);
  }

  step(): void {
    const { world, impacts } = this;
    this.applyForces();
    impacts.tick++;
    world.step(TICK, ITERATIONS.velocity, ITERATIONS.position);
    this.survey();
    for (const { actor } of this.birds) {
      const { blast, fuse } = actor.traits;
      if (blast && this.tick >= actor.touchedAt + fuse / TICK) impacts.doom(actor);
    }
    for (const actor of impacts.resolve(this.movers)) this.remove(actor);
  }

  /** The things as they are now. */
  things(): Thing[] {
    return this.field.things.flatMap((thing) => {
      const actor = this.actors.get(thing.id);
      return !actor || actor.isFixed ? thing : actor.isGone ? [] : actor.current();
    });
  }

  private add(thing: Thing): Actor {
    const actor = new Actor(thing, this.rules, this.world);
    this.actors.set(thing.id, actor);
    if (!actor.isFixed) this.movers.push(actor);
    return actor;
  }

  private addBird(kind: string, { x, y, vx, vy }: Motion): void {
    const id = firstBirdId(this.field) + this.birdsAdded++;
    const outline = this.film ? circle(traitsOf(this.rules, kind).radius) : [];
    const actor = this.add({ id, kind, outline, x, y, angle: 0, wear: 0 });
    actor.body.setLinearVelocity({ x: vx, y: vy });
    this.birds.push({ actor, slowTicks: 0 });
    this.film?.record(actor.thing, this.tick, [x, y, 0], true);
  }

  private remove(actor: Actor): void {
    const { thing, body } = actor;
    const track = this.film?.record(thing, this.tick, [...placeOf(actor), body.getAngle()]);
    if (track) track.goneAt = this.tick + 1;
    actor.isGone = true;
    this.world.destroyBody(body);
    this.movers = this.movers.filter((it) => it !== actor);
    this.birds = this.birds.filter((it) => it.actor !== actor);
    this.zones = this.zones.filter(({ source }) => source !== thing);
    this.quietTicks = 0;
  }

  private applyForces(): void {
    const [x, y] = this.rules.wind;
    for (const { actor } of x !== 0 || y !== 0 ? this.birds : []) {
      if (actor.isAirborne)
        actor.body.applyForceToCenter({ x: x * actor.mass, y: y * actor.mass }, true);
    }
    const birdsGone =
      this.field.birdsSpent + Number(this.birdsAdded > 0 && this.birds.length === 0);
    for (const zone of this.zones) {
      if (zone.force.afterBirds > birdsGone) continue;
      const source = zone.source && this.actors.get(zone.source.id);
      if (source?.body.isAwake() && !source.isFixed) zone.moveTo(source.current());
      for (const actor of this.movers) if (actor !== source) this.push(actor, zone);
    }
  }

  private push(actor: Actor, zone: Zone): void {
    const { body } = actor;
    const factor = zone.factorFor(actor.traits);
    if (factor === 0) return;
    const [{ x, y }, velocity] = [body.getPosition(), body.getLinearVelocity()];
    const pair = zone.force.pull !== 0 && `${zone.source?.id} ${actor.thing.id}`;
    if (zone.depthAt(x, y) <= 0) return void (pair && this.released.delete(pair));
    if (hypot(velocity.x, velocity.y) < zone.force.minSpeed || (pair && this.released.has(pair)))
      return;
    const force: Vector = { x: 0, y: 0 };
    zone.addForce(force, x, y, factor);
    body.applyForceToCenter(force, true);
  }

  /** Films what moved, takes away what is lost or spent, and notes how lively things are. */
  private survey(): void {
    const { film, tick, world } = this;
    let [fastest, awake] = [0, 0];
    this.stirring = 0;
    for (const actor of this.movers) {
      const { body, reach } = actor;
      if (!body.isAwake()) continue;
      const { x, y } = body.getPosition();
      const velocity = body.getLinearVelocity();
      const speed =
        hypot(velocity.x, velocity.y) +
        (actor.isBird ? 0 : reach * Math.abs(body.getAngularVelocity()));
      fastest = Math.max(fastest, speed);
      awake++;
      if (!actor.isBird && speed > REST.speed) this.stirring++;
      film?.record(actor.thing, tick, [x, y, body.getAngle()]);
      const isLost =
        Math.abs(x) - reach > this.field.halfWidth ||
        y > LOST_HEIGHT.above ||
        y < LOST_HEIGHT.below;
      if (isLost && actor.isBird) this.remove(actor);
      else if (isLost) this.impacts.doom(actor);
    }
    for (const bird of this.birds) {
      const { actor } = bird;
      const { x, y } = actor.body.getLinearVelocity();
      bird.slowTicks =
        actor.touchedAt <= tick && hypot(x, y) < SPENT.speed ? bird.slowTicks + 1 : 0;
      if (bird.slowTicks >= SPENT.ticks && !actor.traits.blast) this.remove(actor);
    }
    this.quietTicks = fastest < REST.speed ? this.quietTicks + 1 : 0;
    this.effort += 1 + awake + (awake * world.getContactCount()) / (this.movers.length || 1);
    world.setContinuousPhysics(fastest > TUNNELLING_SPEED);
    if (film) film.ticks = tick;
  }
}
