import { lookUp } from '../base/suggest.ts';
import type { World } from './world.ts';

/** Worlds by id. Each loads when first asked for. */
export type Catalog = Readonly<Record<string, () => Promise<World>>>;

export async function loadWorld(catalog: Catalog, id: string): Promise<World> {
  return lookUp(catalog, id.toLowerCase(), 'world')();
}

export function loadAllWorlds(catalog: Catalog): Promise<World[]> {
  return Promise.all(Object.values(catalog).map((load) => load()));
}
