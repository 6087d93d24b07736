/** What a release made must open whole in every later one. Never edit a sample: add a folder for a new version. */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { parseNovelty } from '../engine/rules/novelty.ts';
import { rulebookOf } from '../engine/rules/rulebook.ts';
import { parseLink } from '../engine/runs/link.ts';
import { parseRecording } from '../engine/runs/recording.ts';
import { faultyBranch, replay } from '../engine/runs/replay.ts';
import { CATALOG } from '../sims/catalog.ts';
import * as library from '../sims/index.ts';
import { BIN, curveball, curveballJson, scratch } from '../sims/testing/cli.ts';
import { ANSWERS, TRIAL } from './class/papers.ts';
import { LESSON } from './learn/lesson.ts';
import { parseSheetLink } from './planner/sheet.ts';
import { parseSetUp } from './sandbox/set-up-link.ts';
import { PROJECT } from './studio/project.ts';

const { loadWorld, plan } = library;
const file = scratch(afterAll);

async function expectReplays(recording) {
  const world = await loadWorld(recording.scenario.world);
  expect([replay(world, recording).firstMismatch, faultyBranch(world, recording)]).toEqual([
    null,
    undefined,
  ]);
}

async function expectFits(id, level, preset) {
  const world = await loadWorld(id);
  expect(() => world.levels.check(level, rulebookOf(world, preset).rules)).not.toThrow();
}

/** Opened, and written again, a file has lost nothing. */
const expectWhole = (format) => (text) =>
  expect(JSON.parse(format.write(format.parse(text)))).toMatchObject(JSON.parse(text));

describe.each(readdirSync('docs/samples'))('the samples of version %s', (version) => {
  const pathOf = (name) => `docs/samples/${version}/${name}`;
  const read = (name) => readFileSync(pathOf(name), 'utf8');
  const linesOf = (name) => read(name).trim().split('\n');
  const messagesOf = (name, way) => linesOf(name).flatMap((it) => JSON.parse(it)[way] ?? []);
  const promised = JSON.parse(read('interface.json'));

  test.each(Object.keys(promised.worlds))(
    'the recording of %s replays to its hashes',
    async (id) => {
      await expectReplays(parseRecording(read(`recordings/${id}.json`)));
    },
  );

  test('each kind of link opens', async () => {
    const [run, task, lesson, studio, trial, answers, setUp] = linesOf('links.txt');
    expect(parseLink(run)).toEqual(parseRecording(read('recordings/craft.json')));
    const { domain, problem } = parseSheetLink(task);
    expect((await plan(domain, problem)).status).toBe('solved');
    expect(LESSON.parse(lesson)).toEqual(LESSON.parse(read('lesson.json')));
    expect(PROJECT.parse(studio).cards[0].novelty).toMatchObject({
      title: parseNovelty(read('novelty.json')).title,
    });
    expect(TRIAL.parse(trial).scenario).toEqual(parseLink(run).scenario);
    await expectReplays(ANSWERS.parse(answers).trials[0].recording);
    expect(parseSetUp(new URL(setUp).hash).wishes).toMatchObject({ world: 'birds', seed: 7 });
  });

  test('the novelty and the levels fit their worlds', async () => {
    const novelty = parseNovelty(read('novelty.json'));
    expect(rulebookOf(await loadWorld('craft'), undefined, [novelty]).rules).toMatchObject(
      novelty.rules,
    );
    for (const [id, name] of Object.entries({ birds: 'level.xml', rover: 'mission.json' })) {
      const { level } = (await (await loadWorld(id)).levels.loadFormat()).read(read(name));
      expect(level).toEqual(parseRecording(read(`recordings/${id}.json`)).scenario.levels[0].level);
    }
  });

  test.each(linesOf('saves.jsonl').map((it) => JSON.parse(it)))(
    'a saved $kind opens',
    async ({ kind, text }) => {
      const replays = () => expectReplays(parseRecording(text));
      await {
        run: replays,
        trial: replays,
        level: () => expectFits('birds', JSON.parse(text).level, JSON.parse(text).preset),
        mission: () => expectFits('rover', JSON.parse(text)),
        lesson: expectWhole(LESSON),
        progress: expectWhole(ANSWERS),
        answers: expectWhole(ANSWERS),
        studio: expectWhole(PROJECT),
        novelty: () => expect(parseNovelty(text)).toEqual(JSON.parse(text)),
      }[kind](text);
    },
  );

  test('the results can be reported', () => {
    expect(curveballJson('report', pathOf('results')).overall).toMatchObject({
      trials: 1,
      cdt: 1,
      winRate: 1,
    });
  });

  test('both ways of the protocol give at least what they gave', () => {
    const conditions = ['corners', '--preset', 'short', '--warmup', '0'];
    const asLines = (messages) => messages.map((it) => `${JSON.stringify(it)}\n`).join('');
    const parsed = (text) =>
      text
        .trim()
        .split('\n')
        .map((it) => JSON.parse(it));
    const input = asLines(messagesOf('env-protocol.jsonl', 'to'));
    const { stdout } = spawnSync(process.execPath, [BIN, 'env', ...conditions], {
      input,
      encoding: 'utf8',
    });
    expect(parsed(stdout)).toMatchObject(messagesOf('env-protocol.jsonl', 'from'));

    const parrot = `
      const answers = ${JSON.stringify(messagesOf('agent-protocol.jsonl', 'to'))};
      require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
        require('node:fs').appendFileSync(${JSON.stringify(file('heard'))}, line + '\\n');
        if (['decide', 'end'].includes(JSON.parse(line).type)) console.log(JSON.stringify(answers.shift()));
      });`;
    const command = `"${process.execPath}" "${file('parrot.cjs', parrot)}"`;
    const { games } = curveballJson('trial', ...conditions, '--games', 1, '--agent-cmd', command);
    expect(games).toMatchObject([{ reported: true, probability: 0.5, steps: 2 }]);
    expect(parsed(readFileSync(file('heard'), 'utf8'))).toMatchObject(
      messagesOf('agent-protocol.jsonl', 'from'),
    );
  });

  test('every export, command, flag and id is still there', async () => {
    const including = (names) => expect.arrayContaining(names.split(' ').filter(Boolean));
    expect(Object.keys(library)).toEqual(including(promised.exports));
    for (const [command, flags] of Object.entries(promised.commands)) {
      const { stdout } = curveball(command, '--help');
      expect(stdout.match(/--[a-z-]+/g), command).toEqual(including(flags));
      expect(stdout, command).toContain(`Examples:\n  curveball ${command}`);
    }
    for (const [id, lists] of Object.entries(promised.worlds)) {
      const world = await CATALOG[id]();
      for (const [key, names] of Object.entries(lists))
        expect(Object.keys(world[key])).toEqual(including(names));
    }
  });
});
