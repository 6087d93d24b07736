/** Decides which shot of one bird to imagine next: the middle of the widest promising gap, or a twist on a good one. */
import { clamp } from '../../../../engine/base/numbers.ts';
import { Random } from '../../../../engine/base/random.ts';
import { FULL_POWER, shotAngle, type Shot } from '../../actions.ts';
import { TICK } from '../../physics/flight.ts';
import type { Field } from '../../state.ts';
import { Ballistics, type Family, type Window } from './ballistics.ts';
import type { Imagination, Vision } from './imagination.ts';

/** A family that has not been swept ranks as a window this wide and promising would. */
const UNSWEPT = 120;
/** A shot that gains a whole target makes its neighbours this much more promising. */
const ALLURE = 12;
const TWISTS = { every: 4, after: 24, elite: 4, angle: 6, power: 3, ticks: 3 };

export class Survey {
  /** Of every shot imagined, the best first. */
  readonly visions: Pick<Vision, 'shot' | 'value' | 'progress' | 'kills' | 'changed'>[] = [];
  readonly ballistics: Ballistics;
  private readonly families: Family[];
  private readonly windows: (Window & { readonly rank: number })[] = [];
  private readonly tried = new Set<string>();
  private readonly random = new Random(1, 'twists');
  private readonly start: number;

  /** `hints` are tried first. */
  constructor(
    private readonly imagination: Imagination,
    private readonly field: Field,
    private readonly hints: Shot[] = [],
  ) {
    this.ballistics = new Ballistics(imagination, field);
    this.families = this.ballistics.families().sort((a, b) => a.weight - b.weight);
    this.start = imagination.progressOf(field);
  }

  /** Undefined once nothing is left to try. */
  next(): Vision | undefined {
    const { length } = this.visions;
    const isTwistDue = length >= TWISTS.after && length % TWISTS.every === 0;
    const shot = this.hints.shift() ?? (isTwistDue ? this.twist() : undefined);
    const twisted = shot && this.play(shot);
    if (twisted) return twisted;
    for (let window; (window = this.takeWindow());) {
      const { family, from, to, weight } = window;
      const middle = Math.round((from + to) / 2);
      const next = this.ballistics.shotOf(family, middle);
      const vision = next && this.play(next);
      const gain = vision ? (vision.value - this.start) * this.imagination.targets.size : 0;
      this.offer({ family, from, to: middle - 1, weight }, gain);
      this.offer({ family, from: middle + 1, to, weight }, gain);
      if (vision) return vision;
    }
    return undefined;
  }

  private play(shot: Shot): Vision | undefined {
    const key = `${shot.angle} ${shot.power} ${shot.tap}`;
    if (this.tried.has(key) || !this.imagination.admits(shot)) return undefined;
    this.tried.add(key);
    const vision = this.imagination.play(this.field, shot, this.ballistics.airspace);
    const { value, progress, kills, changed } = vision;
    insert(this.visions, { shot, value, progress, kills, changed }, (it) => it.value >= value);
    return vision;
  }

  private offer(window: Window, gain: number): void {
    const rank = window.weight * (window.to - window.from + 1) * (1 + ALLURE * gain);
    if (rank > 0) insert(this.windows, { ...window, rank }, (it) => it.rank < rank);
  }

  private takeWindow(): Window | undefined {
    const { families, windows } = this;
    for (
      let family;
      (family = families.at(-1)) && family.weight * UNSWEPT > (windows.at(-1)?.rank ?? 0);
      families.pop()
    )
      for (const window of this.ballistics.windows(family)) this.offer(window, 0);
    return windows.pop();
  }

  private twist(): Shot {
    const { random } = this;
    const { shot } = random.pick(this.visions.slice(0, TWISTS.elite));
    const off = (most: number): number => random.between(-most, most);
    const weaker = random.chance(0.5) ? off(TWISTS.power) : 0;
    return {
      angle: shotAngle(shot.angle + off(TWISTS.angle * (1 + Math.abs(weaker)))),
      power: clamp(shot.power + weaker, 1, FULL_POWER),
      tap: shot.tap && Math.max(1, shot.tap + Math.round(1000 * TICK) * off(TWISTS.ticks)),
    };
  }
}

/** Into a sorted list, after all that `goesBefore` it. */
function insert<Item>(list: Item[], item: Item, goesBefore: (other: Item) => boolean): void {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (goesBefore(list[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  list.splice(low, 0, item);
}
