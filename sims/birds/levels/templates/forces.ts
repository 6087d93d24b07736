/** Templates about plain force and simple motion: Phy-Q's first six scenarios. */
import type { Builder, Template } from '../builder.ts';

export const perch: Template = (b) => {
  b.at(-3, 3);
  const height = b.any(0.8, 3);
  b.slab(-0.5, 0, 0.5, height);
  b.pig(0, height);
};

export const courtyard: Template = (b) => {
  b.at(-2, 2);
  b.wall(-1.3, 0, b.any(2.2, 3));
  b.wall(1, 0, 1.2);
  b.pig(0, 0);
};

/** A big pig outlasts any one bird. */
export const armchair: Template = (b) => {
  b.at(-3, 1);
  const height = b.any(0.6, 1.6);
  b.slab(-0.8, 0, 0.85, height);
  b.wall(0.51, height, height + 1.1);
  b.wall(-0.81, height, height + 0.5);
  b.pig(0, height, 'big');
  b.shoot('red', 'red', 'red', 'red');
};

export const threeKnocks: Template = (b) => {
  b.at(-2, 2);
  b.wall(-2.4, 0, b.any(1.8, 2.4));
  b.wall(-1, 0, 0.5);
  b.wall(0.7, 0, 0.9);
  b.pig(0, 0, 'three-hit');
  b.shoot('red', 'red', 'red');
};

/** Too low a slit for any bird to follow the ball through: only what lies in its mouth can be struck. */
function gallery(b: Builder, height: number, length: number, headroom: number): void {
  b.slab(-0.7, 0, length, height);
  b.slab(0.2, height + headroom, length + 0.3, height + headroom + 0.3);
  b.wall(length, 0, height + headroom);
}

export const bowlingAlley: Template = (b) => {
  b.at(-3, 0);
  const [height, length] = [b.any(1.2, 2.4), b.any(3, 3.6)];
  gallery(b, height, length, 0.95);
  b.block('wood', 'circle', 0, height);
  b.pig(length - 0.9, height);
};

export const downhill: Template = (b) => {
  b.at(-4, -1);
  const [height, run] = [b.any(2.6, 3.4), b.any(4, 5)];
  b.slab(-0.5, 0, 0.3, height);
  b.ramp([0.3, height], [run, 0]);
  b.ledge(-0.3, 0.7, height + 1.22);
  b.ramp([0.6, height + 1.25], [run + 0.4, 1.3]);
  b.ledge(run + 0.3, run + 2.3, 1.3);
  b.wall(run + 2, 0, 1.3);
  b.block('stone', 'circle', 0.05, height);
  b.pig(run + 1, 0);
};

/** A covered shaft, open only at a window whose sill is at `height`. */
function shaft(b: Builder, height: number, width: number, headroom: number): void {
  b.slab(-0.6, 0, 0.3, height);
  b.ledge(0, width + 0.6, height + headroom + 0.3);
  b.wall(width + 0.3, 0, height + headroom);
}

export const well: Template = (b) => {
  b.at(-4, 0);
  const height = b.any(2.6, 3.6);
  shaft(b, height, 1.05, 0.95);
  b.block('stone', 'circle', 0, height);
  b.pig(0.85, 0, 'medium');
};

export const dropTheCrate: Template = (b) => {
  b.at(-4, 0);
  const height = b.any(2.4, 3.4);
  shaft(b, height, 1.25, 1);
  b.block('wood', 'square-hole', 0.1, height);
  b.pig(0.95, 0);
};

export const curling: Template = (b) => {
  b.at(-4, 0);
  const [height, length] = [b.any(1.2, 2.4), b.any(2.6, 3)];
  gallery(b, height, length, 0.86);
  b.block('ice', 'square-hole', -0.1, height);
  b.pig(length - 0.8, height);
};

export const chute: Template = (b) => {
  b.at(-4, -1);
  const height = b.any(2.6, 3.2);
  b.slab(-0.6, 0, 0.2, height);
  b.ramp([0.2, height], [3.2, 0.5]);
  b.slab(3, 0, 4.6, 0.5);
  b.ledge(0.1, 4.9, height + 0.92);
  b.wall(4.6, 0, height + 0.62);
  b.block('ice', 'rect-fat', -0.1, height);
  b.pig(3.55, 0.5);
};

/** The pig can be reached only from behind. */
export const backboard: Template = (b) => {
  b.at(-3, 0);
  const height = b.any(1.2, 1.8);
  b.wall(-1.1, 0, height);
  b.ledge(-1.1, 0.75, height);
  b.wall(b.any(1.9, 2.2), 0, height + 2.6);
  b.pig(0, 0);
};

/** The pig can be reached only from below. */
export const skimmer: Template = (b) => {
  b.at(-3, 0);
  b.wall(-1.6, 0.75, b.any(3.5, 4));
  b.ledge(-1.6, 1.3, 2.2);
  b.wall(1, 0, 1.9);
  b.slab(-0.3, 0, 1, 0.55);
  b.pig(-0.05, 0.55);
  b.wall(-4.6, 0, 1.7);
};
