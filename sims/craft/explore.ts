import type { Random } from '../../engine/base/random.ts';
import type { CraftAction } from './actions.ts';
import { DIRECTIONS } from './geometry.ts';
import { thingsIn, type CraftObservation } from './observation.ts';

/** Goes to a thing and tries something on it, or tries something where it stands. Rare kinds are tried as often as common ones. */
export function explore(seen: CraftObservation, dice: Random): CraftAction[] {
  const things = thingsIn(seen);
  const held = Object.keys(seen.inventory);
  const here: CraftAction[][] = [
    Array.from({ length: dice.between(1, 4) }, () => ({ verb: 'wait' })),
    [{ verb: 'move', direction: dice.pick(DIRECTIONS) }],
    [{ verb: 'turn', direction: dice.pick(DIRECTIONS) }],
    ...some(held, dice, (item) => [{ verb: dice.pick(['select', 'place'] as const), item }]),
    ...some(Object.keys(seen.recipes), dice, (recipe) => [{ verb: 'craft', recipe }]),
    ...some(seen.actions, dice, (action) => [{ verb: 'perform', action }]),
  ];
  if (things.length === 0 || dice.chance(0.4)) return dice.pick(here);
  const kind = dice.pick([...new Set(things.map((it) => it.kind))]);
  const [x, y] = dice.pick(things.filter((it) => it.kind === kind)).at;
  const offers = Object.keys(seen.actors.find((it) => it.kind === kind)?.offers ?? {});
  const there: CraftAction[][] = [
    [{ verb: 'use' }],
    [{ verb: 'use' }, { verb: 'break' }],
    [{ verb: 'extract' }],
    dice.pick(here),
    ...some(offers, dice, (offer) => [{ verb: 'trade', offer }]),
  ];
  return [{ verb: 'teleport', x, y }, ...dice.pick(there)];
}

function some(
  names: readonly string[],
  dice: Random,
  make: (name: string) => CraftAction[],
): CraftAction[][] {
  return names.length > 0 ? [make(dice.pick(names))] : [];
}
