/** Reading a rulebook's JSON Schema. */
import { own, type Json } from '../base/json.ts';
import { clamp } from '../base/numbers.ts';
import type { Path } from './patch.ts';

export interface Shape {
  readonly type?: string;
  readonly description?: string;
  readonly unit?: string;
  readonly default?: Json;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly enum?: readonly string[];
  readonly pattern?: string;
  readonly items?: Shape;
  readonly minItems?: number;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | false;
  readonly anyOf?: readonly Shape[];
}

/** Of several that a value may have, the one with parts. */
export function container(shape: Shape): Shape {
  return shape.anyOf?.find((it) => it.type === 'object') ?? shape;
}

export function shapeAt(root: Shape, path: Path): Shape | undefined {
  return path.reduce<Shape | undefined>((shape, key) => {
    const { properties = {}, additionalProperties } = container(shape ?? {});
    return own(properties, key) ?? (additionalProperties || undefined);
  }, root);
}

export function isColour({ pattern }: Shape): boolean {
  return pattern?.startsWith('^#') ?? false;
}

export function isNumeric({ type }: Shape): boolean {
  return type === 'number' || type === 'integer';
}

/** The nearest number that it allows, with few digits. */
export function fitted(
  value: number,
  { type, minimum = -Infinity, maximum = Infinity }: Shape,
  digits = 2,
): number {
  const short = Number(value.toPrecision(digits));
  return clamp(type === 'integer' ? Math.round(short) : short, minimum, maximum) + 0;
}
