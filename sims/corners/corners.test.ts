import { describe, expect, test } from 'vitest';
import { whatElse, whyThisAction } from '../../engine/explain/answers.ts';
import { absorb, EMPTY_MIND } from '../../engine/explain/mind.ts';
import { mean } from '../../engine/metrics/statistics.ts';
import { rulebookOf } from '../../engine/rules/rulebook.ts';
import { Match } from '../../engine/world/match.ts';
import { noveltyIn, trialsIn } from '../testing/trials.ts';
import { corners } from './index.ts';
import { CHANGES } from './novelties/changes.ts';

const playTrial = trialsIn(corners);
const SWAP = '10-minus-10-to-minus-10-10';
const WAYS = { n: 'north', e: 'east', s: 'south', w: 'west' };

function walk(moves, rules = {}) {
  const match = new Match(corners, rulebookOf(corners, undefined, [noveltyIn(corners, rules)]), 1);
  for (const move of moves) match.act({ verb: 'move', direction: WAYS[move] });
  return match;
}

const responsesIn = (trial) =>
  trial.entries('hypothesis').flatMap(({ status, kind }) => (status === 'testing' ? kind : []));

describe('the grid', () => {
  test('a corner pays and sends to the other, and an edge blocks for nothing', () => {
    expect(walk('nnnnwwww').observe()).toMatchObject({ at: [7, 7], entered: [0, 0], reward: 10 });
    expect(walk('ssseee').observe()).toMatchObject({ at: [0, 0], total: -10 });
    expect(walk('nnnnnn').observe()).toMatchObject({ at: [4, 0], total: 0 });
  });

  test('the score runs from the worst possible reward to the best', () => {
    // In eight steps the prize can be reached once, and so can the penalty.
    const outcomeOf = (moves) => walk(moves, { limits: { steps: 8 } }).outcome;
    expect(outcomeOf('nnnnwwww')).toMatchObject({ won: true, score: 1 });
    expect(outcomeOf('nsnsnsns')).toMatchObject({ won: false, score: 0.5 });
    expect(outcomeOf('ssseeees')).toMatchObject({ won: false, score: 0 });
  });

  test('has the 22 changes, each a novelty', () => {
    expect(new Set(CHANGES.map(({ id }) => corners.novelties[id])).size).toBe(22);
  });

  test('the oracle earns the most that can be earned', async () => {
    const { scores } = await playTrial({ agent: 'oracle', novelty: SWAP, warmup: 0 });
    expect(scores[0]).toBeCloseTo(1, 2);
  });
});

describe.each([
  ['baseline', 'adaptive'],
  ['sarsa', 'sarsa-loop'],
  ['sweeping', 'sweeping-loop'],
])('%s, and %s with the loop', (plain, looped) => {
  test('learn alike, and report nothing, while the rules hold', async () => {
    for (const agent of [plain, looped]) {
      const { wins, reports } = await playTrial({ agent });
      expect([wins, reports]).toEqual([1, [false]]);
    }
  });

  test('only the loop reports a swap, and it starts over', async () => {
    const trial = await playTrial({ agent: looped, novelty: SWAP, games: 2 });
    expect(trial.reports).toEqual([true, true]);
    expect(trial.games[0].report.explanation).toContain('(0, 0) now pays -10');
    expect(responsesIn(trial)).toContain('start-over');
    expect(trial.games[1].outcome.won).toBe(true);
    expect((await playTrial({ agent: plain, novelty: SWAP })).reports).toEqual([false]);
  });
});

test('the loop speeds the recovery from a swap', async () => {
  const meanOf = async (agent) => {
    const scores = [];
    for (const seed of [1, 2])
      scores.push(...(await playTrial({ agent, seed, novelty: SWAP, games: 2 })).scores);
    return mean(scores);
  };
  expect(await meanOf('adaptive')).toBeGreaterThan((await meanOf('baseline')) + 0.05);
});

test.each([
  ['25-5-to-35-15', 'learn-faster'],
  ['10-minus-10-to-19-21', 'explore-more'],
  ['ice', 'learn-slower'],
])('after %s it keeps what it has learned, and its response is %s', async (novelty, response) => {
  const responses = responsesIn(await playTrial({ novelty }));
  expect(responses).toContain(response);
  expect(responses).not.toContain('start-over');
});

test('“what else?” is about the cell of the move, however far into a plan', async () => {
  const { journal } = await playTrial({ warmup: 1 });
  let [mind, deepest] = [EMPTY_MIND, 0];
  for (const entry of journal) {
    mind = absorb(mind, entry);
    if (entry.type !== 'expectation') continue;
    deepest = Math.max(deepest, entry.index);
    const [place] = whyThisAction(mind).places;
    expect(whatElse(mind).lines[1]).toContain(`At (${place.join(', ')})`);
  }
  expect(deepest).toBeGreaterThan(5);
});
