import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashOf } from '../engine/base/hash.ts';
import { MAX_UNPACKED_BYTES } from '../engine/base/links.ts';
import { makeLink, parseLink } from '../engine/runs/link.ts';
import { parseRecording } from '../engine/runs/recording.ts';
import { replay } from '../engine/runs/replay.ts';
import { makeScenario } from '../engine/runs/scenario.ts';
import { Session } from '../engine/runs/session.ts';
import { survives } from '../engine/testing/errors.ts';
import { damagedCopies } from '../engine/testing/tasks.ts';
import { craft } from './craft/index.ts';
import { noveltyOf, playTrial } from './testing/craft.ts';

async function started() {
  const session = new Session(craft, makeScenario(craft), craft.agents.adaptive);
  await session.startGame();
  return session;
}

/** A finished game with a person's move and two injections, then an unfinished one. */
async function eventfulRun() {
  const session = await started();
  await session.step();
  await session.inject(craft.novelties['short-planks']);
  await session.stepByHand({ verb: 'turn', direction: 'west' });
  await session.inject(craft.novelties.fences);
  while (!session.run.match.outcome) await session.step();
  await session.startGame();
  await session.step();
  return session.recording();
}

const recording = await eventfulRun();
const link = makeLink(recording);

describe('an injection', () => {
  test('holds from the next action', async () => {
    const session = await started();
    expect(await session.inject(noveltyOf({ costs: { turn: 7 } }))).toBe(true);
    expect((await session.stepByHand({ verb: 'turn', direction: 'west' })).result.cost).toBe(7);
    expect(session.run.game.novel).toBe(true);
  });

  test('that touches how a game starts waits, whole, for the next game', async () => {
    const session = await started();
    const turn = async () =>
      (await session.stepByHand({ verb: 'turn', direction: 'west' })).result.cost;
    expect(await session.inject(noveltyOf({ costs: { turn: 7 }, inventory: { axe: 1 } }))).toBe(
      false,
    );
    expect(await turn()).toBe(24);
    await session.stepByHand({ verb: 'give-up' });
    await session.startGame();
    expect([await turn(), session.observation.inventory]).toEqual([7, { axe: 1 }]);
    expect(session.run.games.map(({ novel }) => novel)).toEqual([false, true]);
  });

  test('that does not fit changes nothing', async () => {
    const session = await started();
    const before = session.recording();
    await expect(session.inject(noveltyOf({ costs: { turn: -1 } }))).rejects.toThrow('costs.turn');
    expect(session.recording()).toEqual(before);
  });
});

test('every agent meets the same games', async () => {
  const lastMap = async (agent) => {
    const { session } = await playTrial({ agent, games: 2 });
    await session.startGame();
    return session.observation;
  };
  expect(await lastMap('random')).toEqual(await lastMap('adaptive'));
});

describe('replay', () => {
  test('rebuilds the recording from its actions alone', () => {
    const { matches, run } = replay({ ...craft, agents: {} }, parseLink(link));
    expect(matches).toBe(true);
    expect(run.recording(recording.agentVersion)).toEqual(recording);
  });

  test.each([
    ['a changed action', (it) => (it.games[1].actions[0] = 'turn north'), 1],
    ['a missing action', (it) => it.games[0].actions.pop(), 0],
    ['an action after the end', (it) => it.games[0].actions.push('break'), 0],
    ['a missing injection', (it) => it.games[0].injections.shift(), 0],
    ['another seed', (it) => it.scenario.seed++, 0],
  ])('finds %s', (_name, tamper, game) => {
    const copy = structuredClone(recording);
    tamper(copy);
    expect(replay(craft, copy)).toMatchObject({ matches: false, firstMismatch: game });
  });

  test('names an action that it cannot read', () => {
    const copy = structuredClone(recording);
    copy.games[1].actions[0] = 'brek';
    expect(() => replay(craft, copy)).toThrow(
      'game 2: action 1: there is no verb "brek". Did you mean "break"?',
    );
  });

  test('of a damaged recording ends in an answer or a refusal, never a crash', () => {
    const texts = damagedCopies(JSON.stringify(recording));
    fc.assert(
      fc.property(texts, (text) => survives(() => replay(craft, parseRecording(text)))),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe('a link', () => {
  test.each([
    ['wrapped', link.replace(/.{60}/g, '$&\r\n ')],
    ['percent-encoded', encodeURIComponent(link)],
    ['in a sentence', `<${link}>, see?`],
    ['as a bare fragment', link.slice(link.indexOf('#'))],
  ])('opens %s', (_name, text) => expect(parseLink(text)).toEqual(recording));

  test('that is cut off anywhere says so', () => {
    for (let end = link.indexOf('=') + 1; end < link.length; end++) {
      expect(() => parseLink(link.slice(0, end))).toThrow('cut off');
    }
  });

  test('that is garbled says so', () => {
    expect(() => parseLink(`${link.slice(0, -30)}${'A'.repeat(30)}`)).toThrow('damaged');
    const options = { seed: 1, numRuns: 300 };
    fc.assert(
      fc.property(damagedCopies(link), (text) =>
        survives(() => expect(parseLink(text)).toEqual(recording)),
      ),
      options,
    );
  });

  test('from a later version asks for an update', () => {
    expect(() => parseLink(link.replace('run=1.', 'run=2.'))).toThrow('Update Curveball');
    expect(() => parseLink(makeLink({ ...recording, version: 2 }))).toThrow('Update Curveball');
  });

  test('that unpacks past the limit is refused', () => {
    const data = deflateRawSync(Buffer.alloc(MAX_UNPACKED_BYTES + 1, ' ')).toString('base64url');
    const link = `#run=1.${data.length}.${hashOf(data).slice(0, 8)}.${data}`;
    expect(() => parseLink(link)).toThrow('more than 64 MB');
  });
});
