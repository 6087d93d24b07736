import type { JsonObject } from '../../engine/base/json.ts';
import { readModel } from '../../engine/tsal/read.ts';
import type { World } from '../../engine/world/world.ts';

export const DEFAULT_RULES = {
  layout: { shuffle: 0 },
  scoring: { par: 50 },
  limits: { steps: 1000 },
};

const FILES = import.meta.glob<string>('./examples/*/*.tsal', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function example(id: string, title: string): World['presets'][string] {
  const text = (part: string): string => FILES[`./examples/${id}/${part}.tsal`] ?? '';
  const { model } = readModel({ domain: text('domain'), problem: text('problem') });
  return { title, rules: { ...(model as JsonObject), limits: { steps: 80 } } };
}

export const PRESETS: World['presets'] = {
  courier: example('courier', 'A courier with a battery'),
  garden: example('garden', 'A garden, with rain and a hen'),
};
