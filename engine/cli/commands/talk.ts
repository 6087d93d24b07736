import type { Command } from 'commander';
import { agentOf } from '../../agents/roster.ts';
import { decodeText } from '../../base/decode.ts';
import { InputError } from '../../base/errors.ts';
import { MAX_SEED } from '../../base/random.ts';
import { normaliseText } from '../../base/text.ts';
import { Conversation } from '../../dialog/conversation.ts';
import { makeLink } from '../../runs/link.ts';
import { hashOfGames } from '../../runs/recording.ts';
import { DEFAULT_AGENT, makeScenario } from '../../runs/scenario.ts';
import { checkOutput, protectInput, writeFile } from '../files.ts';
import type { CliHost } from '../host.ts';
import { addCommand, repeatable, single, wholeNumberOption } from '../options.ts';
import { answer, printable, warn, type JsonOption } from '../output.ts';
import { linesOf } from '../outside/lines.ts';
import { combinedNovelties } from '../trial-options.ts';

type TalkOptions = JsonOption & {
  agent?: string;
  seed: number;
  preset?: string;
  novelty?: string[];
  say?: string[];
  out?: string;
};

/** A line that says nothing, and lets the agent play on. */
const PLAY_ON = /^\s*(\.{3}|…)\s*$/;
const MAX_PIPED_MEGABYTES = 4;

/** Read whole, as a file is, since the encoding cannot be told from a part. */
async function pipedLines(): Promise<string[]> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_PIPED_MEGABYTES << 20)
      throw new InputError(`standard input is larger than ${MAX_PIPED_MEGABYTES} MB, the limit`);
    chunks.push(chunk);
  }
  return normaliseText(decodeText(Buffer.concat(chunks)))
    .split('\n')
    .filter((it) => it.trim());
}

export function addTalk(program: Command, { registry }: CliHost): void {
  addCommand(program, 'talk <world>', 'give the agent orders in words, a line at a time', [
    'talk craft',
    'talk craft --say "make 4 sticks" --say "break the north tree" --out run.json',
  ])
    .addHelpText(
      'after',
      '\nSay "help" for what it understands. A line of "..." lets it play on by itself.',
    )
    .option('--say <LINE>', 'a line; without any, they are read from standard input', repeatable)
    .option('--novelty <ID|FILE>', 'a novelty, which holds from the first game', repeatable)
    .option('--agent <ID>', `the agent (default: ${DEFAULT_AGENT})`, single)
    .option('--seed <N>', 'the seed', wholeNumberOption(0, MAX_SEED), 1)
    .option('--preset <NAME>', 'a variant of the default rules')
    .option('--out <FILE>', 'write the recording here')
    .action(async (id: string, options: TalkOptions) => {
      const world = await registry.load(id);
      const { agent = DEFAULT_AGENT, seed, preset } = options;
      const novelties = combinedNovelties(world, options).map((novelty) => ({ novelty, onset: 0 }));
      const scenario = makeScenario(world, { agent, seed, preset, novelties });
      if (!options.say) protectInput(process.stdin.fd);
      checkOutput(options.out);
      const conversation = new Conversation(world, scenario, agentOf(world.agents, agent));
      const exchange: { said: string | null; replies: string[] }[] = [];
      const isTyped = !options.say && process.stdin.isTTY;
      let lastRefusal = '';
      if (isTyped) warn('type an order, "help", or "..." to let it play on. Ctrl-D ends.');
      for await (const line of options.say ??
        (isTyped ? linesOf(process.stdin) : await pipedLines())) {
        const said = PLAY_ON.test(line) ? null : line.trim();
        try {
          const replies = await conversation.say(said ?? undefined);
          exchange.push({ said, replies });
          lastRefusal = '';
          if (!options.json)
            console.log(
              printable([...(isTyped ? [] : [`> ${said ?? '...'}`]), ...replies].join('\n')),
            );
        } catch (error) {
          // One bad line must not cost the talk so far.
          if (!(error instanceof InputError)) throw error;
          if (isTyped || error.message !== lastRefusal) warn((lastRefusal = error.message));
        }
      }
      const recording = conversation.session.recording();
      if (options.out !== undefined) writeFile(options.out, `${JSON.stringify(recording)}\n`);
      const link = makeLink(recording);
      answer(options, { exchange, hash: hashOfGames(recording.games), link }, () => [
        '',
        'Open this link to watch it:',
        link,
      ]);
    });
}
