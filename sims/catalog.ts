import type { Catalog } from '../engine/world/registry.ts';

export const CATALOG: Catalog = {
  craft: async () => (await import('./craft/index.ts')).craft,
  birds: async () => (await import('./birds/index.ts')).birds,
  rover: async () => (await import('./rover/index.ts')).rover,
  corners: async () => (await import('./corners/index.ts')).corners,
  arena: async () => (await import('./arena/index.ts')).arena,
  board: async () => (await import('./board/index.ts')).board,
  domain: async () => (await import('./domain/index.ts')).domainWorld,
};
