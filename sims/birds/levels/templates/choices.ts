/** Templates in which two things look as if they might do the job, and one does. */
import { UPRIGHT, type Builder, type Template } from '../builder.ts';

type Body = readonly [kind: string, shape: string];

/** Two windows in a seeded order, each all but filled by a body, and a shaft behind. Returns the height of the lower sill. */
function windows(b: Builder, useful: Body, decoy: Body, depth: number, width: number): number {
  const low = b.any(1.7, 2.1);
  b.slab(-0.5, 0, depth, low);
  let sill = low;
  for (const [kind, shape] of b.random.shuffled([useful, decoy])) {
    const lintel = b.block(kind, shape, -0.15, sill) + 0.2;
    sill += 1.3;
    b.slab(-0.3, lintel, depth, sill);
  }
  b.ledge(depth, depth + width, sill);
  b.wall(depth + width, 0, sill);
  return low;
}

/** Only the light block can be pushed far enough. */
export const lightAndHeavy: Template = (b) => {
  b.at(-4, -1);
  windows(b, ['wood', 'square-hole'], ['stone', 'square-hole'], 1.1, 1.2);
  b.pig(1.7, 0);
};

/** Only the light ball rolls far enough. */
export const longRoll: Template = (b) => {
  b.at(-5, -2);
  windows(b, ['wood', 'circle'], ['stone', 'circle'], 3.4, 1.05);
  b.pig(3.92, 0);
};

/** Only the ball rolls all the way. */
export const roundAndSquare: Template = (b) => {
  b.at(-4, -1);
  windows(b, ['stone', 'circle'], ['stone', 'square-hole'], 1.5, 1.05);
  b.pig(2.02, 0);
};

export const roundAndPointed: Template = (b) => {
  b.at(-4, -1);
  windows(b, ['stone', 'circle'], ['stone', 'triangle-hole'], 1.6, 1.05);
  b.pig(2.12, 0);
};

/** Two rooms, each with a post in its doorway. Only the tall one reaches the pit behind when it falls. */
export const tallAndShort: Template = (b) => {
  b.at(-4, -1);
  const low = b.any(0.9, 1.3);
  const high = low + 2.35;
  b.slab(-0.4, 0, 1.15, low);
  b.wall(-0.75, 0, low + 1.1);
  b.block('stone', 'rect-big', 0, low, UPRIGHT);
  b.ledge(-0.4, 1.15, high);
  b.block('stone', 'rect-small', 0, high, UPRIGHT);
  b.ledge(-0.4, 2.6, high + 1.25);
  b.wall(2.3, 0, high + 0.95);
  b.slab(0.9, high, 1.15, high + 0.7);
  b.slab(1.15, 0, 2.3, low - 0.2);
  b.pig(1.6, low - 0.2);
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
  const low = windows(b, ['stone', 'circle-small'], ['stone', 'circle'], 0.6, 1.4);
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
