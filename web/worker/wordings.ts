import { InputError } from '../../engine/base/errors.ts';
import type { JsonObject } from '../../engine/base/json.ts';
import { Describer } from '../../engine/rules/sentences/index.ts';
import type { World } from '../../engine/world/world.ts';
import type { Wording } from './messages.ts';

export async function wordingsOf(
  world: World,
  preset: string | undefined,
  patches: readonly JsonObject[],
): Promise<Wording[]> {
  const describer = await Describer.of(world, preset);
  return patches.map((patch) => {
    try {
      return { sentences: describer.texts(patch), gist: describer.title(patch, true) };
    } catch (error) {
      if (error instanceof InputError) return { sentences: [], gist: '' };
      throw error;
    }
  });
}
