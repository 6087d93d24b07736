/** Makes a play that was seen again, under other rules. */
import { own } from '../../../engine/base/json.ts';
import { listInWords, spoken } from '../../../engine/base/text.ts';
import type { Amendment, Draw, Shares, Simulator } from '../../../engine/induction/simulator.ts';
import { ACTIONS } from '../actions.ts';
import { BoardStage, VOCABULARY } from '../events.ts';
import { pileOf } from '../journey.ts';
import { apply, refuse } from '../phases.ts';
import type { BoardRules } from '../rulebook.ts';
import { dialsFor } from './dials.ts';
import { tableAt, type Episode } from './episodes.ts';
import { gapsIn } from './gaps.ts';

const DIE = 'a die';
/** Believed odds are kept as whole weights, out of about so many. */
const WEIGHT = 60;

export const SIMULATOR: Simulator<BoardRules, Episode> = {
  vocabulary: VOCABULARY,
  actions: ACTIONS,

  reenact(episode, rules) {
    const { before, play, you, step } = episode;
    const table = tableAt(before, rules);
    const stage = new BoardStage(() => table, you);
    let cause: string | undefined;
    return {
      stage,
      deed:
        step === undefined ? undefined : { verb: play.verb, binding: stage.bindingOf(play), step },
      play(herald, isForbidden) {
        table.herald = herald;
        return (cause = (isForbidden ? refuse : apply)(table, play));
      },
      gaps: () => gapsIn(episode, table, cause === undefined),
    };
  },

  dials: dialsFor,

  draws({ before, play }, rules): Draw[] {
    if (play.verb !== 'roll' && (play.verb !== 'draw' || play.card === null)) return [];
    const table = tableAt(before, rules);
    if (play.verb === 'draw')
      return [
        { source: table.landing.deck, outcome: play.card ?? '', odds: sharesIn(pileOf(table)) },
      ];
    const odds = sharesIn(table.faces);
    return play.dice.map((face) => ({ source: DIE, outcome: String(face), odds }));
  },

  reweigh(source, shares, rules): Amendment | undefined {
    const weightOf = (outcome: string): number => Math.round(WEIGHT * (own(shares, outcome) ?? 0));
    const told = (outcomes: readonly string[]): string =>
      listInWords(
        outcomes.map((it) => `${spoken(it)} (${Math.round(100 * (own(shares, it) ?? 0))}%)`),
      );
    if (source === DIE) {
      const faces = Array.from(
        { length: Math.max(...Object.keys(shares).map(Number)) },
        (_, index) => String(index + 1),
      );
      const claim = `A die shows ${told(faces.filter((it) => weightOf(it) > 0))}.`;
      return { key: DIE, patch: { dice: { weights: faces.map(weightOf) } }, claim };
    }
    const cards = Object.keys(own(rules.decks, source) ?? {}).sort(
      (a, b) => weightOf(b) - weightOf(a),
    );
    if (cards.length === 0) return undefined;
    return {
      key: `deck ${source}`,
      // A card that has not come up may still be there.
      patch: {
        decks: {
          [source]: Object.fromEntries(
            cards.map((it) => [it, { copies: Math.max(1, weightOf(it)) }]),
          ),
        },
      },
      claim: `The ${spoken(source)} deck most often gives ${told(cards.slice(0, 2))}.`,
    };
  },

  nameOf: (source) => (source === DIE ? 'the fall of the dice' : `the ${spoken(source)} deck`),
};

function sharesIn(outcomes: readonly (string | number)[]): Shares {
  const shares: Record<string, number> = {};
  for (const it of outcomes) shares[it] = (own(shares, String(it)) ?? 0) + 1 / outcomes.length;
  return shares;
}
