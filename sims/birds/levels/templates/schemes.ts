/** Templates that take a plan, a weak point, or a bird's power. */
import { TNT } from '../../kinds.ts';
import { UPRIGHT, type Builder, type Template } from '../builder.ts';

/** Two pigs fall to one shot at the post, and the lid that it holds then shuts in the third. */
export const trapdoor: Template = (b) => {
  b.at(-3, -1);
  const height = b.any(1, 1.4);
  b.slab(-0.9, 0, -0.4, height);
  b.slab(0.4, 0, 0.9, height);
  b.slab(-0.4, 0, 0.4, height - 0.6);
  b.pig(0, height - 0.6);
  const [top = 0] = [-0.65, 0.65].map((x) => b.block('ice', 'rect-medium', x, height, UPRIGHT));
  const lid = b.block('stone', 'rect-big', 0, top);
  b.pig(-0.4, lid);
  b.pig(0.4, lid);
  b.shoot('red', 'red');
};

/** The two pigs on the shelf are the greedy shot, and it rolls the ball into the mouth of the third one's pit. */
export const cork: Template = (b) => {
  b.at(-3, -1);
  const height = b.any(2.4, 2.8);
  b.slab(-1.3, 0, 0.3, height);
  b.slab(-1.3, height + 0.5, -0.25, height + 1.4);
  b.pig(-0.95, height);
  b.pig(-0.47, height);
  b.block('stone', 'circle', 0.14, height);
  b.ledge(0.3, 0.75, height - 0.5);
  b.ledge(1.4, 1.85, height - 0.5);
  b.wall(1.85, 0, height + 1.6);
  b.slab(0.3, 0, 1.85, height - 1.65);
  b.pig(1.2, height - 1.65, 'medium');
  b.shoot('red', 'red');
};

/** A heavy roof on one weak leg. */
export const weakLeg: Template = (b) => {
  b.at(-3, 1);
  const floor = b.any(0.5, 1.2);
  b.slab(-1.3, 0, 1.4, floor);
  b.wall(-1.6, 0, floor + 0.9);
  const top = b.block('ice', 'rect-medium', -0.8, floor, UPRIGHT);
  b.block('stone', 'rect-medium', 0.8, floor, UPRIGHT);
  const roof = b.block('stone', 'rect-big', 0, top);
  b.block('stone', 'square-hole', -0.2, roof);
  b.wall(0.97, floor, roof + 0.9);
  b.pig(0, floor, 'medium');
};

/** The fort is too strong for a bird, but not for the TNT that props its porch. */
export const powderKeg: Template = (b) => {
  b.at(-3, 1);
  const floor = b.any(0.4, 1.2);
  b.slab(-1.9, 0, 1.3, floor);
  b.block('wood', 'triangle-hole', -1.3, b.block(TNT.kind, TNT.shape, -1.3, floor));
  const [top = 0] = [-0.5, 0.8].map((x) => b.block('stone', 'square-hole', x, floor));
  b.block('stone', 'rect-fat', 0.15, b.block('stone', 'rect-big', 0.15, top));
  b.pig(0.15, floor);
};

/** One bird for the door, and one for the pig. */
export const frontDoor: Template = (b) => {
  b.at(-4, -1);
  const floor = b.any(1, 2);
  b.slab(-0.6, 0, 2.8, floor);
  b.ledge(-0.3, 3.1, floor + 1.15);
  b.wall(2.8, 0, floor + 0.85);
  b.slab(0.13, floor, 0.4, floor + 0.12);
  b.slab(0.13, floor + 0.68, 0.4, floor + 0.85);
  b.block('wood', 'rect-small', 0, floor, UPRIGHT);
  b.block('ice', 'rect-fat', 0.7, floor, UPRIGHT);
  b.pig(2.39, floor, 'medium');
  b.shoot('red', 'red');
};

/** One bird knocks the block off its pillar, and the next goes through the window that it hid. */
export const doorstop: Template = (b) => {
  b.at(-4, -1);
  const floor = b.any(1.8, 2.4);
  b.slab(-0.35, 0, 0.25, floor);
  b.block('stone', 'square-hole', 0, floor);
  b.ledge(-0.3, 3.9, floor + 1.3);
  b.slab(1.5, 0, 3.6, floor - 0.3);
  b.wall(3.6, 0, floor + 1);
  b.slab(1.5, floor + 0.55, 1.8, floor + 1);
  b.pig(2.7, floor - 0.3, 'medium');
  b.shoot('red', 'red');
};

/** A sealed room, which only a blast gets into. */
function vault(b: Builder, x: number, floor: number): void {
  b.ledge(x - 0.7, x + 0.7, floor);
  b.wall(x - 0.7, floor, floor + 0.8);
  b.wall(x + 0.4, floor, floor + 0.8);
  b.ledge(x - 0.7, x + 0.7, floor + 1.1);
  b.pig(x, floor);
}

/** The blast must come as the bird passes between the two. */
export const betweenVaults: Template = (b) => {
  b.at(-3, 0);
  const floor = b.any(0.8, 1.4);
  vault(b, 0, floor);
  vault(b, b.any(-0.6, 0.6), floor + 4);
  b.shoot('black');
};

/** Only an egg that leaves just over the flue gets near enough to the cellar. */
export const chimney: Template = (b) => {
  b.at(-3, 2);
  const height = b.any(2.8, 3.4);
  b.slab(-2.3, 0, -0.45, height);
  b.slab(0.45, 0, 2.3, height);
  b.ledge(-0.45, 0.45, 1.15);
  b.pig(0, 0, 'medium');
  b.shoot('white');
};

/** Beyond the reach of a plain shot. */
export const farShore: Template = (b) => {
  b.at(11.5, 13);
  const height = b.any(1.5, 3);
  b.slab(-0.5, 0, 0.5, height);
  b.pig(0, height);
  b.shoot('yellow');
};

/** Two pigs, one bird. */
export const bunkBeds: Template = (b) => {
  b.at(-2, 1);
  const height = b.any(1.2, 2);
  for (const floor of [height, height + 1.5]) {
    b.ledge(-0.4, 1, floor);
    b.pig(0, floor);
  }
  b.wall(1, 0, height + 2.4);
  b.shoot('blue');
};
