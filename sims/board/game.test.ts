import { describe, expect, test } from 'vitest';
import { rulebookOf } from '../../engine/rules/rulebook.ts';
import { Match } from '../../engine/world/match.ts';
import { noveltyIn } from '../testing/trials.ts';
import { Autoplay } from './autoplay.ts';
import { board } from './index.ts';
import { apply } from './phases.ts';
import { background } from './policy.ts';

const rulebookWith = (patch = {}) => rulebookOf(board, undefined, [noveltyIn(board, patch)]);
const [EEL, BAIT, FERRY, NET, WINDMILL] = [1, 3, 5, 6, 12];

/** It is the first player's turn. `deeds` lists the squares of each seat. */
function tableWith({ deeds = [], novelty, cash = [], at = 0 } = {}) {
  const autoplay = new Autoplay(rulebookWith(board.novelties[novelty]?.rules), 0, background);
  const { table } = autoplay;
  autoplay.start(table.save(), 1);
  deeds.forEach((squares, seat) =>
    squares.forEach((it) => table.convey(table.lots[it], table.player(seat))),
  );
  cash.forEach((sum, seat) => (table.player(seat).cash = sum));
  table.current.at = at;
  const play = (verb, more) => apply(table, { verb, ...more });
  const roll = (...dice) => (play('pass'), play('roll', { dice }));
  return { table, play, roll, now: () => table.save() };
}

describe('rent', () => {
  test.each([
    ['of a street', [BAIT], [1, 2], 4],
    ['of a whole set', [EEL, BAIT], [1, 2], 8],
    ['of two ferries', [FERRY, 15], [2, 3], 50],
    ['of works', [WINDMILL], [6, 6], 48],
  ])('%s', (_name, deeds, dice, rent) => {
    const { roll, now } = tableWith({ deeds: [[], deeds] });
    roll(...dice);
    expect(now().cash.slice(0, 2)).toEqual([1500 - rent, 1500 + rent]);
  });

  test('is paid into debt, and a bankrupt gives all back to the bank', () => {
    const { roll, play, now } = tableWith({ deeds: [[NET], [FERRY]], cash: [5] });
    roll(2, 3);
    expect(now()).toMatchObject({ phase: 'debt', cash: [-20, 1525, 1500, 1500] });
    play('pass');
    expect([now().bankrupt[0], now().owners[NET], now().current]).toEqual([true, -1, 1]);
  });
});

test('a deed that is declined goes to the last bidder', () => {
  const { roll, play, now } = tableWith();
  roll(1, 2);
  play('pass');
  expect(now()).toMatchObject({ phase: 'bid', actor: 1 });
  play('bid', { amount: 20 });
  expect(play('bid', { amount: 20 })).toBe('not-allowed');
  play('bid', { amount: 25 });
  play('pass');
  play('pass');
  expect([now().owners[BAIT], now().cash[3]]).toEqual([3, 1475]);
});

test('building is even, needs a whole set with no mortgage, and ends the phase after four actions', () => {
  const { play, now } = tableWith({ deeds: [[EEL, BAIT, NET]] });
  expect([EEL, EEL, NET].map((square) => play('build', { square }))).toEqual([
    undefined,
    'not-allowed',
    'not-allowed',
  ]);
  expect(play('mortgage', { square: BAIT })).toBe('not-allowed');
  expect(now().phase).toBe('roll');
});

test('a mortgage pays half, costs a tenth more to lift, and adds nothing to net worth', () => {
  const { table, play, now } = tableWith({ deeds: [[NET]] });
  play('mortgage', { square: NET });
  expect([now().cash[0], table.worthOf(table.current)]).toEqual([1550, 1600]);
  play('redeem', { square: NET });
  expect(now().cash[0]).toBe(1495);
});

test.each([
  ['ebb', { at: 33, phase: 'card', cash: 1500 }],
  ['last-boat', { at: 5, phase: 'buy', cash: 1700 }],
  ['poaching', { at: 10, phase: 'turn', cash: 1500 }],
])('the card %s', (card, expected) => {
  const { roll, play, now } = tableWith({ at: 33 });
  roll(1, 2);
  play('draw', { card });
  expect({ at: now().at[0], phase: now().phase, cash: now().cash[0] }).toEqual(expected);
});

