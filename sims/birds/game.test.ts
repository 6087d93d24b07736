import { describe, expect, test } from 'vitest';
import { rulebookOf } from '../../engine/rules/rulebook.ts';
import { birds } from './index.ts';
import { block, gameOn, levelOf, noveltyOf, pig, slab } from './testing/play.ts';

const FAR_PIG = pig(16.5);
const flight = (shot) => shot.tracks[0].path;
const accelerationAt = (path, tick) =>
  [0, 1].map(
    (axis) =>
      Math.round(
        (path[tick + 10][axis] - 2 * path[tick][axis] + path[tick - 10][axis]) / 0.04 / 0.05,
      ) *
        0.05 +
      0,
  );
const near = (values) => values.map((it) => expect.closeTo(it, 1));

describe('a flight', () => {
  test('starts from the pulled-back place, at 10 units a second, and falls at 4.7', () => {
    const path = flight(gameOn(levelOf(['red'], FAR_PIG)).shoot(0));
    expect(path[0].slice(0, 2)).toEqual([-13.15, -1.7]);
    expect(path[10][0]).toBeCloseTo(-11.15, 3);
    expect(accelerationAt(path, 15)).toEqual(near([0, -4.71]));
  });

  test('feels wind, and the force of a zone while within it', () => {
    const level = levelOf(['red'], FAR_PIG, slab(-4, 5, 6, 20, 'updraught'));
    const path = flight(gameOn(level, { wind: [1, 0] }).shoot(45));
    expect(accelerationAt(path, 15)).toEqual(near([1, -4.71]));
    expect(accelerationAt(path, 56)).toEqual(near([1, -4.71 + 1.5 / 0.545]));
  });

  test('meets a storm only once the first bird is gone', () => {
    const { shoot, match } = gameOn(levelOf(['red', 'red'], FAR_PIG), birds.novelties.storm.rules);
    const pushOn = (shot) => accelerationAt(flight(shot), 15)[0];
    match.act({ verb: 'wait' });
    const [before, first] = [match.observe().sky, pushOn(shoot(80, 40))];
    expect([first, match.observe().sky === before, pushOn(shoot(80, 40))]).toEqual([
      0,
      false,
      expect.closeTo(3 / 0.545, 1),
    ]);
  });
});

describe('a tap', () => {
  const birdsIn = ({ tracks }) => tracks.filter(({ colour }) => colour === tracks[0].colour);
  const tapped = (kind, tap = 600) => gameOn(levelOf([kind], FAR_PIG)).shoot(40, 100, tap);

  test('splits a blue bird in three', () => expect(birdsIn(tapped('blue'))).toHaveLength(3));
  test('does nothing beside the slingshot', () =>
    expect(birdsIn(tapped('blue', 100))).toHaveLength(1));
  test('sets a black bird off', () =>
    expect(tapped('black').flashes.map(({ tick }) => tick)).toEqual([31]));

  test('gives a yellow bird an impulse of 4', () => {
    const path = flight(tapped('yellow'));
    const speedAt = (tick) =>
      Math.hypot(path[tick + 1][0] - path[tick][0], path[tick + 1][1] - path[tick][1]) / 0.02;
    expect(speedAt(30) - speedAt(29)).toBeCloseTo(4 / 0.483, 0);
  });

  test('drops an egg that explodes on the ground straight below', () => {
    const { flashes, tracks } = tapped('white');
    expect(flashes[0].at[0]).toBeCloseTo(tracks[0].path[30][0], 2);
  });
});

