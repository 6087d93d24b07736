/** Templates in which two things look as if they might do the job, and one does. */
import { UPRIGHT, type Builder, type Template } from '../builder.ts';

type Body = readonly [kind: string, shape: string];

/** Two windows, one over the other, each with a body in it. Returns the heights of their sills. */
function windows(
  b: Builder,
  useful: Body,
  decoy: Body,
  depth: number,
  width: number,
): [number, number] {
  const low = b.any(1.7, 2.1);
  const sills: [number, number] = [low, low + 1.25];
  const bodies = b.random.chance(0.5) ? [useful, decoy] : [decoy, useful];
  b.slab(-0.5, 0, depth, low);
  b.ledge(-0.5, depth, sills[1]);
  b.ledge(-0.5, depth + width + 0.3, sills[1] + 1.25);
  b.wall(depth + width, 0, sills[1] + 0.95);
  for (const [index, [kind, shape]] of bodies.entries())
    b.block(kind, shape, -0.05, sills[index] ?? 0);
  return sills;
}

/** Only the light block can be pushed far enough. */
export const lightAndHeavy: Template = (b) => {
  b.at(-4, -1);
  windows(b, ['wood', 'square-hole'], ['stone', 'square-hole'], 0.55, 1.2);
  b.pig(1.15, 0);
};

/** Only the heavy ball hits hard enough. */
export const heavyEnough: Template = (b) => {
  b.at(-4, -1);
  windows(b, ['stone', 'circle'], ['ice', 'circle'], 0.4, 1.05);
  b.pig(0.92, 0, 'medium');
};

/** Only the ball rolls all the way. */
export const roundAndSquare: Template = (b) => {
  b.at(-4, -1);
  windows(b, ['stone', 'circle'], ['stone', 'square-hole'], 1.5, 1.05);
  b.pig(2.02, 0);
};

export const roundAndPointed: Template = (b) => {
  b.at(-4, -1);
  windows(b, ['wood', 'circle'], ['wood', 'triangle-hole'], 2.2, 1.05);
  b.pig(2.72, 0);
};

/** A hut whose one door faces a post. Only a post that is tall enough reaches in when it falls. */
function dominoes(b: Builder, floor: number, post: string): void {
  b.block('stone', post, 0, floor, UPRIGHT);
  b.pig(1.6, floor);
}

export const tallAndShort: Template = (b) => {
  b.at(-4, -1);
  const floors = [b.any(0.5, 0.9), 0];
  floors[1] = (floors[0] ?? 0) + 2.6;
  const [low = 0, high = 0] = floors;
  b.slab(-0.4, 0, 2.6, low);
  b.wall(-0.75, 0, low + 1.2);
  dominoes(b, low, 'rect-big');
  b.ledge(-0.4, 2.9, high);
  b.block('stone', 'rect-small', 0, high, UPRIGHT);
  b.wall(2.6, 0, high - 0.3);
};

/** Only from the upper window does a ball fall far enough to do harm. */
export const longDrop: Template = (b) => {
  b.at(-4, -2);
  const [low, high] = [1.05, b.any(4.6, 5.2)];
  b.slab(-0.5, 0, 0.4, low);
  b.slab(-0.5, low + 0.95, 0.4, high);
  b.ledge(-0.5, 1.75, high + 1.25);
  b.wall(1.45, 0, high + 0.95);
  for (const sill of [low, high]) b.block('wood', 'circle', 0, sill);
  b.pig(0.92, 0, 'medium');
};

/** Only the small ball fits down the hole. */
export const funnel: Template = (b) => {
  b.at(-4, -1);
  const [low] = windows(b, ['stone', 'circle-small'], ['stone', 'circle'], 0.6, 1.4);
  b.ramp([0.55, low - 0.2], [1, low - 0.75]);
  b.ramp([1.6, low - 0.75], [2.05, low - 0.2]);
  b.wall(0.7, 0, low - 0.8);
  b.wall(1.6, 0, low - 0.8);
  b.pig(1.3, 0, 'small');
};

/** Only one of the two slots in the roof is wide enough for a bird. */
export const twoSlots: Template = (b) => {
  b.at(-4, -1);
  const isFirstWide = b.random.chance(0.5);
  const slots = [0, 1.6].map((x, index) => ({
    x,
    half: (index === 0) === isFirstWide ? 0.42 : 0.13,
  }));
  let left = -1.2;
  for (const { x, half } of [...slots, { x: 2.8, half: 0 }]) {
    b.ledge(left, x - half, 1.5);
    left = x + half;
  }
  b.wall(-1.2, 0, 1.2);
  b.wall(2.5, 0, 1.2);
  b.ramp([-0.9, 0.6], [0.45, 0]);
  b.ramp([1.15, 0], [2.5, 0.6]);
  b.pig(0.8, 0);
};
