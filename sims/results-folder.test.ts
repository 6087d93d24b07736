import { execFile, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { BIN, curveball, curveballJson, scratch } from './testing/cli.ts';

const file = scratch(afterAll);
const read = (name) => readFileSync(file(name), 'utf8');
const summaryIn = (folder) => JSON.parse(read(`${folder}/summary.json`));
const SMALL = 'eval craft --games 2 --trials 2 --jobs 1 --no-oracle --no-baseline'.split(' ');
const evaluate = (out, ...args) => curveballJson(...SMALL, '--out', file(out), ...args);

/** A program that gives up each game, and reports from game `from` on. */
function clockWatcher(name, from) {
  const script = `let game;
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const message = JSON.parse(line);
      if (message.type === 'start') game = message.game;
      if (message.type === 'decide') console.log('{"verb": "give-up"}');
      if (message.type === 'end') console.log(JSON.stringify({ reported: game >= ${from} }));
    });`;
  return ['--agent-cmd', `"${process.execPath}" "${file(`${name}.cjs`, script)}"`];
}

describe('saved trials', () => {
  test('of an edited outside agent are set aside, and kept only under --resume', () => {
    const run = (from, ...args) =>
      evaluate('edited', '--novelty', 'fences', ...clockWatcher('edited', from), ...args);
    expect(run(1).overall.cdt).toBe(1);
    expect(run(9, '--resume').overall.cdt).toBe(1);
    expect(run(9, '--trials', 1).overall.cdt).toBe(0);
    expect(summaryIn('edited')).toMatchObject({ overall: { trials: 1, cdt: 0 }, missing: 0 });
    expect(curveballJson('report', file('edited/replaced/1')).overall).toMatchObject({
      trials: 2,
      cdt: 1,
    });
  });

  test('of an edited module are played again', () => {
    const run = (reported) => {
      const agent = `{ version: 1, create: () => ({ startGame() {}, observe() {},
        decide: () => ({ verb: 'give-up' }), endGame: () => ({ reported: ${reported} }) }) }`;
      const module = file('mine.mjs', `export const agents = { mine: ${agent} };`);
      return evaluate('module', '--module', module, '--agent', 'mine', '--novelty', 'none').overall
        .fp;
    };
    expect([run(true), run(false)]).toEqual([1, 0]);
  });

  test('of another build of a built-in agent are played again', () => {
    evaluate('older', '--novelty', 'none');
    for (const name of readdirSync(file('older/trials'))) {
      const result = JSON.parse(read(`older/trials/${name}`));
      const games = result.games.map((game) => ({ ...game, won: false }));
      file(
        `older/trials/${name}`,
        JSON.stringify({ ...result, games, agent: { id: 'adaptive', version: 1 } }),
      );
    }
    expect(evaluate('older', '--novelty', 'none').overall.winRate).toBe(1);
  });

  test('are all replaced under --fresh, those beyond the new battery too', () => {
    evaluate('fresh', '--novelty', 'gold', '--novelty', 'fences');
    evaluate('fresh', '--novelty', 'gold', '--trials', 1, '--fresh');
    expect(summaryIn('fresh').rows).toMatchObject([{ novelty: 'gold', trials: 1 }]);
  });

  test("of an outside agent's other shards stay, until a shard is started again", () => {
    const run = (from, shard) =>
      evaluate('shards', '--novelty', 'fences', ...clockWatcher('shards', from), '--shard', shard);
    run(1, '1/2');
    run(1, '2/2');
    expect(summaryIn('shards')).toMatchObject({ overall: { trials: 2, cdt: 1 }, missing: 0 });
    run(9, '1/2');
    expect(summaryIn('shards')).toMatchObject({
      overall: { trials: 1, cdt: 0 },
      missingShards: ['2/2'],
    });
  });
});

describe('one folder', () => {
  test('has reports on all that it holds, while a command prints its own trials', () => {
    evaluate('both', '--novelty', 'gold');
    const second = evaluate('both', '--novelty', 'fences', '--agent', 'baseline');
    expect(second.rows).toMatchObject([{ agent: 'baseline', novelty: 'fences' }]);
    expect(summaryIn('both').rows.map(({ novelty }) => novelty)).toEqual(['gold', 'fences']);
    for (const name of ['games.csv', 'report.html'])
      expect(read(`both/${name}`)).toMatch(/gold.*fences/s);
    expect(curveballJson('report', file('both'))).toEqual(summaryIn('both'));
  });

  test('takes only one of two batteries with different seeds that start at once', async () => {
    const start = (seed) =>
      promisify(execFile)(process.execPath, [
        BIN,
        ...SMALL,
        '--novelty',
        'gold',
        '--seed',
        seed,
        '--out',
        file('race'),
      ]);
    const ends = await Promise.allSettled([start('1'), start('2')]);
    expect(ends.flatMap(({ reason }) => reason ?? [])).toMatchObject([
      { code: 2, stderr: expect.stringContaining('cannot be merged: seed') },
    ]);
    expect(curveballJson('report', file('race'))).toEqual(summaryIn('race'));
  });

  test('names a missing shard, though another battery fills the count', () => {
    evaluate('gap', '--novelty', 'gold', '--novelty', 'bushes');
    evaluate('gap', '--novelty', 'fences', '--shard', '1/2');
    const { stdout, stderr } = curveball('report', file('gap'), '--json');
    expect(JSON.parse(stdout).missing).toBe(1);
    expect(stderr).toContain('Missing or unfinished: shard 2/2');
  });

  test('shows controls among the rows once trials without novelty are asked for', () => {
    evaluate('asked', '--novelty', 'gold');
    evaluate('asked', '--novelty', 'none');
    expect(summaryIn('asked').rows.map(({ novelty }) => novelty)).toEqual(['gold', 'none']);
  });
});

test('report refuses a trial that is there twice with other verdicts', () => {
  evaluate('said', '--novelty', 'fences', ...clockWatcher('twice', 1));
  evaluate('unsaid', '--novelty', 'fences', ...clockWatcher('twice', 9));
  expect(curveball('report', file('said'), file('unsaid'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the same actions but different verdicts'),
  });
});

test('an agent that reports by the clock has its false alarms beside its CDT', () => {
  const { stdout } = curveball(...SMALL, '--novelty', 'fences', ...clockWatcher('clock', 1));
  expect(stdout).toMatch(/CDT 100.0% .* false alarms in 100.0% .* of 2 control trials/);
});

test('each agent of a repeated --agent is evaluated, and a trial takes one', () => {
  const agents = [
    '--agent',
    'random',
    '--agent',
    'mine',
    '--agent',
    'baseline',
    ...clockWatcher('named', 1),
  ];
  const summary = curveballJson(...SMALL, '--novelty', 'gold', ...agents);
  expect(summary.agents.map(({ agent, cdt }) => [agent, cdt])).toEqual([
    ['baseline', 0],
    ['mine', 1],
    ['random', 0],
  ]);
  expect(curveball('trial', 'craft', ...agents)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('one agent'),
  });
});

test('games.csv has a byte-order mark where Excel needs one', () => {
  const novelty = {
    world: 'craft',
    title: 'Forêt',
    level: 'goals',
    rules: { goal: { item: 'log' } },
  };
  evaluate('accents', '--novelty', file('accents.json', JSON.stringify(novelty)));
  expect(read('accents/games.csv')).toMatch(/^\uFEFFworld,.*Forêt/s);
});

describe('--out', () => {
  test('of generate keeps a file that a person has edited', () => {
    const generate = () =>
      curveballJson('generate', 'craft', '--count', 2, '--out', file('ideas')).novelties;
    const [first] = generate();
    const original = readFileSync(first.file, 'utf8');
    writeFileSync(first.file, original.replace(/"title": "/, '$&Mine: '));
    generate();
    const [again] = generate();
    expect(readFileSync(first.file, 'utf8')).toContain('Mine: ');
    expect(readFileSync(again.file, 'utf8')).toBe(original);
    expect(readdirSync(file('ideas'))).toHaveLength(3);
  });

  mkdirSync(file('own'));
  const [level, novelty] = ['level.xml', 'novelty.json'].map((name) => {
    cpSync(`docs/samples/1/${name}`, file(`own/${name}`));
    return file(`own/${name}`);
  });
  symlinkSync(novelty, file('link.json'));
  symlinkSync(file('own'), file('linked-folder'));

  test.each([
    ['a level', ['level', level, '--out', level]],
    [
      'a level, through a linked folder',
      ['level', level, '--out', file('linked-folder/level.xml')],
    ],
    [
      'a novelty, through a link',
      ['trial', 'craft', '--novelty', file('link.json'), '--out', novelty],
    ],
    [
      'a novelty, as a link',
      ['talk', 'craft', '--say', 'help', '--novelty', novelty, '--out', file('link.json')],
    ],
    ['a folder of novelties', ['filter', 'craft', '--novelty', file('own'), '--out', file('own')]],
    [
      "an agent's script",
      ['trial', 'craft', ...clockWatcher('script', 1), '--out', file('script.cjs')],
    ],
  ])('never overwrites the input: %s', (_what, args) => {
    expect(curveball(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would overwrite it'),
    });
    for (const name of ['level.xml', 'novelty.json'])
      expect(read(`own/${name}`)).toBe(readFileSync(`docs/samples/1/${name}`, 'utf8'));
  });
});

test.skipIf(process.platform === 'win32').each([
  ['eval', [...SMALL, '--novelty', 'gold', '--out', file('piped')], 'piped/summary.json'],
  [
    'talk',
    ['talk', 'craft', '--say', 'help', '--say', '...', '--out', file('piped.json')],
    'piped.json',
  ],
])('%s writes its files when nobody reads its output', (_command, args, written) => {
  const script = '{ "$@" 2>&1; echo "status $?" >&3; } 3>&2 | true';
  const { stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, BIN, ...args], {
    encoding: 'utf8',
  });
  expect(stderr).toBe('status 0\n');
  expect(JSON.parse(read(written)).version).toBe(1);
});
