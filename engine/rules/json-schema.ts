import { toJsonSchema } from '@valibot/to-json-schema';
import type { World } from '../world/world.ts';
import { DIFFICULTIES, NOVELTY_LEVELS, noveltySchema } from './novelty.ts';
import type { Shape } from './shapes.ts';

export function jsonSchemaOf(world: World): Shape {
  return toJsonSchema(world.schema, {
    // These are the checks that JSON Schema cannot state.
    ignoreActions: ['check'],
    overrideAction: ({ valibotAction, jsonSchema }) =>
      'metadata' in valibotAction
        ? { ...jsonSchema, ...(valibotAction.metadata as object) }
        : undefined,
  }) as Shape;
}

/** Of a novelty file, for editors. In its `rules` every key may be left out, or be null. */
export function noveltyJsonSchemaOf(world: World): object {
  const file = toJsonSchema(noveltySchema, { errorMode: 'ignore', typeMode: 'input' });
  return {
    ...file,
    title: `A Curveball novelty for ${world.id}`,
    properties: {
      ...file.properties,
      $schema: { type: 'string' },
      world: { const: world.id },
      level: { enum: NOVELTY_LEVELS },
      difficulty: { enum: DIFFICULTIES },
      preset: { enum: Object.keys(world.presets) },
      rules: asPatch(jsonSchemaOf(world)),
    },
  };
}

function asPatch(shape: Shape): object {
  const { type, properties, additionalProperties: entry, anyOf } = shape;
  return {
    ...shape,
    $schema: undefined,
    required: undefined,
    type: type && [type, 'null'],
    enum: shape.enum && [...shape.enum, null],
    anyOf: anyOf?.map(asPatch),
    properties:
      properties &&
      Object.fromEntries(Object.entries(properties).map(([key, it]) => [key, asPatch(it)])),
    additionalProperties: entry && asPatch(entry),
  };
}
