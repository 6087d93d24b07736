import type { WorldView } from './view.ts';

interface ViewEntry {
  readonly title: string;
  /** Whether a dropped file is meant as one of its levels. */
  claims?(name: string, text: string): boolean;
  /** The sandbox passes each view only its own world's observations. */
  load(): Promise<WorldView>;
}

export const VIEWS: Readonly<Record<string, ViewEntry>> = {
  birds: {
    title: 'Birds',
    claims: (name, text) => /^\s*</.test(text) || /\.xml$/i.test(name),
    load: async () => (await import('./birds/view.ts')).birdsView as WorldView,
  },
  craft: {
    title: 'Crafting',
    load: async () => (await import('./craft/view.ts')).craftView as WorldView,
  },
  rover: {
    title: 'Rover',
    claims: (_name, text) => /"format"\s*:\s*"curveball-rover-level"/.test(text),
    load: async () => (await import('./rover/view.ts')).roverView as WorldView,
  },
  corners: {
    title: 'Corners',
    load: async () => (await import('./corners/view.ts')).cornersView as WorldView,
  },
  arena: {
    title: 'Arena',
    load: async () => (await import('./arena/view.ts')).arenaView as WorldView,
  },
  board: {
    title: 'Board game',
    load: async () => (await import('./board/view.ts')).boardView as WorldView,
  },
  domain: {
    title: 'Planning domains',
    load: async () => (await import('./domain/view.ts')).domainView as WorldView,
  },
};

export const FIRST_WORLD = 'birds';
