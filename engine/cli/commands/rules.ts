import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { wholeVocabulary } from '../../rules/common-terms.ts';
import { jsonSchemaOf, noveltyJsonSchemaOf } from '../../rules/json-schema.ts';
import { presetNeeded, rulebookOf } from '../../rules/rulebook.ts';
import type { Model } from '../../tsal/model.ts';
import { writeModel } from '../../tsal/write.ts';
import { argumentsOf } from '../../world/actions.ts';
import type { World } from '../../world/world.ts';
import type { CliHost } from '../host.ts';
import { addCommand, repeatable } from '../options.ts';
import { answer, type JsonOption } from '../output.ts';
import { combinedNovelties } from '../trial-options.ts';
import { PROBLEM_OPTION, readWorld, type ProblemOption } from '../world-option.ts';

interface RulesOptions extends ProblemOption, JsonOption {
  schema?: boolean;
  noveltySchema?: boolean;
  vocabulary?: boolean;
  tsal?: boolean;
  preset?: string;
  novelty?: string[];
}

export function addRules(program: Command, { registry }: CliHost): void {
  addCommand(program, 'rules <world>', 'print a rulebook as JSON', [
    'rules craft',
    'rules craft --schema',
    'rules domain.pddl --problem p01.pddl --novelty 007.json --tsal',
  ])
    .option('--schema', "print the rulebook's JSON Schema instead")
    .option('--novelty-schema', "print a novelty file's JSON Schema instead")
    .option('--vocabulary', 'print the words that "events" rules may use instead')
    .option('--tsal', 'print a planning domain and its problem as TSAL instead')
    .option('--preset <NAME>', 'the preset to print')
    .option('--novelty <ID|FILE>', 'apply a novelty first; repeatable', repeatable)
    .option(...PROBLEM_OPTION)
    .action(async (id: string, options: RulesOptions) => {
      const world = await readWorld(registry, id, options, false);
      const novelties = combinedNovelties(world, options);
      const { rules } = rulebookOf(world, options.preset ?? presetNeeded(novelties), novelties);
      if (options.tsal) {
        if (!world.withDomain)
          throw new InputError(`${world.id} is no planning domain, so it has no TSAL form`);
        const sources = writeModel(rules as unknown as Model);
        return answer(options, sources, () => [sources.domain, sources.problem]);
      }
      if (options.noveltySchema)
        return answer({ json: true }, noveltyJsonSchemaOf(world), () => []);
      const value = options.schema
        ? jsonSchemaOf(world)
        : options.vocabulary
          ? { actions: actionsOf(world), ...wholeVocabulary(world.vocabulary) }
          : rules;
      answer({ json: true }, value, () => []);
    });
}

/** Each verb, with the ways in which a rule reads its arguments. */
function actionsOf({ actions }: World): object {
  return Object.fromEntries(
    Object.entries(actions).map(([verb, { meaning }]) => {
      const words = argumentsOf(actions, 'word', [verb]).map((it) => `?${it}`);
      const numbers = argumentsOf(actions, 'number', [verb]).map((it) => `(arg ${it})`);
      return [verb, { arguments: [...words, ...numbers], meaning }];
    }),
  );
}
