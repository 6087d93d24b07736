/** Towers of posts and beams, with pigs in their rooms. */
import { TNT } from '../kinds.ts';
import { UPRIGHT, type Builder } from './builder.ts';

const MATERIALS = ['wood', 'wood', 'wood', 'wood', 'ice', 'stone'];
const CROWNS = ['triangle-hole', 'square-hole', 'circle-small', 'square-small'];
const SECOND_BIRDS = ['red', 'red', 'blue', 'yellow', 'yellow', 'black', 'white'];
const SPACING = 3.1;
const CHANCES = { hill: 0.45, tnt: 0.2, tall: 0.45, mediumPig: 0.25, pigOnTop: 0.3 };

export function towers(b: Builder): void {
  const { random } = b;
  const count = random.between(2, 3);
  b.at(-4.5, 2 - count);
  for (let index = 0; index < count; index++)
    tower(b, index * SPACING, random.between(2, index === 0 ? 2 : 3));
  b.shoot('red', ...Array.from({ length: count }, () => random.pick(SECOND_BIRDS)));
}

/** Returns the height of its top. It holds one pig. */
export function tower(b: Builder, x: number, storeys: number): number {
  const { random } = b;
  const half = b.widthOf('rect-big') / 2 - 0.2;
  let floor = random.chance(CHANCES.hill) ? b.any(0.4, 1.6) : 0;
  if (floor > 0) b.slab(x - half - 0.5, 0, x + half + 0.5, floor);
  const home = random.chance(CHANCES.pigOnTop) ? storeys : random.between(0, storeys - 1);
  for (let storey = 0; storey < storeys; storey++) {
    const isTall = random.chance(CHANCES.tall);
    const [posts, beam] = [storey === 0 ? 'wood' : random.pick(MATERIALS), random.pick(MATERIALS)];
    if (storey === home)
      b.pig(x, floor, isTall && random.chance(CHANCES.mediumPig) ? 'medium' : 'small');
    else if (random.chance(CHANCES.tnt)) b.block(TNT.kind, TNT.shape, x, floor);
    const [top = 0] = [-half, half].map((side) =>
      b.block(posts, isTall ? 'rect-medium' : 'rect-small', x + side, floor, UPRIGHT),
    );
    floor = b.block(beam, 'rect-big', x, top);
  }
  return home === storeys
    ? b.pig(x, floor)
    : b.block(random.pick(MATERIALS), random.pick(CROWNS), x, floor);
}

/** A level of about 100 bodies. */
export function city(b: Builder): void {
  b.at(-6, -5.5);
  for (let index = 0; index < 6; index++) tower(b, index * 2.6, 5);
  b.shoot('red', 'yellow', 'black', 'blue', 'white', 'red');
}
