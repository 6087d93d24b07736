import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agentOf } from '../../engine/agents/roster.ts';
import { Conversation } from '../../engine/dialog/conversation.ts';
import { makeLink, parseLink } from '../../engine/runs/link.ts';
import { replay } from '../../engine/runs/replay.ts';
import { makeScenario } from '../../engine/runs/scenario.ts';
import { craft } from './index.ts';
import { thingsIn } from './observation.ts';

function talkWith(agent = 'adaptive', novelty = undefined, preset = undefined) {
  const novelties = novelty ? [{ novelty: craft.novelties[novelty], onset: 0 }] : [];
  const journal = [];
  const conversation = new Conversation(
    craft,
    makeScenario(craft, { agent, novelties, preset }),
    agentOf(craft.agents, agent),
    {
      onJournal: (it) => journal.push(it),
    },
  );
  const { session } = conversation;
  const see = () => session.run.match.observe();
  return {
    session,
    say: async (line) => (await conversation.say(line)).join(' '),
    held: (item) => see().inventory[item] ?? 0,
    trees: () => thingsIn(see()).flatMap(({ kind, at }) => (kind === 'tree' ? [at] : [])),
    responses: () =>
      journal.flatMap((it) => (it.type === 'hypothesis' && it.status === 'testing' ? it.kind : [])),
  };
}

test.each(['make 4 sticks', 'Please craft FOUR sticks!'])('“%s” is carried out', async (line) => {
  const { say, held } = talkWith();
  expect(await say(line)).toMatch(/4 sticks.*Done/);
  expect(held('stick')).toBe(4);
});

test('the north tree is the northernmost', async () => {
  const { say, trees } = talkWith();
  await say('help');
  const [north, ...others] = trees().sort((a, b) => a[1] - b[1]);
  await say('break the north tree');
  expect(trees()).toEqual(expect.arrayContaining(others));
  expect(trees()).not.toContainEqual(north);
});

describe('an unknown word', () => {
  test('is typed from its place, asked about, and remembered in later games', async () => {
    const { say, held, session, responses } = talkWith();
    expect(await say('make 4 twigs')).toMatch(/“twigs” is something to carry\. Which is it/);
    expect(await say('a stick')).toContain('“twigs” means “stick”');
    expect([held('stick'), responses()]).toEqual([4, ['ask']]);
    expect(await say('whack the tree')).toContain('“whack” is something to do');
    await say('stop');
    expect(await say()).toContain('I have won');
    await say('make 8 twigs');
    expect([session.run.games.length, held('stick')]).toEqual([2, 8]);
  });

  test('that is nearly a known one is guessed, until it is denied', async () => {
    const { say, responses } = talkWith();
    expect(await say('make 4 stiks')).toContain('I take “stiks” to mean “stick”');
    expect(await say('no')).toContain('I do not know “stiks”');
    expect(responses()).toEqual(['guess-word', 'ask']);
  });
});

test.each(['no, break the north tree', 'no, I meant the north one'])(
  'after “%s” it picks another referent, and asks when none fits',
  async (line) => {
    const { say, trees, responses } = talkWith();
    const placeIn = (reply) => /\((\d+), (\d+)\)/.exec(reply).slice(1).map(Number);
    const first = placeIn(await say('break the tree'));
    const [north] = trees().sort((a, b) => a[1] - b[1]);
    expect(north).not.toEqual(first);
    expect(placeIn(await say(line))).toEqual(north);
    expect(responses()).toEqual(['other-referent']);
    expect(await say('break the tree at 0, 0')).toMatch(/no tree there\. Which tree do you mean\?/);
    const [left] = trees();
    expect(await say(left.join(', '))).toContain('Done');
    expect(trees()).not.toContainEqual(left);
  },
);

test.each([
  ['make 500 planks', /I cannot get 500 planks.*the most that I find a way to do/],
  ['make 0 sticks', /whole numbers from 1 to 1000/],
  ['break a stick', /needs a thing on the map/],
  ['break 2 trees', /one at a time/],
  ['make sticks and planks', /one order at a time/],
  ["don't break the tree", /my own goal/],
  ['what are you doing?', /only take orders.*“tap the nearest tree”\. Say/],
])('“%s” is refused with a reason, and nothing is done', async (line, reason) => {
  const { say, session } = talkWith();
  expect(await say(line)).toMatch(reason);
  expect(session.run.match.steps).toBe(0);
});

test('an order about a thing in an unseen room holds for it where it is found', async () => {
  const { say } = talkWith('adaptive', undefined, 'phase-2');
  expect(await say('open the iron safe')).toMatch(/^I will use the safe at \(\d+, \d+\)\. Done\.$/);
});

test('when it is stuck it asks, and tests a hint before it believes it', async () => {
  const { say, responses } = talkWith('adaptive+no-missing-precondition', 'need-axe');
  expect(await say()).toMatch(/\?/);
  expect(await say('hold the axe')).toMatch(/I will test this.*You were right/);
  expect(responses().at(-1)).toBe('take-hint');
  expect(await say()).toContain('I have won');
});

test('the exchange is in the recording, which replays', async () => {
  const { say, session } = talkWith();
  for (const line of ['make 4 twigs', 'stick', '<b>hello</b>']) await say(line);
  const recording = parseLink(makeLink(session.run.recording(1)));
  expect(recording.games[0].orders).toMatchObject([
    { text: 'make 4 twigs', reply: expect.stringContaining('Which is it') },
    { text: 'stick' },
    { text: '<b>hello</b>' },
  ]);
  expect(replay(craft, recording).matches).toBe(true);
});

test('a line that is too long is refused, and any other gets a reply', async () => {
  const { session } = talkWith();
  await session.startGame();
  await expect(session.tell('a'.repeat(201))).rejects.toThrow('at most 200 characters');
  const known =
    'no make break hold use tap the north other tree stick log table means is 4 -1 3,4 constructor stop';
  const word = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...known.split(' ')) },
    fc.string({ unit: 'binary', maxLength: 5 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 5 }), async (words) => {
      expect(await session.tell(words.join(' '))).toMatch(/[.?]”?$/);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(session.run.game.forfeit).toBeUndefined();
});
