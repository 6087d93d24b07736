import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PlannerHost } from '../worker/planner-host.ts';
import { EXAMPLES } from './examples.ts';
import { makeSheetLink, parseSheetLink, partOf } from './sheet.ts';

const host = new PlannerHost();
const solve = (sheet, mode = 'optimal') => host.solve(sheet, mode, 100, () => undefined);

test.each(EXAMPLES)('the example $title has a best plan, which checks', async ({ sheet }) => {
  const { words, plan } = await solve(sheet);
  expect(words).toContain('No plan is better');
  expect(host.read({ ...sheet, plan }).verdict).toMatch(/^Valid/);
});

test('what the examples say of their variants is true', async () => {
  const [pogo, jugs] = EXAMPLES.map(({ sheet }) => sheet);
  const variants = [
    { ...pogo, problem: pogo.problem.replace('(standing fir)', '') },
    { ...jugs, problem: jugs.problem.replace('7)', '8)').replace('5)', '4)') },
  ];
  for (const sheet of variants) expect((await solve(sheet, 'first')).words).toBe('No plan exists.');
});

test('any texts come back from their link, and a link that is cut off says so', () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(fc.record({ domain: text, problem: text, plan: text }), (sheet) => {
      const link = makeSheetLink(sheet, 'https://example.org/#planner');
      expect(parseSheetLink(link)).toEqual({ ...sheet });
      expect(() => parseSheetLink(link.slice(0, -3))).toThrow('cut off');
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ['; (define (problem x))\n( DEFINE ( Domain d))', 'domain'],
  ['(define(problem p) (:domain d))', 'problem'],
  ['0: (walk a b)', 'plan'],
])('%j is a %s', (text, part) => expect(partOf(text)).toBe(part));
