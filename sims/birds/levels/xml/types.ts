/** What each `type` of a level file stands for here. */
import type { Novelty } from '../../../../engine/rules/novelty.ts';
import {
  DOWNDRAUGHT,
  FAN,
  INVERTED_GRAVITY,
  MAGNET,
  PINK_BLOCKS,
  PINK_PIGS,
  STORM,
  STRONG_UPDRAUGHT,
} from '../../novelties/novphy.ts';
import type { Piece } from '../../level.ts';

/** A platform of scale 1 is this wide and high. */
export const TILE = 0.64;
/** From the slingshot's origin in a file to where the bird rests. */
export const SLING_OFFSET = { x: -0.15, y: 0.8 };
/** Half the width of the world, for each unit of the level's `width`. */
export const HALF_WIDTH = 8.75;

/** The attributes of the elements that have no part in play. */
export type Extras = Readonly<Record<'camera' | 'score', Readonly<Record<string, number>>>>;

export type Hidden = Pick<Novelty, 'title' | 'level' | 'rules'>;

export interface Meaning extends Partial<Pick<Piece, 'kind' | 'shape'>> {
  /** It is scenery, sized in tiles. */
  readonly isScaled?: boolean;
  /** The rules that it needs beyond the normal ones. */
  readonly hidden?: Hidden;
}

export const BIRDS: Readonly<Record<string, string>> = {
  BirdRed: 'red',
  BirdBlue: 'blue',
  BirdYellow: 'yellow',
  BirdBlack: 'black',
  BirdWhite: 'white',
};

export const SHAPES: Readonly<Record<string, string>> = {
  SquareHole: 'square-hole',
  RectFat: 'rect-fat',
  SquareSmall: 'square-small',
  SquareTiny: 'square-tiny',
  RectTiny: 'rect-tiny',
  RectSmall: 'rect-small',
  RectMedium: 'rect-medium',
  RectBig: 'rect-big',
  Triangle: 'triangle',
  TriangleHole: 'triangle-hole',
  Circle: 'circle',
  CircleSmall: 'circle-small',
};

export const MATERIALS: Readonly<Record<string, string>> = {
  wood: 'wood',
  stone: 'stone',
  ice: 'ice',
};

export const PIGS: Readonly<Record<string, Meaning>> = {
  BasicSmall: { kind: 'small' },
  BasicMedium: { kind: 'medium' },
  BasicBig: { kind: 'big' },
  BasicBigTwoShots: { kind: 'two-hit' },
  BasicBigFourShots: { kind: 'four-hit' },
  PinkPig: { kind: 'pink-small', hidden: PINK_PIGS },
  PinkMediumPig: { kind: 'pink-medium', hidden: PINK_PIGS },
  PinkBigPig: { kind: 'pink-big', hidden: PINK_PIGS },
};

/** In NovPhy's player, the plain big pig takes three birds. */
export const NOVPHY_BIG_PIG = 'three-hit';

export const NOVELTIES: Readonly<Record<string, Meaning>> = {
  NonNovelAirTurbulence: { kind: 'updraught', isScaled: true },
  NovelAirTurbulence: { kind: 'updraught', isScaled: true, hidden: STRONG_UPDRAUGHT },
  InverseAirTurbulence: { kind: 'updraught', isScaled: true, hidden: DOWNDRAUGHT },
  PinkCircle: { kind: 'pink', shape: 'circle', hidden: PINK_BLOCKS },
  PinkRectFat: { kind: 'pink', shape: 'rect-fat', hidden: PINK_BLOCKS },
  PinkSquareHole: { kind: 'pink', shape: 'square-hole', hidden: PINK_BLOCKS },
  Fan: { kind: 'fan', isScaled: true, hidden: FAN },
  Magnet: { kind: 'magnet', shape: 'circle', hidden: MAGNET },
  InverseGravity: { hidden: INVERTED_GRAVITY },
  Storm: { hidden: STORM },
};

/** The entry for a type, however it is cased. */
export function entryOf<Entry>(
  table: Readonly<Record<string, Entry>>,
  type: string,
): Entry | undefined {
  return Object.entries(table).find(([name]) => name.toLowerCase() === type.toLowerCase())?.[1];
}
