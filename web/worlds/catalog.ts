import type { WorldView } from './view.ts';

interface ViewEntry {
  readonly title: string;
  /** The sandbox passes each view only its own world's observations. */
  load(): Promise<WorldView>;
}

export const VIEWS: Readonly<Record<string, ViewEntry>> = {
  birds: {
    title: 'Birds',
    load: async () => (await import('./birds/view.ts')).birdsView as WorldView,
  },
  craft: {
    title: 'Crafting',
    load: async () => (await import('./craft/view.ts')).craftView as WorldView,
  },
  domain: {
    title: 'Planning domains',
    load: async () => (await import('./domain/view.ts')).domainView as WorldView,
  },
};

export const FIRST_WORLD = 'birds';
/** The world that a dropped level file is for. */
export const LEVEL_WORLD = 'birds';
