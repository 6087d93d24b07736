import type { Command } from 'commander';
import type { JournalEntry } from '../../agents/journal.ts';
import { agentOf } from '../../agents/roster.ts';
import { createPace } from '../../base/pace.ts';
import { storyOf } from '../../explain/story.ts';
import { namesIn } from '../../rules/names.ts';
import { traceLines, traceOf } from '../../runs/trace.ts';
import { makeConditions, playTrial, trialScenario } from '../../trials/protocol.ts';
import { trialOf } from '../../trials/trial.ts';
import { levelFilesOf } from '../../world/level-files.ts';
import { addAgentOptions, chosenPlayer, type AgentOptions } from '../agent-options.ts';
import { checkOutput, writeFile } from '../files.ts';
import { gameTable } from '../game-table.ts';
import type { CliHost } from '../host.ts';
import { onInterrupt } from '../interrupts.ts';
import { physicsOption, presetOf, readLevels, type LevelOptions } from '../level-options.ts';
import { addCommand, repeatable, single } from '../options.ts';
import { answer, warn, type JsonOption } from '../output.ts';
import { withCommand } from '../outside/command-agent.ts';
import { killPrograms } from '../outside/program.ts';
import { addConditionOptions, combinedNovelties, type ConditionOptions } from '../trial-options.ts';
import { readWorld } from '../world-option.ts';

type TrialOptions = JsonOption &
  AgentOptions &
  ConditionOptions &
  LevelOptions & { out?: string; explain?: boolean; trace?: boolean };

export function addTrial(program: Command, { registry }: CliHost): void {
  const command = addCommand(program, 'trial <world>', 'play one trial', [
    'trial craft --novelty fences --games 6',
    'trial domain.pddl --problem p01.pddl --games 3',
    'trial birds --level normal.xml --novel-level fan.xml --onset 3 --games 7 --vary',
    'trial craft --novelty axe.json --agent-cmd "python3 agent.py" --out run.json',
  ])
    .option('--novelty <ID|FILE>', 'a novelty; several are combined (default: none)', repeatable)
    .option('--level <FILE>', 'play this level in every game, or up to the onset', single)
    .option('--novel-level <FILE>', 'play this level from the onset on', single)
    .option('--vary', 'play a seeded variant of the level in each game')
    .addOption(physicsOption())
    .option('--explain', "print the agent's own account of what it did, and why")
    .option('--trace', 'print each step, with the rules that fired and what they changed')
    .option('--out <FILE>', 'write the recording here');
  addConditionOptions(addAgentOptions(command)).action(
    async (id: string, options: TrialOptions) => {
      const listed = await readWorld(registry, id, options);
      const player = chosenPlayer(listed, options);
      const world = withCommand(listed, player);
      const agent = agentOf(world.agents, player.agent);
      const conditions = makeConditions({ ...options, preset: presetOf(options) }, world);
      const levels = await readLevels(world, options);
      const preset = conditions.preset ?? (levels.novelLevel ?? levels.level)?.preset;
      const named = [levels.level, levels.novelLevel].flatMap((it) =>
        it ? [...namesIn(levelFilesOf(world).schema, it.level)] : [],
      );
      const scenario = trialScenario(
        world,
        player.agent,
        combinedNovelties(world, { ...options, preset }, named),
        conditions,
        levels,
      );
      checkOutput(options.out);
      onInterrupt(killPrograms);
      const journal: JournalEntry[] = [];
      const run = await playTrial(world, scenario, agent, conditions.games, {
        timeLimit: player.timeLimit,
        pace: createPace(),
        onJournal: options.explain ? (entry) => journal.push(entry) : undefined,
      });
      const { recording, ...trial } = trialOf(run, agent.version);
      for (const warning of trial.warnings) warn(warning);
      if (options.out !== undefined) writeFile(options.out, `${JSON.stringify(recording)}\n`);
      const story = options.explain ? storyOf(journal) : undefined;
      const trace = options.trace ? traceOf(world, recording) : undefined;
      answer(options, { ...trial, ...(story && { story }), ...(trace && { trace }) }, () => [
        ...(trace ? [...traceLines(trace), ''] : []),
        ...(story ? [...story, ''] : []),
        ...gameTable(trial.games),
        '',
        `Hash ${trial.hash}`,
        'Open this link to watch the trial:',
        trial.link,
      ]);
    },
  );
}
