import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../engine/base/errors.ts';
import { Registry } from '../../engine/world/registry.ts';
import { CATALOG } from '../../sims/catalog.ts';
import { SandboxHost } from '../worker/sandbox-host.ts';
import { parseSetUp, SET_UP_KEYS, writeSetUp } from './set-up-link.ts';

const LINK =
  '#world=craft&preset=phase-2&agent=adaptive+no-retry&novelty=busy-traders,thief&onset=3&beside=baseline&seed=7';

test('a set-up is written as it is read', async () => {
  const { wishes, beside } = parseSetUp(LINK);
  expect(writeSetUp(await new SandboxHost(new Registry(CATALOG)).setUp(wishes), beside)).toBe(LINK);
});

test.each([
  ['trailing punctuation', `${LINK}).`],
  ['a closing quotation mark', `${LINK}%E2%80%9D`],
  ['wrapped lines', LINK.replace(/(.{20})/g, '$1%0D%0A ')],
  ['percent-encoding', `#${encodeURIComponent(LINK.slice(1))}`],
  ['HTML', LINK.replaceAll('&', '&amp;')],
  ['capitals and a tracker', `${LINK.toUpperCase()}&utm_source=chat`],
])('it survives %s', (_name, link) => expect(parseSetUp(link)).toEqual(parseSetUp(LINK)));

test.each([
  ['#world=birds&sead=7', 'the key "sead" is unknown. Did you mean "seed"?'],
  ['#seed=-1', 'seed must be a whole number from 0 to 4,294,967,295, not "-1"'],
  ['#version=2&colour=red', 'it is from a later version'],
])('%s is refused', (link, message) => expect(() => parseSetUp(link)).toThrow(message));

test('any text gives a set-up or an input error', () => {
  const piece = fc.oneof(
    fc.constantFrom(...SET_UP_KEYS, '=', '&', '%', '__proto__', '7'),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        expect(parseSetUp(`#${pieces.join('')}`).wishes.world).toBeTypeOf('string');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
