import type { Sheet } from './sheet.ts';

const TITLES = {
  pogo: 'A pogo stick',
  jugs: 'Three jugs',
  blackout: 'After the storm',
  parcels: 'A parcel round',
};

const FILES = import.meta.glob<string>('./examples/*/*.pddl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const EXAMPLES: readonly { title: string; sheet: Sheet }[] = Object.entries(TITLES).map(
  ([id, title]) => {
    const text = (part: string): string => FILES[`./examples/${id}/${part}.pddl`] ?? '';
    return { title, sheet: { domain: text('domain'), problem: text('problem'), plan: '' } };
  },
);