test('jail costs a turn, or the fine', () => {
  const [stays, pays] = [tableWith(), tableWith()];
  for (const { table } of [stays, pays]) table.current.isJailed = true;
  stays.play('pass');
  expect(stays.now()).toMatchObject({ current: 1, jailed: [false, false, false, false] });
  pays.play('pay-fine');
  pays.play('pass');
  expect([pays.now().phase, pays.now().cash[0]]).toEqual(['roll', 1450]);
});

test.each([
  ['sells at three quarters of the price', { take: [BAIT], cash: 45 }, 'accept'],
  ['gives nothing away', { take: [BAIT], cash: 1 }, 'pass'],
  ['pays dearly for a set', { give: [EEL], cash: -700 }, 'accept'],
  ['pays no more than the price otherwise', { give: [NET], cash: -101 }, 'pass'],
])('a background player %s', (_name, trade, verb) => {
  const { table, play } = tableWith({ deeds: [[EEL, NET], [BAIT]] });
  play('offer', { trade: { to: 1, give: [], take: [], ...trade } });
  expect(background(table)).toEqual({ verb });
});

test.each([
  ['jail-deeds', { owner: 1, cash: 1400 }],
  ['jail-cash', { owner: 0, cash: 1500 }],
])('under %s half of a trade does not happen', (novelty, expected) => {
  const { play, now } = tableWith({ deeds: [[], [BAIT]], novelty });
  play('offer', { trade: { to: 1, give: [], take: [BAIT], cash: 100 } });
  play('accept');
  expect({ owner: now().owners[BAIT], cash: now().cash[0] }).toEqual(expected);
});

test('money is neither made nor lost, and the holdings stay in step with the deeds', () => {
  const [autoplay, twin] = [0, 1].map(() => new Autoplay(rulebookWith(), 0, background));
  const { table } = autoplay;
  autoplay.start(table.save(), 7);
  const holdingsOf = (it) => [
    it.houses,
    it.hotels,
    it.wants.length,
    ...it.players.map((who) => [who.mortgages, who.wholeSets.length, it.worthOf(who)]),
  ];
  while (table.phase !== 'over' && !table.players.some((it) => it.isBankrupt)) {
    expect(table.players.reduce((all, it) => all + it.cash, table.bank)).toBe(16_000);
    expect(holdingsOf(table)).toEqual(holdingsOf(twin.table.load(table.save())));
    autoplay.runTo(table.turn + 1);
  }
  expect(table.turn).toBeGreaterThan(40);
});

test('the score is the share of all net worth, and a renamed square is named as it is seen', () => {
  const match = new Match(
    board,
    rulebookWith({ limits: { turns: 40 }, senses: { rename: { 'net-loft': 'attic' } } }),
    1,
  );
  const verbs = { buy: 'buy' };
  while (!match.outcome) match.act({ verb: verbs[match.observe().phase] ?? 'pass' });
  const { worths, you, squares } = match.depict();
  expect(match.outcome).toEqual({
    won: false,
    truncated: true,
    score: worths[you] / worths.reduce((all, it) => all + it),
  });
  expect(squares[NET].name).toBe('attic');
});

test.each([
  [{ squares: { beach: null } }, 'layout.track.beach: there is no "beach"'],
  [{ squares: { beach: { kind: 'street' } } }, 'squares.beach.set: this square needs one'],
  [{ decks: { tide: { ebb: { goTo: 'moon' } } } }, 'decks.tide.ebb.goTo'],
  [{ dice: { weights: [0] } }, 'dice.weights: some face must come up'],
])('%j is refused', (patch, message) => {
  expect(() => rulebookWith(patch)).toThrow(message);
});

test('a debt that a rule keeps open ends in bankruptcy', () => {
  const regrow = { after: 'demolish', do: '(increase (houses ?square) 1)' };
  const autoplay = new Autoplay(
    rulebookWith({ bank: { buyBack: 0 }, events: { regrow } }),
    0,
    background,
  );
  const start = autoplay.table.save();
  const [owners, houses] = [0, 1].map((value, index) =>
    [start.owners, start.houses][index].with(EEL, value).with(BAIT, value),
  );
  autoplay.start({ ...start, owners, houses, phase: 'debt', cash: start.cash.with(0, -5) }, 1);
  autoplay.runTo(1);
  expect(autoplay.player.isBankrupt).toBe(true);
});
