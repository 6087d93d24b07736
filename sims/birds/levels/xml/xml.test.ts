import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../../engine/base/decode.ts';
import { rulebookOf } from '../../../../engine/rules/rulebook.ts';
import { survives } from '../../../../engine/testing/errors.ts';
import { needSharedData, sharedPath } from '../../../../engine/testing/shared-data.ts';
import { birds } from '../../index.ts';
import { profileRules } from '../../profiles.ts';
import { makeLevel } from '../index.ts';
import { readLevel } from './read.ts';
import { writeLevel } from './write.ts';

const PIG = '<Pig type="BasicSmall" x="2" y="-3.2"/>';
const file = (objects = PIG, head = '') =>
  `<?xml version="1.0" encoding="utf-16"?>\n<Level width="2">\n${head}<Birds><Bird type="BirdBlue"/></Birds>\n<Slingshot x="-8" y="-2.5"/>\n<GameObjects>\n${objects}\n</GameObjects>\n</Level>`;
const CLEAN = file(
  `${PIG}\n<Block type="RectFat" material="ice" x="0.5" y="-3" rotation="90"/>\n<Platform type="Platform" x="4" y="0" scaleX="2" scaleY="1"/>\n<TNT type="" x="6" y="-3"/>`,
);
const rounded = (value) =>
  JSON.parse(
    JSON.stringify(value, (_key, it) => (typeof it === 'number' ? Number(it.toFixed(6)) : it)),
  );
const sorted = (level) =>
  rounded({ ...level, pieces: level.pieces.toSorted((a, b) => a.x - b.x || a.y - b.y) });

test('a level is read, with its pieces in the order in which the game makes them', () => {
  const { level, counts, warnings, novelty } = readLevel(CLEAN);
  expect(level).toEqual({
    version: 1,
    halfWidth: 17.5,
    sling: [-8.15, -1.7],
    birds: ['blue'],
    pieces: [
      { kind: 'small', x: 2, y: -3.2, angle: 0 },
      { kind: 'ice', shape: 'rect-fat', x: 0.5, y: -3, angle: 90 },
      { kind: 'platform', size: [1.28, 0.64], x: 4, y: 0, angle: 0 },
      { kind: 'tnt', shape: 'crate', x: 6, y: -3, angle: 0 },
    ],
  });
  expect([counts, warnings, novelty]).toEqual([
    { birds: 1, pigs: 1, blocks: 1, tnt: 1, platforms: 1 },
    [],
    undefined,
  ]);
});

test.each([
  ['unclosed elements', (it) => it.replace('y="-2.5"/>', 'y="-2.5">')],
  ['birds that are never closed', (it) => it.replace('</Birds>', '')],
  ['a space before the equals sign', (it) => it.replaceAll('="', ' ="')],
  ['tabs, blank lines and CRLF', (it) => it.replaceAll(' ', ' \t').replaceAll('\n', ' \r\n\r\n')],
  ['a comment before the root', (it) => it.replace('<Level', '<!-- <Pig x="1"> -->\n<Level')],
  ['exponents and long decimals', (it) => it.replace('x="0.5"', 'x="5.0000000000000000E-01"')],
  ['a negative scale', (it) => it.replace('scaleX="2"', 'scaleX="-2"')],
  ['scaleX without scaleY', (it) => it.replace(' scaleY="1"', '')],
  ['decimal commas', (it) => it.replace(/(\d)\.(\d)/g, '$1,$2')],
  ['another case', (it) => it.toUpperCase()],
  ['single quotes', (it) => it.replaceAll('"', "'")],
])('%s make no difference', (_quirk, spoil) => {
  const { level, warnings } = readLevel(spoil(CLEAN));
  expect([level, warnings]).toEqual([readLevel(CLEAN).level, []]);
});

test('the old format gets red birds and a slingshot', () => {
  const { level, preset } = readLevel(
    `<Level><BirdsAmount> 3 </BirdsAmount><GameObjects>${PIG}</GameObjects></Level>`,
  );
  expect([level.birds, level.sling, level.halfWidth, preset]).toEqual([
    ['red', 'red', 'red'],
    [-5.15, -1.7],
    8.75,
    'classic',
  ]);
});

test.each([
  [
    '<Trigger x="1"/><Trigger/>',
    'line 6 and 1 other place: the element <Trigger> is unknown, and is left out',
  ],
  [
    '<Block type="novel_object_3" material="wood" x="1" y="1"/>',
    'line 6: the block type "novel_object_3" is defined in a Unity bundle, which cannot be read; a small square is assumed',
  ],
  [
    '<Block type="Circle" material="wod" x="1" y="1"/>',
    'line 6: the block material "wod" is unknown; wood is assumed. Did you mean "wood"?',
  ],
  [
    '<Block type="constructor" material="ice" x="1" y="1"/>',
    'line 6: the block type "constructor" is unknown',
  ],
])('%s loads with a warning', (element, warning) => {
  expect(readLevel(file(element + PIG)).warnings).toEqual([expect.stringContaining(warning)]);
});

test('a level with no pig loads and says so', () => {
  expect(readLevel(file('')).warnings).toEqual(['it has no pig, so any action wins it']);
});

