import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import {
  checkWorld,
  computeMetrics,
  loadWorld,
  register,
  runBattery,
  runTrial,
  validate,
} from './index.ts';
import { BIN, curveball, curveballJson, scratch } from './testing/cli.ts';

const file = scratch(afterAll);
const hasPython = spawnSync('python3', ['--version']).status === 0;

/** A program that gives up every game, except as `onMessage` says. It counts its games in `memory`. */
function program(name, onMessage) {
  const path = file(
    `${name}.cjs`,
    `let game, memory = 0;
    const say = (value) => console.log(JSON.stringify(value));
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const message = JSON.parse(line);
      if (message.type === 'hello') memory = message.memory ?? 0;
      if (message.type === 'start') game = message.game;
      ${onMessage}
      if (message.type === 'decide') say({ verb: 'give-up' });
      if (message.type === 'end') say({ reported: true, explanation: String(++memory), memory });
    });`,
  );
  return `"${process.execPath}" "${path}"`;
}

describe('an outside program', () => {
  test('hears the known rules and the announcement, and nothing of the novelty or the seed', () => {
    const log = file('heard.jsonl');
    const command = program(
      'spy',
      `require('node:fs').appendFileSync(${JSON.stringify(log)}, line + '\\n');`,
    );
    curveballJson(
      'trial',
      'craft',
      '--agent-cmd',
      command,
      '--novelty',
      'stubborn-trees',
      '--games',
      2,
      '--seed',
      987654321,
      '--announce',
    );
    const text = readFileSync(log, 'utf8');
    const heard = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(heard.map(({ type }) => type).join(' ')).toBe(
      'hello start decide result end start decide result end',
    );
    expect(heard[0]).toMatchObject({
      protocol: 1,
      world: 'craft',
      actions: { teleport: ['x', 'y'] },
    });
    expect(heard[0].rules).toEqual(curveballJson('rules', 'craft'));
    expect([heard[1].novel, heard[5].novel]).toEqual([false, true]);
    expect(text).not.toMatch(/stubborn|987654321/);
  });

  const inGameOne = (code) => `if (game === 1 && message.type === 'decide') { ${code}; return; }`;

  test.each([
    [
      'crashes',
      inGameOne('console.error("out of cheese"); process.exit(3)'),
      'exited with status 3 without answering: out of cheese',
      '2',
    ],
    ['hangs', inGameOne('for (;;);'), 'gave no answer within 4 s', '2'],
    [
      'prints prose',
      inGameOne('console.log("thinking...")'),
      'printed "thinking...", which is not JSON',
      '2',
    ],
    [
      'prints without end',
      inGameOne('process.stdout.write("x".repeat(17 << 20))'),
      'a line is longer than 16 MB',
      '2',
    ],
    [
      'names no verb',
      inGameOne('say({ verb: "fly" })'),
      'is not an action: there is no verb "fly"',
      '3',
    ],
    ['answers something else', inGameOne('say({ move: 1 })'), 'is an object with a "verb"', '3'],
    [
      'gives no verdict',
      'if (game === 1 && message.type === "end") return say({ novel: true });',
      'has no "reported"',
      '2',
    ],
    [
      'gives a bad argument',
      inGameOne('say({ verb: "teleport", x: 1.5, y: 2 })'),
      'x: must be a whole number',
      '3',
    ],
    [
      'gives a bad report',
      'if (game === 1 && message.type === "end") return say({ reported: true, probability: 7 });',
      'is not a report: probability: must be at most 1',
      '2',
    ],
  ])('that %s loses that game only, and keeps its memory', (name, code, message, remembered) => {
    const command = program(name.replaceAll(' ', '-'), code);
    const { status, stdout, stderr } = curveball(
      'trial',
      'craft',
      '--agent-cmd',
      command,
      '--agent-timeout',
      4,
      '--games',
      3,
      '--json',
    );
    const { games, link } = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(games.map(({ forfeit }) => forfeit)).toEqual([
      undefined,
      expect.stringContaining(message),
      undefined,
    ]);
    expect(stderr).toContain(message);
    expect(games[2].explanation).toBe(remembered);
    expect(curveballJson('replay', link).games).toEqual(games);
  });

  const strayAt = (type, line) => `if (game === 1 && message.type === '${type}') say(${line});`;

  test.each([
    ['a log line before an action', strayAt('decide', '{ log: 1 }')],
    ['a log line before a verdict', strayAt('result', '[1, 2]')],
    ['an action twice', strayAt('decide', '{ verb: "give-up" }')],
    ['a verdict at the start of a game', strayAt('start', '{ reported: false }')],
    [
      'keys of its own',
      'if (message.type === "decide") return say({ verb: "give-up", why: "?" });',
    ],
    [
      'keys of its own in a verdict',
      'if (message.type === "end") return say({ reported: true, explanation: String(++memory), mood: 1 });',
    ],
  ])('that prints %s loses nothing', (name, code) => {
    const command = program(name.replaceAll(' ', '-'), code);
    const { games } = curveballJson('trial', 'craft', '--agent-cmd', command, '--games', 3);
    expect(games.map(({ forfeit, explanation }) => forfeit ?? explanation)).toEqual([
      '1',
      '2',
      '3',
    ]);
  });

  test('that cannot start loses every game, and the battery still ends', () => {
    const { overall } = curveballJson(
      'eval',
      'craft',
      '--agent-cmd',
      'no-such-program-here',
      '--novelty',
      'none',
      '--trials',
      2,
      '--games',
      2,
    );
    expect(overall).toMatchObject({
      agent: 'command',
      forfeits: 4,
      winRate: 0,
      baselineWinRate: 1,
    });
  });

  test('that never started is tried again in the same folder', () => {
    const out = file('retried');
    const evaluate = (command) =>
      curveballJson(
        'eval',
        'craft',
        '--agent-cmd',
        command,
        ...`--novelty none --trials 1 --games 1 --out`.split(' '),
        out,
      ).overall;
    expect(evaluate('no-such-program-here').forfeits).toBe(1);
    expect(evaluate(program('mended', '')).forfeits).toBe(0);
  });
});

