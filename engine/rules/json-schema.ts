import { toJsonSchema } from '@valibot/to-json-schema';
import type { World } from '../world/world.ts';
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
