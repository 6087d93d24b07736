import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { curveball, curveballJson, scratch } from './testing/cli.ts';

const file = scratch(afterAll);
const xml = (objects) =>
  `<?xml version="1.0" encoding="utf-16"?>\r\n<Level width ="2">\r\n<Score highScore ="0">\r\n<Birds><Bird type="BirdRed"/></Birds>\r\n<Slingshot x="-12" y="-2.5">\r\n<GameObjects>${objects}</GameObjects></Level>`;
const normal = file(
  'normal.xml',
  Buffer.from(`\ufeff${xml('<Pig type="BasicSmall" x="0" y="-3.3"/><Trigger/>')}`, 'utf16le'),
);
const novel = file('novel.xml', xml('<Pig type="PinkPig" x="0" y="-3.3"/>'));

test('level says what is in a file, and writes it out clean', () => {
  const counts = { birds: 1, pigs: 1, blocks: 0, tnt: 0, platforms: 0 };
  expect(curveballJson('level', normal, '--out', file('clean.xml'))).toMatchObject({
    ...counts,
    physics: 'sail-on',
    warnings: [expect.stringContaining('<Trigger>')],
  });
  expect(curveballJson('level', file('clean.xml'), '--physics', 'classic')).toMatchObject({
    ...counts,
    physics: 'classic',
    warnings: [],
  });
});

test('a trial plays one level up to the onset and another from it, scrambled or not, and replays', () => {
  for (const more of [[], ['--scramble', '--vary']]) {
    const { games, link, hash } = curveballJson(
      'trial',
      'birds',
      '--level',
      normal,
      '--novel-level',
      novel,
      '--onset',
      1,
      '--games',
      2,
      '--out',
      file('run.json'),
      ...more,
    );
    expect(games.map(({ novel, won, reported }) => [novel, won, reported])).toEqual([
      [false, true, false],
      [true, true, true],
    ]);
    expect(readFileSync(file('run.json'), 'utf8').includes('pink-small')).toBe(more.length === 0);
    expect(curveballJson('replay', link)).toMatchObject({ matches: true, hash });
  }
});

test.each([
  [
    ['level', file('bad.xml', xml('<Pig type="BasicSmall" x="?" y="0"/>'))],
    'bad.xml: line 6, column 14: <Pig> has x="?"',
  ],
  [['level', normal, '--physics', 'phyq'], 'Did you mean "phy-q"?'],
  [['trial', 'craft', '--level', normal], 'the world "craft" takes no level files'],
  [['trial', 'birds', '--level', normal, '--physics', 'classic', '--preset', 'phy-q'], 'disagree'],
])('%j is refused', (args, message) => {
  expect(curveball(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
