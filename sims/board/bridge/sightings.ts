/** What is plainly unlike the believed rules: the print on the board, the start, the dice and the cards. */
import type { SurpriseKind } from '../../../engine/agents/journal.ts';
import { own, type JsonObject } from '../../../engine/base/json.ts';
import { spoken, wholeNumber } from '../../../engine/base/text.ts';
import type { Sighting } from '../../../engine/induction/theorist.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { BoardObservation } from '../observation.ts';
import { isLeftToChance } from '../phases.ts';
import { background } from '../policy.ts';
import { BLANK_CARD, type BoardRules } from '../rulebook.ts';
import { rivalName } from '../wording.ts';
import { episodesIn, tableAt } from './episodes.ts';
import { misprints } from './misprints.ts';

export function sightings(
  now: BoardObservation,
  before: BoardObservation | undefined,
  rules: BoardRules,
): Sighting[] {
  const found = now.squares === before?.squares ? [] : misprints(now.squares, rules);
  const note = (
    kind: SurpriseKind,
    key: string,
    text: string,
    patch?: JsonObject,
    places: Point[] = [],
  ): void => {
    if (found.every(({ surprise }) => surprise.key !== key))
      found.push({
        surprise: { kind, key, text, places },
        ...(patch && { amendment: { key, patch, claim: text } }),
      });
  };
  const turns = now.turn + now.turnsLeft;
  if (now.turnsLeft > 0 && turns !== rules.limits.turns)
    note('unusual-start', 'turns', `A game lasts ${turns} turns.`, { limits: { turns } });
  if (!before) {
    const seen = { players: now.cash.length, cash: now.cash[0] ?? 0, bank: now.bank };
    const words = {
      players: 'The number of players is',
      cash: 'Each player starts with',
      bank: 'The bank starts with',
    };
    for (const key of ['players', 'cash', 'bank'] as const)
      if (seen[key] !== rules.layout[key])
        note('unusual-start', key, `${words[key]} ${wholeNumber(seen[key])}.`, {
          layout: { [key]: seen[key] },
        });
  }
  if (!before || now.steps === before.steps || found.length > 0) return found;

  for (const { before: position, play, by, you, changes } of episodesIn(before, now)) {
    if (play.verb === 'roll' && play.dice.length !== rules.dice.count)
      note('unusual-behaviour', 'dice', `The number of dice is ${play.dice.length}.`, {
        dice: { count: play.dice.length },
      });
    if (play.verb === 'draw' && play.card !== null) {
      const { card } = play;
      const { deck } = tableAt(position, rules).landing;
      const known = own(own(rules.decks, deck) ?? {}, card);
      const isKept = changes.pardons?.[by]?.includes(card) === true;
      const patch = (says: object): JsonObject => ({
        decks: { [deck]: { [card]: says as JsonObject } },
      });
      if (!known && deck)
        note(
          'unknown-thing',
          `card ${deck} ${card}`,
          `There is a new card: “${spoken(card)}”.`,
          patch({ ...BLANK_CARD, pardon: isKept }),
        );
    }
    if (
      by !== you &&
      !isLeftToChance(position.phase) &&
      JSON.stringify(background(tableAt(position, rules))) !== JSON.stringify(play)
    )
      note(
        'unusual-behaviour',
        'conduct',
        `${rivalName(by, you, now.cash.length)} did not choose as the others always have.`,
      );
  }
  return found;
}
