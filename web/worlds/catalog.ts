import type { WorldView } from './view.ts';

interface ViewEntry {
  readonly title: string;
  /** The sandbox passes each view only its own world's observations. */
  load(): Promise<WorldView>;
}

export const VIEWS: Readonly<Record<string, ViewEntry>> = {
  craft: {
    title: 'Crafting',
    load: async () => (await import('./craft/view.ts')).craftView as WorldView,
  },
};

export const FIRST_WORLD = 'craft';
