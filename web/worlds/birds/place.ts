import type { PointData } from 'pixi.js';
import type { Point } from '../../../engine/rules/lens.ts';
import { UNIT } from './art.ts';

/** From the world, where y grows upwards, to the drawing. */
export function drawn([x, y]: Point | readonly [number, number, number]): PointData {
  return { x: x * UNIT, y: -y * UNIT };
}
