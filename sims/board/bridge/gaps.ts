/** Holds cash, position and ownership after a play against what was foretold. */
import { capitalise, wholeNumber } from '../../../engine/base/text.ts';
import type { Gap } from '../../../engine/induction/simulator.ts';
import type { Lot } from '../pieces.ts';
import { NOBODY } from '../state.ts';
import type { Table } from '../table.ts';
import { playInWords, rivalName, titleOf } from '../wording.ts';
import { placeOf, type Episode } from './episodes.ts';

export function gapsIn(
  { before, changes, play, by, ok, you }: Episode,
  foretold: Table,
  isOk: boolean,
): Gap[] {
  const { players, lots, track } = foretold;
  const { cash, at, jailed, owners, houses, mortgaged } = { ...before, ...changes };
  const gaps: Gap[] = [];
  const nameOf = (seat: number): string =>
    seat === NOBODY ? 'the bank' : seat === you ? 'me' : rivalName(seat, you, players.length);
  const lotAt = (position = 0): Lot => track[position % track.length] as Lot;
  const note = (
    topic: string,
    quantity: string[],
    expected: number,
    seen: number,
    where: Lot,
    tell: () => string,
  ): void => {
    const [name, ...args] = quantity;
    const deed = (): string =>
      playInWords(play, {
        phase: before.phase,
        isJailed: before.jailed[by] ?? false,
        squares: lots,
        landing: lotAt(before.at[before.current]).index,
        nameOf,
      });
    const opening = (): string => `I saw ${by === you ? 'myself' : nameOf(by)} ${deed()}.`;
    gaps.push({
      topic,
      ...(name && { quantity: { name, args } }),
      foretold: expected,
      seen,
      places: [placeOf(where)],
      tell: () => `${opening()} ${capitalise(tell())}.`,
    });
  };

  if (ok !== isOk)
    note(
      'failure',
      [],
      Number(isOk),
      Number(ok),
      lotAt(at[by]),
      () => `I expected that to ${ok ? 'fail' : 'work'}`,
    );
  for (const { seat, id, at: due, isJailed } of players) {
    const seen = at[seat] ?? 0;
    if (due !== seen)
      note(
        'position',
        ['position', id],
        due,
        seen,
        lotAt(due),
        () =>
          `that should have left ${nameOf(seat)} on ${titleOf(lotAt(due).name)}, not ${titleOf(lotAt(seen).name)}`,
      );
    if (isJailed !== jailed[seat])
      note(
        'position',
        [],
        Number(isJailed),
        Number(!isJailed),
        lotAt(seen),
        () => `that should have left ${nameOf(seat)} ${isJailed ? 'in' : 'out of'} jail`,
      );
  }
  for (const lot of lots) {
    const { index, name, houses: built, isMortgaged } = lot;
    const [due, seen] = [lot.owner?.seat ?? NOBODY, owners[index] ?? NOBODY];
    if (due !== seen)
      note(
        'ownership',
        [],
        due,
        seen,
        lot,
        () => `${titleOf(name)} should belong to ${nameOf(due)}, not to ${nameOf(seen)}`,
      );
    else if (built !== (houses[index] ?? 0))
      note(
        'buildings',
        ['houses', name],
        built,
        houses[index] ?? 0,
        lot,
        () => `the houses on ${titleOf(name)} should be ${built}, not ${houses[index]}`,
      );
    else if (isMortgaged !== (mortgaged[index] ?? false))
      note(
        'ownership',
        [],
        Number(isMortgaged),
        Number(!isMortgaged),
        lot,
        () => `${titleOf(name)} should ${isMortgaged ? '' : 'not '}be mortgaged`,
      );
  }
  for (const { seat, id, cash: due } of players) {
    const seen = cash[seat] ?? 0;
    if (due !== seen)
      note(
        'cash',
        ['cash', id],
        due,
        seen,
        lotAt(at[seat]),
        () =>
          `that should have left ${nameOf(seat)} with ${wholeNumber(due)}, not ${wholeNumber(seen)}`,
      );
  }
  return gaps;
}
