import { expect, test } from 'vitest';
import { Assayer } from '../engine/studio/filters/assayer.ts';
import { meritOf } from '../engine/studio/filters/findings.ts';
import { craft } from './craft/index.ts';
import { domainWorld } from './domain/index.ts';
import { noveltyOf } from './testing/craft.ts';

const assayer = new Assayer(craft, undefined, 1);
const assay = (rules, options) => assayer.assay(noveltyOf(rules), options);
const courier = new Assayer(domainWorld, 'courier', 1);
const forCourier = (rules) => ({ world: 'domain', title: 'Test', level: 'actions', rules });

test('a rule that never applies passes no filter but the last', async () => {
  expect(
    await assay({ events: { never: { before: 'break', if: '(< 1 0)', forbid: true } } }),
  ).toMatchObject({
    viability: 'none',
    games: 8,
    relevant: false,
    noticeable: false,
    controllable: false,
    winnable: true,
    detection: 1,
    adaptation: 0,
  });
});

test('a needed axe passes all four, is decided in the fewest games, and outranks a dearer tree', async () => {
  const axe = await assay(craft.novelties['need-axe'].rules);
  expect(axe).toMatchObject({
    viability: 'high',
    games: 4,
    relevant: true,
    noticeable: true,
    controllable: true,
    winnable: true,
    adaptation: 1,
  });
  const dear = await assay({ blocks: { tree: { breakCost: 6000 } } });
  expect(dear).toMatchObject({ relevant: true, measure: 'score', adaptation: 0 });
  expect([dear.change < 0, dear.detection > 0.5, dear.detection < 1]).toEqual([true, true, true]);
  expect(meritOf(axe)).toBeGreaterThan(meritOf(dear));
});

test('a change for the better counts too', async () => {
  const shift = await courier.shift(
    forCourier({ domain: { actions: { drive: { duration: '0' } } } }),
  );
  expect([shift.change > 0.09, shift.viability]).toEqual([true, 'high']);
});

test('a close case gets all the games allowed, and each look is told', async () => {
  const looks = [];
  const findings = await courier.assay(domainWorld.novelties['back-home'], {
    mostGames: 12,
    onProgress: ({ games }) => looks.push(games),
  });
  expect([looks, findings.viability]).toEqual([[4, 8, 12], 'undecided']);
});

test('what nobody can win is not winnable, and beats the agent', async () => {
  const novelty = forCourier({ domain: { actions: { unload: null } } });
  expect(await courier.assay(novelty)).toMatchObject({ winnable: false, change: -1 });
  expect(await courier.beatsAgent(novelty)).toBe(true);
  expect(await courier.beatsAgent(domainWorld.novelties['back-home'])).toBe(false);
});

test('where the oracle would rehearse for long, its filters are left undecided', async () => {
  const hopeless = { events: { never: { before: 'break', forbid: true } } };
  expect(await assay(hopeless)).toMatchObject({
    viability: 'high',
    controllable: null,
    winnable: null,
  });
});
