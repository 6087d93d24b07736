/** Compares the board as it is printed with the one that is believed. */
import type { SurpriseKind } from '../../../engine/agents/journal.ts';
import { own, type Json, type JsonObject } from '../../../engine/base/json.ts';
import { listInWords, spoken } from '../../../engine/base/text.ts';
import type { Sighting } from '../../../engine/induction/theorist.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { SeenSquare } from '../observation.ts';
import { lotsOf } from '../pieces.ts';
import { BLANK_SQUARE, type BoardRules, type SquareRules } from '../rulebook.ts';
import { titleOf } from '../wording.ts';
import { placeOf } from './episodes.ts';

const MOST_NAMED = 3;

export function misprints(squares: readonly SeenSquare[], rules: BoardRules): Sighting[] {
  const lots = lotsOf(rules);
  let position = 0;
  const places = new Map(
    squares.map((it) => [
      it,
      placeOf({ position: (position += it.width) - it.width, width: it.width }),
    ]),
  );
  const found: Sighting[] = [];
  const note = (
    kind: SurpriseKind,
    odd: readonly SeenSquare[],
    text: string,
    patch?: JsonObject,
  ): void => {
    if (odd.length === 0) return;
    const surprise = {
      kind,
      key: text,
      text,
      places: odd.map((it) => places.get(it) as Point),
    };
    found.push({ surprise, ...(patch && { amendment: { key: text, patch, claim: text } }) });
  };
  const named = (
    odd: readonly SeenSquare[],
    says = (it: SeenSquare): string => titleOf(it.name),
  ): string =>
    listInWords([
      ...odd.slice(0, MOST_NAMED).map(says),
      ...(odd.length > MOST_NAMED ? [`${odd.length - MOST_NAMED} more`] : []),
    ]);
  const each = (odd: readonly SeenSquare[], value: (it: SeenSquare) => unknown): JsonObject =>
    Object.fromEntries(odd.map((it) => [it.name, value(it) as Json]));

  // A new name in the place of a missing one is taken for the same square.
  const missing = lots.filter(({ name }) => squares.every((it) => it.name !== name));
  const formerOf = (it: SeenSquare): string | undefined =>
    missing.find(({ index }) => squares[index] === it)?.name;
  const fresh = squares.filter(({ name }) => !own(rules.squares, name));
  const renamed = new Map(fresh.map((it) => [formerOf(it), it.name]));
  const decks = Object.entries(rules.decks).map(([deck, cards]) => {
    const led = Object.entries(cards).filter(
      ([, { goTo }]) => goTo !== undefined && renamed.has(goTo),
    );
    return [
      deck,
      Object.fromEntries(led.map(([card, { goTo }]) => [card, { goTo: renamed.get(goTo) }])),
    ];
  });
  const guessAt = (it: SeenSquare): SquareRules =>
    own(rules.squares, it.name) ?? own(rules.squares, formerOf(it) ?? '') ?? likeliest(it, rules);
  const newcomer = (it: SeenSquare): string =>
    formerOf(it) ? `${titleOf(it.name)} in place of ${titleOf(formerOf(it))}` : titleOf(it.name);
  const isLaidOtherwise =
    squares.length !== lots.length ||
    squares.some(
      ({ name, width }, index) => lots[index]?.name !== name || lots[index].width !== width,
    );
  const strays = squares.filter(({ name, width }, index) => {
    const known = lots.find((it) => it.name === name);
    return known?.width !== width || lots.at(known.index - 1)?.name !== squares.at(index - 1)?.name;
  });
  if (isLaidOtherwise) {
    const odd = fresh.length > 0 ? fresh : strays.length > 0 ? strays : squares.slice(0, 1);
    const text =
      fresh.length > 0
        ? `The board has ${named(odd, newcomer)}.`
        : `The track has changed at ${named(odd)}.`;
    const track = {
      ...Object.fromEntries(missing.map(({ name }) => [name, null])),
      ...each(squares, (it) => ({ order: squares.indexOf(it), width: it.width })),
    };
    note(fresh.length > 0 ? 'unknown-thing' : 'unusual-start', odd, text, {
      squares: each(fresh, guessAt),
      decks: Object.fromEntries(decks) as JsonObject,
      layout: { track },
    });
  }

  // A square with nothing on it where more is known may only be hidden.
  const shown = squares.filter((it) => it.kind !== 'rest' || !formerOf(it));
  for (const key of ['kind', 'set', 'price', 'house', 'deck'] as const) {
    const odd = shown.filter((it) => it[key] !== null && it[key] !== guessAt(it)[key]);
    const word = key === 'house' ? 'house price' : key;
    note(
      'unusual-behaviour',
      odd,
      `The ${word} ${named(odd, (it) => `of ${titleOf(it.name)} is ${spoken(String(it[key]))}`)}.`,
      { squares: each(odd, (it) => ({ [key]: it[key] })) },
    );
  }
  // A deck with a new name is taken to be the one that lay there before.
  const dealt = shown.filter(({ deck }) => deck !== null && !own(rules.decks, deck));
  const cardsAt = (it: SeenSquare): unknown =>
    own(rules.decks, own(rules.squares, it.name)?.deck ?? '') ?? {};
  note('unknown-thing', dealt, `There is a new deck at ${named(dealt)}.`, {
    decks: Object.fromEntries(dealt.map((it) => [it.deck, cardsAt(it)])) as JsonObject,
  });
  const repainted = shown.filter(
    ({ set, colour }) => set !== null && colour !== own(rules.sets, set),
  );
  note('unusual-behaviour', repainted, `I did not expect the colour of ${named(repainted)}.`);
  return found;
}

/** A square that is new is taken to be like the known one of its kind that is nearest in price. */
function likeliest({ kind, price, deck }: SeenSquare, { squares }: BoardRules): SquareRules {
  const [model = BLANK_SQUARE] = Object.values(squares)
    .filter((it) => it.kind === kind)
    .sort((a, b) => Math.abs(a.price - price) - Math.abs(b.price - price));
  return { ...model, ...(deck !== null && { deck }) };
}