test('env answers a bad request with an error and goes on', () => {
  const input = [
    'nonsense',
    '{"type":"step"}',
    '{"type":"reset","seed":42}',
    '{"type":"reset"}',
    '{"type":"step","action":{"verb":"fly"}}',
    '{"type":"step","action":{"verb":"give-up"}}',
  ];
  const output = execFileSync(process.execPath, [BIN, 'env', 'craft'], {
    input: input.join('\r\n'),
    encoding: 'utf8',
  });
  const replies = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(replies.map(({ type }) => type)).toEqual([
    'hello',
    'error',
    'error',
    'error',
    'reset',
    'error',
    'step',
  ]);
  expect(replies.at(-1)).toMatchObject({ reward: 0, terminated: true, truncated: false });
});

describe('the examples in the docs', () => {
  test('agent.py wins normal games and reports fences', (context) => {
    context.skip(!hasPython, 'python3 is not on PATH');
    const command = 'python3 docs/examples/agent.py';
    const { rows } = curveballJson(
      'eval',
      'craft',
      '--agent-cmd',
      command,
      '--novelty',
      'fences',
      '--novelty',
      'none',
      '--trials',
      2,
      '--games',
      4,
    );
    expect(rows).toMatchObject([
      { novelty: 'fences', cdt: 1, delay: 1, winRate: 0, forfeits: 0 },
      { novelty: 'none', fp: 0, winRate: 1, forfeits: 0 },
    ]);
  });

  test('loop.py drives a trial, which replays', (context) => {
    context.skip(!hasPython, 'python3 is not on PATH');
    const lines = execFileSync('python3', ['docs/examples/loop.py', process.execPath, BIN], {
      encoding: 'utf8',
    })
      .trim()
      .split(/\r?\n/);
    expect(lines.slice(1, 3)).toEqual([
      'game 1: 5 logs, reported False',
      'game 2: 3 logs, reported True',
    ]);
    expect(curveballJson('replay', lines.at(-1)).games.map(({ reported }) => reported)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test('extension.js is evaluated in worker threads, and conforms', async () => {
    const { overall } = curveballJson(
      'eval',
      'track',
      '--module',
      'docs/examples/extension.js',
      '--agent',
      'counter',
      '--jobs',
      2,
    );
    expect(overall).toMatchObject({ trials: 10, cdt: 1, fp: 0, winRate: 1, oracleShare: null });
    await register(new URL('../docs/examples/extension.js', import.meta.url));
    expect(await checkWorld(await loadWorld('track'))).toEqual([]);
  });

  test('library.ts type-checks against the built package, and runs', () => {
    // Inside the package, so that its own name resolves.
    const folder = 'dist/example';
    mkdirSync(folder, { recursive: true });
    const flags =
      '--ignoreConfig --strict --module nodenext --target es2022 --rootDir docs/examples --outDir'.split(
        ' ',
      );
    const compiled = spawnSync(
      process.execPath,
      ['node_modules/@typescript/native/bin/tsc', ...flags, folder, 'docs/examples/library.ts'],
      { encoding: 'utf8' },
    );
    expect(compiled.stdout).toBe('');
    const env = { ...process.env, FORCE_COLOR: '0' };
    const output = execFileSync(process.execPath, [`${folder}/library.js`], {
      encoding: 'utf8',
      env,
    });
    rmSync(folder, { recursive: true });
    expect(output.trim().split('\n')).toEqual([
      '{ log: 1 }',
      '[ false, false, true, true ]',
      '{ cdt: 1, winRate: 0 }',
      "[ '(add)', '(add)' ]",
    ]);
  });
});

describe('the library', () => {
  const idle = { startGame() {}, observe() {}, endGame() {} };

  test.each([
    [
      'throws',
      () => {
        throw new Error('boom');
      },
      'the agent crashed: boom',
    ],
    [
      'never answers',
      () => new Promise(() => {}),
      expect.stringContaining('no answer within 0.05 s'),
    ],
  ])('an agent that %s loses the game', async (_name, decide, forfeit) => {
    const agent = { summary: '', version: 1, create: () => ({ ...idle, decide }) };
    const { games } = await runTrial(await loadWorld('craft'), {
      agent,
      games: 2,
      agentTimeout: 0.05,
    });
    expect(games).toMatchObject([
      { won: false, forfeit },
      { won: false, forfeit },
    ]);
  });

  test('a mistyped option and a relative module are refused', async () => {
    await expect(runTrial(await loadWorld('craft'), { novelties: ['fences'] })).rejects.toThrow(
      /no option "novelties".*"novelty"/,
    );
    await expect(register('./mine.js')).rejects.toThrow('give a whole URL');
  });

  test('novelties combine, under the preset that any of them needs', async () => {
    const options = { novelty: ['fences', 'busy-traders'], games: 1, onset: 0, agent: 'baseline' };
    const { scenario } = (await runTrial(await loadWorld('craft'), options)).recording;
    expect(scenario).toMatchObject({ preset: 'phase-2', novelties: [{}, {}] });
    expect(
      curveball('rules', 'craft', '--novelty', 'fences', '--novelty', 'busy-traders').status,
    ).toBe(0);
  });

  test("two agents of one's own are compared by name", async () => {
    const craft = await loadWorld('craft');
    const agent = {
      summary: '',
      version: 1,
      create: () => ({ ...idle, decide: () => ({ verb: 'give-up' }) }),
    };
    const options = {
      agent,
      novelties: ['none'],
      trials: 1,
      games: 1,
      oracle: false,
      baseline: false,
    };
    const results = await Promise.all(
      ['a', 'b'].map((name) => runBattery(craft, { ...options, name })),
    );
    expect(computeMetrics(results.flat()).agents).toMatchObject([
      { agent: 'a', baselineWinRate: null },
      { agent: 'b', baselineWinRate: null },
    ]);
  });

  test('a trial can be cancelled', async () => {
    const controller = new AbortController();
    const onJournal = () => controller.abort(new Error('enough'));
    await expect(
      runTrial(await loadWorld('craft'), { signal: controller.signal, onJournal }),
    ).rejects.toThrow('enough');
  });

  test('errors say which text is at fault', () => {
    expect(() => validate('(define (domain d))', '(define', [])).toThrow(
      'problem: line 1, column 1',
    );
  });
});
