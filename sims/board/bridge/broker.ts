/** Plays one game, valuing its choices by rollouts under the rules that it is handed. */
import type { AgentContext } from '../../../engine/agents/agent.ts';
import type { PlanEntry } from '../../../engine/agents/journal.ts';
import type { Prospect, Rival } from '../../../engine/agents/prospect.ts';
import { carryOut } from '../../../engine/base/pace.ts';
import { deriveSeed } from '../../../engine/base/random.ts';
import { capitalise } from '../../../engine/base/text.ts';
import type { Counsel, Player } from '../../../engine/induction/player.ts';
import { race, type Standing } from '../../../engine/induction/rollouts.ts';
import type { Rulebook } from '../../../engine/rules/rulebook.ts';
import { writeAction } from '../../../engine/world/actions.ts';
import { ACTIONS, type BoardAction } from '../actions.ts';
import { Autoplay } from '../autoplay.ts';
import { choicesAt } from '../choices.ts';
import { actionOf, type BoardObservation } from '../observation.ts';
import { wary } from '../policy.ts';
import type { BoardRules } from '../rulebook.ts';
import type { Play } from '../state.ts';
import { playInWords, rivalName } from '../wording.ts';
import { align, type Alignment } from './alignment.ts';
import { placeOf } from './episodes.ts';
import { optionsAt } from './options.ts';

const GOAL = 'end with the largest share of all net worth';
/** Imagined plays: for a game, and the share of what is left that one choice may take. */
const BUDGET = { aGame: 500_000, aChoice: 0.03, least: 2500 };
/** Each `events` rule makes a play dearer by this share. */
const PRICE_OF_A_RULE = 0.6;
/** A rollout is worth its mean share after so many turns. The early looks steady it. */
const LOOKS = [4, 24, 48, 72];
/** For "why not?" */
const ROLLOUTS_ASKED = 200;

export class Broker implements Player<BoardRules, BoardObservation, BoardAction> {
  private believed: Rulebook<BoardRules> | undefined;
  private imagined!: Autoplay;
  private now!: BoardObservation;
  private aligned!: Alignment;
  private standings: Standing<Play>[] = [];
  private budget = BUDGET.aGame;

  constructor(private readonly context: AgentContext<BoardRules>) {}

  async decide(now: BoardObservation, { believed }: Counsel<BoardRules>): Promise<BoardAction> {
    if (believed !== this.believed)
      this.imagined = new Autoplay((this.believed = believed), now.you, wary);
    const { imagined, context } = this;
    this.now = now;
    this.aligned = align(now, imagined.table);
    const options = optionsAt(imagined.table.load(this.aligned.position));
    const [usual] = options as [Play];
    this.standings = [{ option: usual, rollouts: 0, mean: 0, lead: 0 }];
    if (options.length > 1 && this.budget * BUDGET.aChoice >= BUDGET.least) {
      const price = 1 + PRICE_OF_A_RULE * believed.events.length;
      const start = imagined.plays;
      const spent = (): number => price * (imagined.plays - start);
      const playOut = (play: Play, index: number): number => this.playOut(play, index);
      this.standings = await carryOut(
        race({ options, playOut, mayGoOn: () => spent() < this.budget * BUDGET.aChoice }),
        context.pace,
      );
      this.budget -= spent();
    }
    if (context.isHeard) this.tell(options.length > 1);
    return actionOf(this.standings[0]?.option ?? usual, this.aligned.squares);
  }

  rivals(): Rival[] {
    const others = choicesAt(this.imagined.table.load(this.aligned.position)).map(
      ({ play }) => play,
    );
    const plays = new Map(
      [...this.standings.map(({ option }) => option), ...others].map((it) => [
        JSON.stringify(it),
        it,
      ]),
    );
    return [...plays.values()].map((play) => ({
      step: this.entryFor(play),
      imagine: () => Promise.resolve(this.prospectOf(play)),
    }));
  }

  private playOut(play: Play, index: number): number {
    const { imagined, now } = this;
    // Seeded by the moment, so that two agents choose alike for as long as they believe alike.
    imagined.start(this.aligned.position, deriveSeed(now.steps, index), now.steps);
    imagined.act(play);
    let total = 0;
    for (const turns of LOOKS) {
      imagined.runTo(now.turn + turns);
      total += imagined.table.shareOf(imagined.player);
    }
    return total / LOOKS.length;
  }

  private tell(hadChoice: boolean): void {
    const { standings, context } = this;
    const [{ option, rollouts, mean }] = standings as [Standing<Play>];
    const habit = hadChoice
      ? 'I have used up my time for thought, and go by rule of thumb.'
      : 'I saw nothing else worth weighing.';
    const alternatives = standings.map((it) => ({
      path: [],
      merit: Math.min(1, it.mean / Math.max(mean, 0.001)),
      text: `${this.entryFor(it.option).text}: ${percent(it.mean)} of all net worth, over ${it.rollouts} imagined games.${it.mean > mean ? ' That lead may be luck.' : ''}`,
    }));
    context.record({
      type: 'plan',
      goal: GOAL,
      steps: [this.entryFor(option)],
      ...(rollouts > 0 ? { alternatives } : { habit }),
    });
    context.record({
      type: 'expectation',
      index: 0,
      text:
        rollouts > 0
          ? `to hold about ${percent(mean)} of it over the next ${LOOKS.at(-1)} turns, judging by ${rollouts} imagined games`
          : '',
    });
  }

  private prospectOf(play: Play): Prospect {
    let total = 0;
    for (let index = 0; index < ROLLOUTS_ASKED; index++) total += this.playOut(play, index);
    const merit = total / ROLLOUTS_ASKED;
    return {
      type: 'imagined',
      step: this.entryFor(play),
      merit,
      result: `leaves me ${percent(merit)} of all net worth, over ${ROLLOUTS_ASKED} games`,
    };
  }

  private entryFor(play: Play): PlanEntry {
    const [{ squares, position }, { you }] = [this.aligned, this.now];
    const { phase, jailed, cash, at, current } = position;
    const { lots, track } = this.imagined.table;
    const landing = track[at[current] ?? 0]?.index ?? 0;
    const trade = play.verb === 'offer' ? play.trade : position.trade;
    const about =
      'square' in play
        ? [play.square]
        : trade
          ? [...trade.give, ...trade.take]
          : phase === 'buy' || phase === 'bid'
            ? [landing]
            : [];
    const nameOf = (seat: number): string => rivalName(seat, you, cash.length);
    return {
      call: `(${writeAction(ACTIONS, actionOf(play, squares))})`,
      text: capitalise(
        playInWords(play, { phase, isJailed: jailed[you] ?? false, squares, landing, nameOf }),
      ),
      places: about.flatMap((it) => (lots[it] ? [placeOf(lots[it])] : [])),
    };
  }
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