describe('a game', () => {
  test('is won when no pig is left, with points for pigs and spare birds', () => {
    const { shoot, match } = gameOn(levelOf(['red', 'red', 'blue'], pig(-4.7)));
    shoot(0);
    expect(match.outcome).toEqual({ won: true, score: 25_000 });
  });

  test('is lost, and scores nothing, when no bird is left', () => {
    const { shoot, match } = gameOn(
      levelOf(['red'], block('ice', 'square-tiny', -4.5, -3.39), FAR_PIG),
    );
    shoot(0, 97);
    expect(match.outcome).toEqual({ won: false, score: 0 });
  });

  test('a many-hit pig takes that many birds', () => {
    const { shoot, match } = gameOn(
      levelOf(['red', 'red', 'red', 'red'], pig(-5, 'three-hit'), slab(-4.3, -3, 0.3, 1)),
    );
    const outcomes = [0, 1, 2].map(() => (shoot(0), match.outcome?.won));
    expect(outcomes).toEqual([undefined, undefined, true]);
  });

  test('TNT kills through a wall', () => {
    const { shoot, match } = gameOn(
      levelOf(['red'], block('tnt', 'crate', -5, -3.16), slab(-4.3, -2, 0.3, 3), pig(-3.6)),
    );
    expect([shoot(0).flashes.length, match.outcome.won]).toEqual([1, true]);
  });

  test.each([
    ['phy-q', (speed) => 11.22 * speed * 0.545 - 15],
    ['sail-on', (speed) => 0.3 * speed],
  ])('under %s, a red bird harms stone by the published formula', (preset, damageAt) => {
    const {
      tracks,
      scores: [hit],
    } = gameOn(levelOf(['red'], block('stone', 'square-hole', -5), FAR_PIG), {}, preset).shoot(0);
    const [before, last] = tracks[0].path.slice(hit.tick - 3);
    expect(
      hit.points / 10 / damageAt(Math.hypot(last[0] - before[0], last[1] - before[1]) / 0.02),
    ).toBeCloseTo(1, 1);
  });

  test('events can shield, spawn and forbid', () => {
    const events = {
      guard: { before: 'shoot', do: '(forall (?p - pig) (shield ?p))' },
      more: { after: 'shoot', do: '(spawn medium)' },
      ban: { before: 'shoot', if: '(> (angle) 45)', forbid: true },
    };
    const { shoot, match } = gameOn(levelOf(['red', 'red'], pig(-4.7)), { events });
    expect(match.act({ verb: 'shoot', angle: 600, power: 100, tap: 0 })).toEqual({
      ok: false,
      cost: 0,
      cause: 'no-effect',
    });
    expect(shoot(0).tracks).toHaveLength(2);
    expect(match.depict().figures.filter(({ look }) => look.section === 'pigs')).toHaveLength(2);
  });
});

describe('an observation', () => {
  const level = levelOf(
    ['red', 'red'],
    block('wood', 'square-hole', -5),
    FAR_PIG,
    slab(0, 2, 1, 1, 'updraught'),
  );

  test('names no kind, and has noise of up to 0.01', () => {
    const [clear, noisy] = [{}, { senses: { noise: 0.01 } }].map((rules) => gameOn(level, rules));
    const errors = [clear, noisy]
      .map(({ shoot }) => flight(shoot(0)).flat())
      .reduce((a, b) => a.map((it, index) => Math.abs(it - b[index])));
    expect(Math.max(...errors)).toBeGreaterThan(0.009);
    expect(Math.max(...errors)).toBeLessThan(0.0102);
    expect(JSON.stringify(noisy.match.observe())).not.toMatch(
      /wood|pig|small|updraught|square|mass|life|"red"/,
    );
  });

  test('turns with the senses, and the aim with it', () => {
    const [plain, turned] = [{}, { senses: { rotate: 2 } }].map((rules) => gameOn(level, rules));
    expect(flight(turned.shoot(-170))[20].slice(0, 2)).toEqual(
      flight(plain.shoot(10))[20]
        .slice(0, 2)
        .map((it) => -it),
    );
    expect(turned.match.hash()).toBe(plain.match.hash());
  });

  test('a preview is what the shot will show, and changes nothing', () => {
    const { match } = gameOn(level);
    const [action, hash] = [{ verb: 'shoot', angle: 0, power: 100, tap: 0 }, match.hash()];
    const preview = match.preview(action);
    expect(match.hash()).toBe(hash);
    match.act(action);
    expect(preview).toEqual(match.depict());
  });
});

test.each([
  [{ birds: { red: { bounse: 1 } } }, 'birds.red.bounse: unknown key. Did you mean "bounce"?'],
  [{ gravity: [1] }, 'gravity: expected a list of 2 numbers'],
  [{ materials: { cork: { like: 'wod' } } }, 'Did you mean "wood"?'],
  [{ materials: { wood: null } }, 'materials.wood: levels need it'],
  [{ pigs: { red: {} } }, 'pigs.red: this name is taken in birds'],
  [{ forces: { odd: { pull: 1 } } }, 'forces.odd: "radius" and "pull" need a "source"'],
  [{ layout: { swap: { wood: 'small' } } }, 'layout.swap.wood: "small" is not among the materials'],
  [{ layout: { levels: 'tower' } }, 'Did you mean "towers"?'],
])('the patch %j is refused', (rules, message) => {
  expect(() => rulebookOf(birds, undefined, [noveltyOf(rules)])).toThrow(message);
});
