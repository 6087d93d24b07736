import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseKnowledge } from '../../engine/pug/read.ts';
import { rulebookOf } from '../../engine/rules/rulebook.ts';
import { survives } from '../../engine/testing/errors.ts';
import { damagedCopies } from '../../engine/testing/tasks.ts';
import { trialsIn } from '../testing/trials.ts';
import { KNOWLEDGE, SIGNATURE } from './bridge/percepts.ts';
import { rover } from './index.ts';
import { checkLevel, LEVEL_FORMAT } from './level.ts';
import { previewOf } from './preview.ts';

const { rules } = rulebookOf(rover, 'survey');
const FILE = {
  format: 'curveball-rover-level',
  version: 1,
  start: { at: [0, 0], heading: 0, fuel: 1, sensors: 1 },
  things: { T1: { kind: 'target', at: [3, 1] }, S1: { kind: 'sample', at: [2, -1] } },
};

function open(text) {
  const { level } = LEVEL_FORMAT.read(text);
  checkLevel(level, rules);
  return level;
}
const levelWith = (changes) => open(JSON.stringify({ ...FILE, ...changes }));

describe('a level file', () => {
  test('reads back as it was written', () => {
    const level = levelWith({ weights: { samples: 2 }, knowledge: KNOWLEDGE });
    expect(open(LEVEL_FORMAT.write({ level, preset: 'survey' }))).toEqual(level);
  });

  test('briefs the agent with its own knowledge', async () => {
    const knowledge = KNOWLEDGE.replace(':utility mission.sample', ':utility 0');
    const collects = async (level) => {
      const { session } = await trialsIn(rover)({ levels: [{ level, onset: 0 }] });
      return session.run.match.observe().things.find(({ id }) => id === 'S1').isDone;
    };
    expect(await collects(levelWith({}))).toBe(true);
    expect(await collects(levelWith({ knowledge }))).toBe(false);
  });

  test.each([
    [{ version: 2 }, /version 2/],
    [{ things: { T1: { kind: 'traget', at: [0, 0] } } }, /T1.*traget.*target/],
    [{ weights: { sampels: 1 } }, /weights.*sampels.*samples/],
    [{ knowledge: '\n(achievement a :wants ())' }, /knowledge.*line 2.*needs a :utility/],
  ])('with %j is refused', (changes, message) => {
    expect(() => levelWith(changes)).toThrow(message);
  });

  test('that is damaged is read or refused', () => {
    fc.assert(
      fc.property(damagedCopies(JSON.stringify(FILE, null, 1)), (text) =>
        survives(() => open(text)),
      ),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('knowledge', () => {
  const read = (text) => parseKnowledge(text, SIGNATURE);

  test('reads alike in capitals and with other line ends', () => {
    const text = '(special (low ?r)\n :of (rover ?r ^fuel ?f) :if ((< ?f 0.1)))';
    expect(read(text.toUpperCase().replaceAll('\n', '\r\n'))).toEqual(read(text));
  });

  test.each([
    ['(relaton (a ?r))', /line 1.*relaton.*relation/],
    ['(relation (a ?r) :if ((rovr ?r)))', /rovr.*rover/],
    ['(relation (a ?r) :if ((rover ?r ^feul ?f)))', /feul.*fuel/],
    ['(relation (a ?r) :if ((rover ?r) (> ?n 1)))', /\?n/],
    ['(relation (a ?r) :if ((rover ?r) (thing ?o)))', /must name \?o/],
    ['(norm a :avoids () :utility 1 :unless storm)', /earlier excuse.*storm/],
    ['(maintenance a :avoids () :wants () :utility 1)', /either :wants or :avoids/],
    ['(operator (go ?o) :if ((thing ?o)) :do (drive 1) :until ())', /drive.*2/],
    ['(limits :nodes 0)', /:nodes must be a number from 1 to 20,000/],
    [' '.repeat(50_001), /at most 50,000 characters/],
  ])('fault %# is named', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('that is damaged is refused, or can be planned with', () => {
    const level = levelWith({});
    fc.assert(
      fc.property(damagedCopies(KNOWLEDGE), (knowledge) =>
        survives(() => previewOf({ ...level, knowledge }, rules)),
      ),
      { seed: 1, numRuns: 200 },
    );
  });
});
