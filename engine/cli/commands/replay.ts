import type { Command } from 'commander';
import { quote, within } from '../../base/errors.ts';
import { isJsonObject } from '../../base/json.ts';
import { parseJson } from '../../base/parse-json.ts';
import { isLink, parseLink } from '../../runs/link.ts';
import { parseRecording, type Recording } from '../../runs/recording.ts';
import { faultyBranch, replay } from '../../runs/replay.ts';
import { summarise } from '../../runs/run.ts';
import { parseResult, RESULT_FORMAT } from '../../trials/result.ts';
import { readFile } from '../files.ts';
import { gameTable } from '../game-table.ts';
import type { CliHost } from '../host.ts';
import { addCommand } from '../options.ts';
import { answer, EXIT, warn, type JsonOption } from '../output.ts';

export function addReplay(program: Command, { registry }: CliHost): void {
  const examples = ['replay run.json', 'replay "http://127.0.0.1:4173/#run=1...."'];
  addCommand(
    program,
    'replay <link-or-file>',
    'replay a recording and check its hashes',
    examples,
  ).action(async (source: string, options: JsonOption) => {
    const isGivenLink = isLink(source) || /^https?:\/\//i.test(source);
    const recording = isGivenLink ? parseLink(source) : readFile(source, parseEither);
    const world = await registry.load(recording.scenario.world, recording.scenario.domain);
    const place = isGivenLink ? 'the run in this link' : source;
    const { hash, firstMismatch, run } = within(place, () => replay(world, recording));
    const branch = within(place, () => faultyBranch(world, recording));
    const matches = firstMismatch === null && branch === undefined;
    const game = firstMismatch === null ? null : firstMismatch - recording.scenario.warmup;
    const differs = matches ? null : { game, branch: branch ?? null };
    const games = summarise(run.games);
    for (const warning of run.warnings) warn(warning);
    answer(options, { matches, hash, games, differs, warnings: [...run.warnings] }, () => [
      ...gameTable(games),
      '',
      matches
        ? `The replay matches the recording. Hash ${hash}`
        : `The replay differs from the recording, ${game === null ? `in the branch ${quote(branch ?? '')}` : `first in game ${game}`}.`,
    ]);
    if (!matches) process.exitCode = EXIT.no;
  });
}

/** A link too long for a command line can be saved in a file, and a trial's result holds one. */
function parseEither(text: string): Recording {
  if (!text.trimStart().startsWith('{') && isLink(text)) return parseLink(text);
  const json = parseJson(text);
  const isResult = isJsonObject(json) && json.format === RESULT_FORMAT;
  return isResult ? parseLink(parseResult(text).fragment) : parseRecording(text);
}
