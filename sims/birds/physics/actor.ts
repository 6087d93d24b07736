/** A thing or a bird, as a body in planck. */
import { areaOf, reachOf, type Outline } from '../geometry.ts';
import { lifeOf, massOf, traitsOf, type Traits } from '../kinds.ts';
import { MAX_SIDES, type BirdsRules } from '../rulebook.ts';
import type { Thing } from '../state.ts';
import { Circle, Polygon, Settings, type Body, type World } from './build/planck.js';

Settings.maxPolygonVertices = MAX_SIDES;

/** Fixtures of one negative group pass through each other. */
const BIRDS_GROUP = -1;

/** Bodies share shapes, and a shape is dear to make. */
const shapes = new WeakMap<Outline, { polygon: Polygon; area: number; reach: number }>();

function shapeOf(outline: Outline): { polygon: Polygon; area: number; reach: number } {
  let shape = shapes.get(outline);
  if (!shape) {
    const polygon = new Polygon(outline.map(([x, y]) => ({ x, y })));
    shapes.set(outline, (shape = { polygon, area: areaOf(outline), reach: reachOf(outline) }));
  }
  return shape;
}

export class Actor {
  readonly traits: Traits;
  readonly isBird: boolean;
  readonly isFixed: boolean;
  readonly body: Body;
  readonly mass: number;
  readonly life: number;
  /** From its centre to its furthest point. */
  readonly reach: number;
  wear: number;
  isGone = false;
  /** The tick of a bird's first contact. */
  touchedAt = Infinity;

  /** `thing` is as it was when the shot began. */
  constructor(
    readonly thing: Thing,
    rules: BirdsRules,
    world: World,
  ) {
    const { kind, shape, outline, x, y, angle } = thing;
    const traits = (this.traits = traitsOf(rules, kind));
    this.isBird = traits.section === 'birds';
    this.isFixed = traits.section === 'scenery';
    this.mass = massOf(rules, traits, shape, outline);
    this.life = lifeOf(rules, traits, shape);
    this.wear = thing.wear;
    this.body = world.createBody({
      type: this.isFixed ? 'static' : 'dynamic',
      position: { x, y },
      angle,
      linearDamping: traits.drag,
      angularDamping: traits.spinDrag,
      gravityScale: traits.gravityScale,
      bullet: this.isBird,
      userData: this,
    });
    const { radius, friction, bounce: restitution } = traits;
    const form = this.isBird
      ? { polygon: new Circle(radius), area: Math.PI * radius * radius, reach: radius }
      : shapeOf(outline);
    this.reach = form.reach;
    this.body.createFixture(form.polygon, {
      density: this.mass / form.area,
      friction,
      restitution,
      filterGroupIndex: this.isBird ? BIRDS_GROUP : 0,
    });
  }

  get isAirborne(): boolean {
    for (let edge = this.body.getContactList(); edge; edge = edge.next)
      if (edge.contact.isTouching()) return false;
    return true;
  }

  /** The thing as it is now. */
  current(): Thing {
    const { x, y } = this.body.getPosition();
    return { ...this.thing, x, y, angle: this.body.getAngle(), wear: this.wear };
  }
}
