import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { MAX_SEED } from '../../base/random.ts';
import { lookUp } from '../../base/suggest.ts';
import type { Novelty } from '../../rules/novelty.ts';
import { makeLink } from '../../runs/link.ts';
import { hashOfGames, MAX_GAMES } from '../../runs/recording.ts';
import { summarise } from '../../runs/run.ts';
import { DEFAULT_AGENT, makeScenario } from '../../runs/scenario.ts';
import { Session } from '../../runs/session.ts';
import { loadWorld } from '../../world/catalog.ts';
import { writeFile } from '../files.ts';
import { gameTable } from '../game-table.ts';
import type { CliHost } from '../host.ts';
import { readNovelty } from '../novelty-option.ts';
import { addCommand, repeatable, wholeNumberOption } from '../options.ts';
import { answer, warn, type JsonOption } from '../output.ts';

interface TrialOptions extends JsonOption {
  agent: string;
  novelty?: string[];
  seed: number;
  games: number;
  onset?: number;
  preset?: string;
  out?: string;
}

export function addTrial(program: Command, { catalog }: CliHost): void {
  addCommand(program, 'trial <world>', 'play one trial', ['trial craft --novelty fences --games 6'])
    .option('--agent <ID>', 'the agent', DEFAULT_AGENT)
    .option('--novelty <ID|FILE>', 'a novelty; several are combined', repeatable)
    .option('--seed <N>', 'the seed', wholeNumberOption(0, MAX_SEED), 1)
    .option('--games <N>', 'games in the trial', wholeNumberOption(1, MAX_GAMES), 20)
    .option('--onset <N>', 'index of the first novel game', wholeNumberOption(0, MAX_GAMES))
    .option('--preset <NAME>', 'a variant of the default rules')
    .option('--out <FILE>', 'write the recording here')
    .action(async (id: string, options: TrialOptions) => {
      const world = await loadWorld(catalog, id);
      const { agent, seed, preset } = options;
      const novelties: Novelty[] = [];
      for (const it of options.novelty ?? [])
        novelties.push(readNovelty(world, it, preset, novelties));
      const onset = options.onset ?? Math.ceil(options.games / 3);
      if (onset >= options.games && novelties.length > 0)
        throw new InputError('--onset must be below --games');
      const scenario = makeScenario(world, {
        agent,
        seed,
        preset,
        novelties: novelties.map((novelty) => ({ novelty, onset })),
      });
      const session = new Session(world, scenario, lookUp(world.agents, agent, 'agent'));
      for (let game = 0; game < options.games; game++) await session.playGame();
      const recording = session.recording();
      if (options.out) writeFile(options.out, `${JSON.stringify(recording)}\n`);
      for (const warning of session.run.warnings) warn(warning);
      const [hash, link, games] = [
        hashOfGames(recording.games),
        makeLink(recording),
        summarise(session.run.games),
      ];
      const result = {
        world: world.id,
        agent,
        seed,
        onset: novelties.length > 0 ? onset : null,
        hash,
        link,
        games,
      };
      answer(options, result, () => [...gameTable(games), '', `Hash ${hash}`, link]);
    });
}
