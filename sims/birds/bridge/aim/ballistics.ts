/** The cheap first pass: where shots would first strike, and so how much each is worth imagining in full. */
import { hypot } from '../../../../engine/base/trig.ts';
import type { Point } from '../../../../engine/rules/lens.ts';
import { FULL_POWER, HALF_TURN, QUARTER_TURN, shotAngle, type Shot } from '../../actions.ts';
import { GROUND, traitsOf } from '../../kinds.ts';
import { Airspace, launchOf, tapTick, TICK, type Flight } from '../../physics/flight.ts';
import { afterTap } from '../../physics/powers.ts';
import { isBody, type Field, type Thing } from '../../state.ts';
import type { Imagination } from './imagination.ts';

/** Shots that differ only in their angle. */
export interface Family {
  readonly power: number;
  /** The bird is tapped as it passes this x. */
  readonly tapAt?: number;
  readonly weight: number;
}

/** Neighbouring angles of a family, both ends included, that first strike the same thing. */
export interface Window {
  readonly family: Family;
  readonly from: number;
  readonly to: number;
  /** How promising each of its angles is. */
  readonly weight: number;
}

const POWERS = [
  [FULL_POWER, 1],
  [92, 0.3],
  [84, 0.3],
  [76, 0.25],
  [68, 0.2],
  [60, 0.15],
  [50, 0.1],
  [38, 0.05],
  [96, 0.1],
  [88, 0.1],
  [80, 0.1],
  [72, 0.08],
] as const;
/** By power: how far short of a target a tap may come, and how promising that is. */
const TAPS = {
  none: [],
  egg: [
    [0, 1.5],
    [0.15, 0.4],
    [-0.15, 0.4],
    [1, 0.3],
  ],
  blast: [
    [0, 0.7],
    [1, 0.5],
    [-1, 0.3],
    [2, 0.2],
  ],
  boost: [
    [2, 0.7],
    [5, 0.7],
    [9, 0.5],
    [14, 0.4],
    [20, 0.4],
  ],
  split: [
    [2, 0.6],
    [3.5, 0.7],
    [5, 0.7],
    [7, 0.5],
    [10, 0.3],
  ],
} as const;
const MOST_TAP_TARGETS = 3;
/** In tenths of a degree. */
const SWEEP = { step: 4, widest: 40, backwards: 100 };
const WEIGHTS = { target: 10, body: 4, platform: 1.5, ground: 0.6, blast: 4 };
/** At these distances from a target, a strike on a body or on scenery is half as promising. */
const HALVED_AT = { body: 6, scenery: 3.5 };
const LONGEST_FLIGHT = 600;
/** A tick of bare flight, as a share of a step of full physics. */
const FLIGHT_EFFORT = 0.04;

export class Ballistics {
  readonly airspace: Airspace;
  private readonly targets: readonly Thing[];
  /** 1 where the targets lie to the right, and -1 to the left. */
  private readonly side: number;

  constructor(
    private readonly imagination: Imagination,
    private readonly field: Field,
  ) {
    this.airspace = new Airspace(imagination.rules, field);
    this.targets = field.things.filter(({ id }) => imagination.targets.has(id));
    this.side = (this.targets[0]?.x ?? Infinity) < field.sling[0] ? -1 : 1;
  }

  families(): Family[] {
    const taps = TAPS[this.airspace.bird.power].flatMap(([short, weight]) =>
      this.targets
        .slice(0, MOST_TAP_TARGETS)
        .map(({ x }) => ({ tapAt: x - this.side * short, weight })),
    );
    const ways = [{ tapAt: undefined, weight: 1 }, ...taps];
    return POWERS.flatMap(([power, share]) =>
      ways.map(({ tapAt, weight }) => ({ power, tapAt, weight: weight * share })),
    );
  }

  windows(family: Family): Window[] {
    const windows: { family: Family; from: number; to: number; weight: number; struck?: Thing }[] =
      [];
    for (let angle = -QUARTER_TURN; angle <= QUARTER_TURN + SWEEP.backwards; angle += SWEEP.step) {
      const shot = this.shotOf(family, angle);
      const { weight, struck } = shot ? this.prospect(shot) : { weight: 0, struck: undefined };
      const [last, to] = [windows.at(-1), angle + SWEEP.step - 1];
      if (last && last.struck === struck && last.to === angle - 1 && to - last.from < SWEEP.widest)
        Object.assign(last, { to, weight: Math.max(last.weight, weight * family.weight) });
      else if (weight > 0)
        windows.push({ family, from: angle, to, weight: weight * family.weight, struck });
    }
    return windows;
  }

  /** `elevation` is measured towards the targets. Undefined where the bird never gets to its tap. */
  shotOf({ power, tapAt }: Family, elevation: number): Shot | undefined {
    const shot = {
      angle: shotAngle(this.side > 0 ? elevation : HALF_TURN - elevation),
      power,
      tap: 0,
    };
    if (tapAt === undefined) return shot;
    const { path } = this.fly(shot);
    const past = path.findIndex(([x]) => this.side * (x - tapAt) >= 0);
    if (past <= 1) return undefined;
    const off = (tick: number): number => Math.abs((path[tick] as Point)[0] - tapAt);
    return {
      ...shot,
      tap: Math.round(1000 * TICK * (off(past - 1) < off(past) ? past - 1 : past)),
    };
  }

  /** Up to the first thing struck, following the last that a tap sends on its way. */
  flightOf(shot: Shot): Flight {
    const { rules } = this.imagination;
    const first = this.fly(shot);
    if (first.path.length <= tapTick(shot)) return first;
    const flyers = afterTap(rules, { ...first.end, kind: this.field.birds[0] ?? '' });
    const flyer = this.airspace.bird.power === 'egg' ? flyers.at(-1) : flyers[0];
    if (!flyer) return first;
    const rest = this.airspace.fly(flyer, LONGEST_FLIGHT, 0, traitsOf(rules, flyer.kind));
    return { ...rest, path: [...first.path, ...rest.path] };
  }

  private fly(shot: Shot): Flight {
    const flight = this.airspace.fly(
      launchOf(this.imagination.rules, this.field.sling, shot),
      Math.min(LONGEST_FLIGHT, tapTick(shot)),
    );
    this.imagination.effort += FLIGHT_EFFORT * flight.path.length;
    return flight;
  }

  private prospect(shot: Shot): { weight: number; struck?: Thing } {
    const { end, obstacle: struck } = this.flightOf(shot);
    const distance = Math.min(...this.targets.map(({ x, y }) => hypot(x - end.x, y - end.y)));
    const fading = (halvedAt: number): number =>
      1 / (1 + (distance / halvedAt) * (distance / halvedAt));
    const { power } = this.airspace.bird;
    const explodes =
      power === 'blast' ? struck !== undefined || shot.tap > 0 : power === 'egg' && shot.tap > 0;
    const blast = explodes ? WEIGHTS.blast * fading(1.5) : 0;
    if (!struck) return { weight: blast };
    if (this.imagination.targets.has(struck.id)) return { weight: WEIGHTS.target, struck };
    if (isBody(this.imagination.rules, struck))
      return { weight: blast + WEIGHTS.body * fading(HALVED_AT.body), struck };
    return {
      weight:
        blast + WEIGHTS[struck.kind === GROUND ? 'ground' : 'platform'] * fading(HALVED_AT.scenery),
      struck,
    };
  }
}
