import type { Catalog } from '../engine/world/catalog.ts';

export const CATALOG: Catalog = {
  craft: async () => (await import('./craft/index.ts')).craft,
};
