import type { Catalog } from '../engine/world/registry.ts';

export const CATALOG: Catalog = {
  craft: async () => (await import('./craft/index.ts')).craft,
};
