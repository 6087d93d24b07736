import { toJsonSchema } from '@valibot/to-json-schema';
import type { Command } from 'commander';
import { rulebookOf } from '../../rules/rulebook.ts';
import type { World } from '../../world/world.ts';
import type { CliHost } from '../host.ts';
import { addCommand } from '../options.ts';
import { answer } from '../output.ts';

interface RulesOptions {
  schema?: boolean;
  vocabulary?: boolean;
  preset?: string;
}

export function addRules(program: Command, { registry }: CliHost): void {
  addCommand(program, 'rules <world>', 'print a rulebook as JSON', [
    'rules craft',
    'rules craft --schema',
  ])
    .option('--schema', "print the rulebook's JSON Schema instead")
    .option('--vocabulary', 'print the words that "events" rules may use instead')
    .option('--preset <NAME>', 'the preset to print')
    .action(async (id: string, { schema, vocabulary, preset }: RulesOptions) => {
      const world = await registry.load(id);
      let value: unknown = rulebookOf(world, preset).rules;
      if (vocabulary) value = world.vocabulary;
      if (schema) value = jsonSchemaOf(world);
      answer({ json: true }, value, () => []);
    });
}

function jsonSchemaOf(world: World): object {
  return toJsonSchema(world.schema, {
    // These are the checks that JSON Schema cannot state.
    ignoreActions: ['check'],
    overrideAction: ({ valibotAction, jsonSchema }) =>
      'metadata' in valibotAction
        ? { ...jsonSchema, ...(valibotAction.metadata as object) }
        : undefined,
  });
}
