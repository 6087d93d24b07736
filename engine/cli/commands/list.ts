import type { Command } from 'commander';
import type { World } from '../../world/world.ts';
import type { CliHost } from '../host.ts';
import { addCommand } from '../options.ts';
import { answer, table, type JsonOption } from '../output.ts';

export function addList(program: Command, { registry }: CliHost): void {
  addCommand(program, 'list [world]', 'list worlds, agents and novelties', [
    'list',
    'list craft --json',
  ]).action(async (id: string | undefined, options: JsonOption) => {
    const worlds = id === undefined ? await registry.loadAll() : [await registry.load(id)];
    answer(options, { worlds: worlds.map(asJson) }, () => worlds.flatMap(asLines));
  });
}

function asJson(world: World): object {
  return {
    id: world.id,
    title: world.title,
    presets: Object.keys(world.presets),
    agents: Object.keys(world.agents),
    novelties: Object.entries(world.novelties).map(
      ([id, { title, level, difficulty, preset }]) => ({
        id,
        title,
        level,
        difficulty: difficulty ?? null,
        preset: preset ?? null,
      }),
    ),
  };
}

function asLines({ id, title, presets, agents, novelties }: World): string[] {
  const section = (heading: string, rows: string[][]): string[] => [
    `  ${heading}`,
    ...table(rows).map((line) => `    ${line}`),
  ];
  return [
    `${id}: ${title}`,
    ...section(
      'presets',
      Object.entries(presets).map(([name, it]) => [name, it.title]),
    ),
    ...section(
      'agents',
      Object.entries(agents).map(([name, it]) => [name, it.summary]),
    ),
    ...section(
      'novelties',
      Object.entries(novelties).map(([name, it]) => [name, it.level, it.title]),
    ),
  ];
}
