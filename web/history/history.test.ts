import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRecording } from '../../engine/runs/recording.ts';
import { Registry } from '../../engine/world/registry.ts';
import { CATALOG } from '../../sims/catalog.ts';
import { FORGOTTEN } from '../worker/messages.ts';
import { SandboxHost } from '../worker/sandbox-host.ts';
import {
  branchOf,
  chapterAt,
  chapterToExtend,
  cut,
  ending,
  excerptOf,
  newId,
  partingOf,
  UNPLAYED,
  veiled,
} from './history.ts';
import { markersOf, spread } from './markers.ts';
import { historyOf, recordingOf } from './recordings.ts';
import { withNotes } from './thinking.ts';

const newHost = () => new SandboxHost(new Registry(CATALOG));
const host = newHost();

async function played(games, novelty = 'fences') {
  let history = historyOf(await host.setUp({ world: 'craft', novelties: [{ novelty, onset: 1 }] }));
  for (let game = 0; game < games; game++) {
    for (let chapter = { id: newId(), record: UNPLAYED }; !chapter.outcome;) {
      const { frame, thoughts } = await host.play(excerptOf(history, game, chapter), 0);
      chapter = {
        id: chapter.id,
        record: frame.record,
        novel: frame.novel,
        outcome: frame.outcome,
        ...withNotes(thoughts),
      };
      history = ending(history, game, chapter);
    }
  }
  return history;
}

async function branched(history, moment) {
  const chapter = chapterToExtend(history, moment);
  const { frame } = await host.play(excerptOf(history, moment.game, chapter), 0, { verb: 'wait' });
  return ending(
    history,
    moment.game,
    { id: chapter.id, record: frame.record, novel: frame.novel },
    'Waiting',
  );
}

const history = await played(3);

test('the markers tell the story in order', () => {
  const kinds = markersOf(history)
    .map(({ kind }) => kind)
    .filter((it) => it !== 'rejected');
  expect(kinds).toEqual(['injection', 'surprise', 'confirmed', 'report', 'recovery']);
  expect(markersOf(veiled(history))).toEqual([]);
});

test('branches, their names and the moment survive a recording', async () => {
  const fork = await branched(history, { game: 1, step: 3 });
  const text = JSON.stringify(recordingOf(fork, { game: 1, step: 2 }));
  const recording = parseRecording(text);
  expect(recording).toMatchObject({
    branch: 'Waiting',
    moment: { game: 1, step: 2 },
    branches: [{ name: 'Main line', shared: 1 }],
  });
  const opened = historyOf(history.setting, recording, await host.verify(recording));
  expect(JSON.stringify(recordingOf(opened, recording.moment))).toBe(text);
  expect(partingOf(branchOf(opened), opened.branches[1])).toEqual({ game: 1, step: 3 });
});

test('a branch that does not replay is named', async () => {
  const recording = recordingOf(await branched(history, { game: 1, step: 3 }), {
    game: 0,
    step: 0,
  });
  const [main] = recording.branches;
  const spoilt = (changes) => host.verify({ ...recording, branches: [{ ...main, ...changes }] });
  await expect(spoilt({ games: [{ ...main.games[0], actions: ['wait'] }] })).rejects.toThrow(
    'the branch "Main line": game 2 does not replay',
  );
  await expect(spoilt({ shared: 2 })).rejects.toThrow('begins after a game that is not over');
});

test('a new worker says what it lacks, and then thinks as the old one did', async () => {
  const other = newHost();
  expect(await other.recall(excerptOf(history, 2))).toBe(FORGOTTEN);
  for (const game of [0, 1, 2])
    expect(await other.recall(excerptOf(history, game))).toEqual({
      thoughts: chapterAt(history, game).thoughts,
      differsAt: undefined,
    });
});

test('other actions are planned: none beats the choice, and one that cannot be taken says why', async () => {
  const { id, record } = chapterAt(history, 0);
  const excerpt = excerptOf(history, 0, { id, record: cut(record, 0) });
  const rivals = await host.rivals(excerpt);
  const prospects = [];
  for (const index of rivals.keys()) prospects.push((await host.weigh(excerpt, index)).prospect);
  const [chosen, ...others] = prospects;
  expect(chosen).toMatchObject({ type: 'planned', steps: { length: 12 } });
  expect(others.find(({ type }) => type === 'planned').cost).toBeGreaterThan(chosen.cost);
  expect(prospects[rivals.findIndex(({ text }) => text === 'Craft 4 planks')]).toEqual({
    type: 'barred',
    lack: 'get 1 log',
  });
});

test('markers are kept apart and on the track, and stay put where there is room', () => {
  expect(spread([1, 5, 5, 9], 1, 10)).toEqual([1, 4.5, 5.5, 9]);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 100 }), { maxLength: 20 }), (places) => {
      const moved = spread(
        places.sort((a, b) => a - b),
        5,
        100,
      );
      expect(
        moved.every((it, index) => it >= (moved[index - 1] ?? -5) + 5 - 1e-9 && it <= 100 + 1e-9),
      ).toBe(true);
    }),
    { seed: 1 },
  );
});
