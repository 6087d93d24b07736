/** What chance does to the player whose turn it is: the roll, the square landed on, and cards. */
import type { Random } from '../../engine/base/random.ts';
import type { Lot, Player } from './pieces.ts';
import { HOTEL, type CardRules } from './rulebook.ts';
import type { Play } from './state.ts';
import { countIn, type Table } from './table.ts';

/** What is still to be settled once the player has come to rest. */
export type Arrival = 'buy' | 'card' | 'done';

export function chancePlay(table: Table, dice: Random, cards: Random): Play {
  if (table.phase === 'card') {
    const pile = pileOf(table);
    return { verb: 'draw', card: pile.length > 0 ? cards.pick(pile) : null };
  }
  const faces: number[] = [];
  while (faces.length < table.rules.dice.count) faces.push(dice.pick(table.faces));
  return { verb: 'roll', dice: faces };
}

/** The cards that can be drawn where the player stands. */
export function pileOf({ decks, landing, players }: Table): readonly string[] {
  let pile = decks.get(landing.deck)?.pile ?? [];
  for (const { pardons } of players)
    for (const held of pardons)
      if (pile.includes(held)) pile = pile.toSpliced(pile.indexOf(held), 1);
  return pile;
}

export function pipsOf({ dice }: Table): number {
  let pips = 0;
  for (const face of dice) pips += face;
  return pips;
}

export function roll(table: Table, dice: readonly number[]): Arrival {
  table.dice = dice;
  if (table.herald?.announce('move', table.current.id) === false) return 'done';
  return travel(table, pipsOf(table));
}

export function draw(table: Table, name: string | null): Arrival {
  const { current: player, landing } = table;
  const card = name === null ? undefined : table.decks.get(landing.deck)?.cards.get(name);
  if (!card || name === null || table.herald?.announce('card-drawn', player.id, name) === false)
    return 'done';
  table.transfer(undefined, player, card.cash - repairsOf(table, card));
  if (card.each !== 0)
    for (const other of table.players)
      if (other !== player && !other.isBankrupt) table.transfer(other, player, card.each);
  if (card.pardon) player.pardons = [...player.pardons, name];
  if (card.jail) return imprison(table, player);
  const steps = card.goTo === undefined ? card.steps : stepsTo(table, card.goTo);
  if (steps === 0) return 'done';
  const arrival = travel(table, steps, card);
  // A card that leads to another could go on for ever.
  return arrival === 'card' && ++table.used > table.rules.limits.actions ? 'done' : arrival;
}

export function imprison(table: Table, player: Player): Arrival {
  if (table.herald?.announce('arrest', player.id) === false) return 'done';
  player.at = table.lots.find(({ kind }) => kind === 'jail')?.position ?? player.at;
  player.isJailed = true;
  return 'done';
}

function rentOn(table: Table, lot: Lot, pips: number): number {
  const { owner, set, kind, houses, rents } = lot;
  if (!owner || lot.isMortgaged) return 0;
  const { all, wholeSet } = table.rules.rents;
  const count = countIn(set, owner);
  if (kind !== 'street')
    return Math.round(
      all * (rents[Math.min(count, HOTEL - 1)] ?? 0) * (kind === 'works' ? pips : 1),
    );
  return Math.round(
    all * (rents[houses] ?? 0) * (houses === 0 && count === set.lots.length ? wholeSet : 1),
  );
}

function repairsOf({ lots, current }: Table, { perHouse, perHotel }: CardRules): number {
  if (perHouse + perHotel === 0) return 0;
  return lots.reduce(
    (all, { owner, houses }) =>
      owner === current ? all + (houses === HOTEL ? perHotel : houses * perHouse) : all,
    0,
  );
}

function stepsTo({ track, current }: Table, goal: string): number {
  for (let steps = 1; steps <= track.length; steps++) {
    const { name, setName } = track[(current.at + steps) % track.length] as Lot;
    if (name === goal || setName === goal) return steps;
  }
  return 0;
}

function travel(table: Table, steps: number, card?: CardRules): Arrival {
  const { current: player, track, herald } = table;
  const reached = player.at + steps;
  player.at = ((reached % track.length) + track.length) % track.length;
  if (reached >= track.length && herald?.announce('lap', player.id) !== false)
    table.transfer(undefined, player, table.rules.salary);
  herald?.announce('landed', player.id, table.landing.name);

  const lot = table.landing;
  const { owner } = lot;
  if (lot.tax !== 0 && herald?.announce('tax-due', player.id, lot.name) !== false)
    table.transfer(player, undefined, lot.tax);
  if (lot.kind === 'arrest') return imprison(table, player);
  if (lot.kind === 'cards') return 'card';
  if (!owner) return lot.setName === undefined ? 'done' : 'buy';
  if (
    owner === player ||
    lot.isMortgaged ||
    herald?.announce('rent-due', player.id, owner.id, lot.name) === false
  )
    return 'done';
  const pips = pipsOf(table);
  table.transfer(
    player,
    owner,
    card?.perPip
      ? card.perPip * pips
      : Math.round(rentOn(table, lot, pips) * (card?.rentFactor ?? 1)),
  );
  herald?.announce('rent-paid', player.id, owner.id, lot.name);
  return 'done';
}