test.each([
  ['', 'not a Science Birds level'],
  ['<html></html>', 'line 1, column 1: <html> is the first element'],
  [
    file('<Pig type="BasicSmall" x="two" y="1"/>'),
    'line 6, column 1: <Pig> has x="two", which is not a number',
  ],
  [file('<Pig type="BasicSmall" x="1"/>'), '<Pig> has no y'],
  [file('<Pig type="BasicSmall" x="1e99" y="1"/>'), 'beyond the limit of 1000'],
  [CLEAN.slice(0, CLEAN.indexOf('<TNT') + 9), 'the file is cut off'],
  [file(PIG.repeat(2000)), 'beyond the limit of 1999 objects'],
  ['<Level><BirdsAmount>1000000000</BirdsAmount></Level>', 'beyond the limit of 50 birds'],
  [`<Level>${'<a>'.repeat(20_000)}</Level>`, 'beyond the limit of 10000 elements'],
])('bad file %# is refused', (text, message) => {
  expect(() => readLevel(text)).toThrow(message);
});

describe('with the camera that Phy-Q and NovPhy share', () => {
  const CAMERA = '<Camera x="0" y="-1" minWidth="25" maxWidth="35"/>';
  const withPig = (type, y, preset) =>
    readLevel(file(`<Pig type="${type}" x="2" y="${y}"/>`, CAMERA), { preset });

  test.each([
    ['BasicSmall', -3.266, 'phy-q', 'small'],
    ['BasicSmall', -3.279, 'sail-on', 'small'],
    ['BasicBig', -3.007, 'phy-q', 'big'],
    ['BasicBig', -3, 'sail-on', 'three-hit'],
  ])('a %s that rests at %d tells the physics', (type, y, preset, kind) => {
    expect(withPig(type, y)).toMatchObject({ preset, level: { pieces: [{ kind }] } });
  });

  test('a level in which nothing rests needs its physics named', () => {
    expect(() => withPig('BasicBig', 0)).toThrow('give --physics phy-q or --physics sail-on');
    expect(withPig('BasicBig', 0, 'sail-on').level.pieces[0].kind).toBe('three-hit');
  });
});

test('a level is written with a score, and with the camera that it came with', () => {
  const read = readLevel(file(PIG, '<Camera x="0" y="2,5" minWidth="20" maxWidth="30">'));
  expect(writeLevel(read.level, read)).toMatch(
    /<Camera x="0" y="2.5" minWidth="20" maxWidth="30" \/>\s*<Score highScore="0" \/>\s*<Birds>/,
  );
});

describe("NovPhy's elements", () => {
  const withElement = (type) =>
    readLevel(
      file(
        `<Novelty type="${type}" x="0" y="1" scaleX="7" scaleY="10"/><Pig type="BasicBig" x="3" y="-3"/>`,
      ),
    );

  test('the ordinary updraught and the three-hit pig are normal', () => {
    const { level, novelty, preset } = withElement('NonNovelAirTurbulence');
    expect([level.pieces.map(({ kind }) => kind), novelty, preset]).toEqual([
      ['three-hit', 'updraught'],
      undefined,
      'sail-on',
    ]);
  });

  test.each([
    'NovelAirTurbulence',
    'InverseAirTurbulence',
    'PinkCircle',
    'PinkRectFat',
    'Fan',
    'Magnet',
    'InverseGravity',
    'Storm',
  ])('%s is a patch that fits its level, and is written back', (type) => {
    const read = withElement(type);
    birds.levels.check(read.level, rulebookOf(birds, read.preset, [read.novelty]).rules);
    expect(writeLevel(read.level, read)).toContain(`type="${type}"`);
  });
});

test.each(['phy-q', 'sail-on', 'classic'])(
  'a level written for %s physics reads back the same',
  (preset) => {
    const level = makeLevel(profileRules(preset), 3);
    const read = readLevel(writeLevel(level, { preset }));
    expect([sorted(read.level), read.preset]).toEqual([sorted(level), preset]);
  },
);

test('any damage to a file is read or refused properly', () => {
  const place = fc.nat(CLEAN.length);
  const junk = fc.oneof(
    fc.string({ maxLength: 6 }),
    fc.constantFrom('<', '>', '"', '<!--', '&#x0;', '1e400', '<Level>', '<![CDATA['),
  );
  const isSound = (text) =>
    survives(() => birds.levels.check(readLevel(text).level, profileRules('phy-q')));
  fc.assert(
    fc.property(place, fc.nat(12), junk, (at, cut, text) =>
      isSound(CLEAN.slice(0, at) + text + CLEAN.slice(at + cut)),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test.for([['phy-q', 'phy-q'], ['novphy', 'sail-on'], ['science-birds']])(
  'every public level in %s opens, and survives being written',
  ([folder, physics], context) => {
    needSharedData(context);
    for (const name of readdirSync(sharedPath('birds', folder)).filter((it) =>
      it.endsWith('.xml'),
    )) {
      const read = readLevel(decodeText(readFileSync(sharedPath('birds', folder, name))));
      birds.levels.check(
        read.level,
        rulebookOf(birds, read.preset, read.novelty && [read.novelty]).rules,
      );
      if (physics) expect([name, read.preset, read.warnings]).toEqual([name, physics, []]);
      const again = readLevel(writeLevel(read.level, read));
      expect([name, sorted(again.level), again.preset, again.novelty]).toEqual([
        name,
        sorted(read.level),
        read.preset,
        read.novelty,
      ]);
    }
  },
);
