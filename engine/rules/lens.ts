import { own, sortedEntries } from '../base/json.ts';
import { Random } from '../base/random.ts';
import type { Senses } from './common.ts';

/** x grows to the right and y downwards, as on a screen. */
export type Point = readonly [x: number, y: number];

export interface Ghost {
  readonly name: string;
  /** In the unit square; the world scales it. It stays the same for a whole game. */
  readonly place: Point;
}

/** No rulebook can hold this name. */
const NO_SUCH_NAME = '?';

/** A rulebook's `senses` at work. A world observes through it, and reads actions back through it. */
export class Lens {
  readonly ghosts: readonly Ghost[];
  /** Whether actions mean just what they say. */
  readonly isClear: boolean;
  /** Whether all is seen just as it is. */
  readonly isFaithful: boolean;
  private noise: Random | undefined;

  constructor(
    private readonly senses: Senses,
    private readonly seed: number,
  ) {
    this.isClear = senses.rotate === 0 && Object.keys(senses.rename).length === 0;
    this.isFaithful =
      this.isClear &&
      senses.noise === 0 &&
      [senses.hide, senses.ghosts, senses.recolour].every((it) => Object.keys(it).length === 0);
    this.ghosts = sortedEntries(senses.ghosts).flatMap(([name, count]) => {
      const random = new Random(seed, 'ghosts', name);
      return Array.from({ length: count }, (): Ghost => ({
        name,
        place: [random.next(), random.next()],
      }));
    });
  }

  /** Noise depends on the step alone, so looking twice changes nothing. */
  focus(step: number): this {
    if (this.senses.noise > 0) this.noise = new Random(this.seed, 'noise', step);
    return this;
  }

  name(trueName: string): string {
    return own(this.senses.rename, trueName) ?? trueName;
  }

  /** What a player means by a name. Where several things go by it, the first that `exists`. */
  trueName(seen: string, exists: (name: string) => boolean): string {
    const keepsItsName = this.name(seen) === seen;
    if (keepsItsName && exists(seen)) return seen;
    const renamed = sortedEntries(this.senses.rename).find(
      ([name, to]) => to === seen && exists(name),
    );
    return renamed?.[0] ?? NO_SUCH_NAME;
  }

  shows(trueName: string): boolean {
    return own(this.senses.hide, trueName) !== true;
  }

  colour(trueName: string): string | undefined {
    return own(this.senses.recolour, trueName);
  }

  /** A true vector as it is seen. */
  rotate(vector: Point): Point {
    return turned(vector, this.senses.rotate);
  }

  /** A seen vector as it truly is. */
  unrotate(vector: Point): Point {
    return turned(vector, 4 - this.senses.rotate);
  }

  blur(point: Point): Point {
    const { noise, senses } = this;
    if (!noise) return point;
    const off = (): number => (2 * noise.next() - 1) * senses.noise;
    return [point[0] + off(), point[1] + off()];
  }
}

/** Clockwise, as on a screen. */
export function turned(vector: Point, quarters: number): Point {
  let result = vector;
  for (let i = 0; i < quarters % 4; i++) result = [0 - result[1], result[0]];
  return result;
}

/** The senses while these entries of `senses.when` hold. Turns and noise add up. */
export function sensesWhen(senses: Senses, labels: readonly string[]): Senses {
  return labels.reduce((sum: Senses, label) => {
    const more = senses.when?.[label] as Senses;
    return {
      rename: { ...sum.rename, ...more.rename },
      hide: { ...sum.hide, ...more.hide },
      ghosts: { ...sum.ghosts, ...more.ghosts },
      recolour: { ...sum.recolour, ...more.recolour },
      rotate: (sum.rotate + more.rotate) % 4,
      noise: sum.noise + more.noise,
    };
  }, senses);
}
