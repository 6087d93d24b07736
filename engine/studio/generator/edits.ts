/** Changes of single values, as far as the schema allows. */
import { isJsonObject, type Json, type JsonObject } from '../../base/json.ts';
import { leavesOf, patchAt, valueAt } from '../../rules/patch.ts';
import { fitted, isColour, isNumeric, shapeAt, type Shape } from '../../rules/shapes.ts';
import { field, type Draft, type Draw, type Field, type Lexicon } from '../lexicon.ts';

const FACTORS = [0.1, 0.25, 0.4, 0.5, 0.65, 0.8, 1.25, 1.5, 2, 3, 5, 10];
/** A count up to this moves by a few rather than by a factor. */
const FEW = 6;
export const COLOURS = [
  '#8a5cc9',
  '#e6b422',
  '#3aa99a',
  '#d8643a',
  '#6f7c8c',
  '#c9518f',
  '#4d6fd1',
  '#7a9a2e',
];

export function edit<Rules>(draw: Draw<Rules>, lexicon: Lexicon<Rules>, it: Field): Draft {
  const [path, keys]: [string[], string[]] = [[], []];
  for (const part of it.path.split('.')) {
    const here = valueAt(draw.rules, path);
    const key =
      part === '*'
        ? draw.pick(Object.keys(isJsonObject(here) ? here : {}))
        : part.startsWith('{')
          ? draw.name(part.slice(1, -1))
          : part;
    if (key !== part) keys.push(key);
    path.push(key);
  }
  const shape = shapeAt(draw.schema, path) ?? {};
  const old = valueAt(draw.rules, path) ?? lexicon.valueAt?.(draw.rules, path) ?? shape.default;
  const value = valueFor(draw, shape, old, it, keys);
  draw.require(value !== (old ?? 0));
  return {
    level: it.level,
    rules: patchAt(path, value),
  };
}

function valueFor<Rules>(
  draw: Draw<Rules>,
  shape: Shape,
  old: Json | undefined,
  it: Field,
  keys: readonly string[],
): Json {
  if (shape.type === 'boolean') return old !== true;
  if (shape.enum) return draw.pick(shape.enum);
  if (isNumeric(shape)) return numberFor(draw, shape, Number(old ?? 0), it);
  if (isColour(shape)) return draw.pick(COLOURS);
  if (!Array.isArray(old))
    return it.sort === undefined ? draw.fresh() : draw.name(it.sort, keys.at(-1));
  const index = draw.dice.between(0, old.length - 1);
  return old.map((part: number, at) =>
    at === index ? numberFor(draw, shape.items ?? {}, part, part === 0 ? it : {}) : part,
  );
}

function numberFor(
  { dice }: Draw<unknown>,
  shape: Shape,
  old: number,
  { range }: Pick<Field, 'range'>,
): number {
  if (range) return fitted(range[0] + dice.next() * (range[1] - range[0]), shape);
  if (shape.type === 'integer' && old <= FEW)
    return fitted(old + dice.pick([-2, -1, -1, 1, 1, 2, 3]), shape);
  return fitted(old === 0 ? dice.next() : old * dice.pick(FACTORS), shape);
}

/** For a world that names none: every number, switch and choice of its rulebook. */
export function plainFields(
  rules: JsonObject,
  schema: Shape,
  startKeys: readonly string[],
): Field[] {
  return leavesOf(rules).flatMap(({ path }) => {
    const shape = shapeAt(schema, path) ?? {};
    const [top = ''] = path;
    if (
      ['events', 'senses'].includes(top) ||
      !(isNumeric(shape) || shape.enum || shape.type === 'boolean')
    )
      return [];
    const level = startKeys.includes(top)
      ? 'relations'
      : path.length > 2
        ? 'attributes'
        : 'environments';
    return field(path.join('.'), level);
  });
}

/** For any world whose lexicon has the sort `thing`. */
export const MISTAKEN_THINGS: readonly Field[] = [
  field('senses.rename.{thing}', 'representations'),
  field('senses.hide.{thing}', 'representations'),
];

export const TURNED_VIEW = field('senses.rotate', 'representations', { range: [1, 3] });
