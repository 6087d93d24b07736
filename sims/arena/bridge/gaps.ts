/** How a tick that was seen differs from the one that was foretold. */
import { capitalise, shortNumber, spoken } from '../../../engine/base/text.ts';
import type { Gap } from '../../../engine/induction/simulator.ts';
import type { Deed } from '../actions.ts';
import { FAR } from '../fight.ts';
import { distance, signed, type Spot } from '../geometry.ts';
import type { ArenaState } from '../state.ts';
import { nameOf, placeInWords, pointOf } from './words.ts';

interface Seen {
  readonly before: ArenaState;
  readonly verb: Deed;
  readonly isDone: boolean;
  readonly after: ArenaState;
}

/** Above the rounding of coordinates. */
const TOLERANCE = 0.03;

export function gapsBetween(
  foretold: ArenaState,
  isDone: boolean,
  { before, verb, after, ...seen }: Seen,
): Gap[] {
  const gaps: Gap[] = [];
  const compare = (
    topic: string,
    quantity: string[],
    expected: number,
    actual: number,
    at: Spot,
    tell: () => string,
  ): void => {
    if (Math.abs(actual - expected) <= TOLERANCE) return;
    const [name, ...args] = quantity;
    gaps.push({
      topic,
      ...(name && { quantity: { name, args } }),
      foretold: expected,
      seen: actual,
      places: [pointOf(at)],
      tell,
    });
  };
  const [mine, me] = [foretold.player, after.player];
  const action = `The action “${spoken(verb)}”`;
  compare('failure', [], Number(isDone), Number(seen.isDone), me, () =>
    seen.isDone
      ? `${action} worked, though I expected it to fail.`
      : `${action} failed, though I expected it to work.`,
  );
  for (const axis of ['x', 'y'] as const)
    compare(
      'place',
      [axis],
      mine[axis],
      me[axis],
      mine,
      () => `I expected to be at ${placeInWords(mine)}, and am at ${placeInWords(me)}.`,
    );
  compare(
    'heading',
    ['angle'],
    me.angle - signed(me.angle - mine.angle),
    me.angle,
    me,
    () => `I expected to face ${mine.angle}°, and face ${me.angle}°.`,
  );
  for (const what of ['health', 'ammo'] as const)
    compare(
      what,
      [what],
      mine[what],
      me[what],
      me,
      () => `I expected to have ${mine[what]} ${what}, and have ${me[what]}.`,
    );

  for (const [index, old] of before.things.entries()) {
    const [expected, actual] = [foretold, after].map(({ things }) =>
      things[index]?.id === old.id ? things[index] : things.find(({ id }) => id === old.id),
    );
    if (expected?.armour === actual?.armour) continue;
    const name = (): string => capitalise(nameOf(old));
    compare(
      'things',
      [],
      Number(!!expected),
      Number(!!actual),
      old,
      () => `${name()} is ${actual ? 'still there' : 'gone'}.`,
    );
    if (expected && actual)
      compare(
        'armour',
        ['armour', old.id],
        expected.armour,
        actual.armour,
        old,
        () => `${name()} has ${actual.armour} armour, not ${expected.armour}.`,
      );
  }
  for (const old of before.enemies) {
    const [expected, actual] = [foretold, after].map(({ enemies }) =>
      enemies.find(({ id }) => id === old.id),
    );
    const name = (): string => capitalise(nameOf(old));
    const [due, health] = [expected?.health ?? 0, actual?.health ?? 0];
    compare(
      'enemy health',
      ['enemy-health', old.id],
      due,
      health,
      old,
      () => `${name()} has ${health} health, not ${due}.`,
    );
    if (!expected || !actual) continue;
    const [meant, went] = [distance(old, expected), distance(old, actual)];
    if (Math.min(meant, went) < FAR / 2)
      compare(
        'enemy moves',
        [],
        meant,
        went,
        actual,
        () => `${name()} went ${shortNumber(went)} far, not ${shortNumber(meant)}.`,
      );
    const [turn, turned] = [expected, actual].map(({ angle }) =>
      Math.abs(signed(angle - old.angle)),
    ) as [number, number];
    compare(
      'enemy turns',
      [],
      turn,
      turned,
      actual,
      () => `${name()} turned by ${turned}°, not ${turn}°.`,
    );
  }
  return gaps;
}
