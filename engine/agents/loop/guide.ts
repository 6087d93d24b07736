/** The planning agents' part in the "guide" of the loop: of all that could be done about a trouble, what to do first. */
import type { Task } from '../../pddl/syntax.ts';
import type { Guess, Hypothesis } from '../hypotheses/hypothesis.ts';
import type { Ledger } from '../hypotheses/ledger.ts';
import type { Situation } from '../hypotheses/situation.ts';
import type { JournalEvent } from '../journal.ts';
import { consumedBy } from '../model/operators.ts';
import type { Plan, Planner } from '../model/planning.ts';
import { detourOf, planTest, priceOfTest, wasteOf } from './experiment.ts';
import { byUtility, Loop, utility, type Candidate, type Ranking } from './loop.ts';

export interface Choice {
  readonly hypothesis: Hypothesis;
  /** The way to its test, if it has one. */
  readonly plan?: Plan;
}

/** Until its test is planned, its cost is only that of the response as such. */
type Priced = Candidate<Guess> & { choice?: Choice };

/** A factor on the probability of a guess whose test uses up the last thing of a kind. */
const TAKES_LAST = 0.3;
/** With the game at stake, a price counts for less, and each step that cannot be undone costs this many typical actions. */
const STUCK = { price: 0.8, object: 1, supply: 1.5, mostWaste: 6 };
/** Probability over cost below which a guess is not worth it: with nothing wrong, and ever. */
const THRESHOLDS = { curious: 0.02, stuck: 0.00002 };
/** A planned test is taken without planning the others if it is nearly as good as they could be. */
const GOOD_ENOUGH = 0.8;
/** Shares of the cost of winning that curiosity may add: in one game, and by one test. */
const CURIOSITY = { aGame: 0.25, aTest: 0.5 };
/** In typical actions: a detour this small is no risk. */
const TRIFLE = 0.25;
/** Each time that a test cannot be planned halves its guess's probability, which spares planning it again and again. */
const MOST_HALVINGS = 8;
/** In a hurry, only a variant of a step that is due anyway is tried, and only if it is this near. */
const MOST_STEPS_IN_A_HURRY = 2;

export class Guide {
  /** Guesses whose test cannot be planned as things stand. */
  private readonly shelved = new Set<string>();
  /** By key: how often a guess has been shelved since the agent last learned something. */
  private readonly timesShelved = new Map<string, number>();
  private latestLesson: number | undefined;
  private spentOnCuriosity = 0;
  private readonly loop: Loop<Guess>;

  constructor(
    private readonly ledger: Ledger,
    private readonly modelUnder: (draft: Hypothesis) => Task,
    record: (event: JournalEvent) => void,
    private readonly planner: Planner,
  ) {
    this.loop = new Loop(ledger, record);
  }

  startGame(): void {
    this.timesShelved.clear();
    this.spentOnCuriosity = 0;
    this.reconsider();
  }

  /** To be called when the model or the world has changed in a way that no plan foresaw. */
  reconsider(): void {
    this.shelved.clear();
    const lesson = this.ledger.held.findLast(
      (it) => it.status === 'confirmed' && it.lasts === 'trial',
    )?.id;
    if (lesson !== this.latestLesson) this.timesShelved.clear();
    this.latestLesson = lesson;
  }

  shelve({ key }: Guess): void {
    this.shelved.add(key);
    this.timesShelved.set(key, (this.timesShelved.get(key) ?? 0) + 1);
  }

  /** The best response that needs no test, and so no time to plan. */
  assume(situation: Situation): Hypothesis | undefined {
    const ranking = this.rank(situation, ({ test }) => !test);
    const [best] = ranking.candidates;
    if (best) this.loop.take(ranking, best);
    return best && this.draft(best);
  }

  /** The response with the greatest probability over cost. Tests are planned only as far as needed to tell. */
  async choose(situation: Situation): Promise<Choice | undefined> {
    const ranking = this.rank(situation);
    const candidates: Priced[] = ranking.candidates;
    const threshold = THRESHOLDS[situation.trouble.plan ? 'curious' : 'stuck'];
    for (let best; (best = candidates[0]) && utility(best) >= threshold;) {
      if (this.planner.isSpent) break;
      const { yieldsTo = [] } = best.guess;
      const first = candidates.find(({ guess }) => yieldsTo.includes(guess.key));
      if (first) {
        const isDue = first.choice !== undefined || (await this.work(first, situation));
        if (isDue) return this.take(first, situation, ranking);
        candidates.splice(candidates.indexOf(first), 1);
        continue;
      }
      if (!best.choice && !(await this.work(best, situation))) {
        this.shelve(best.guess);
        candidates.shift();
        continue;
      }
      const rival = candidates[1];
      if (utility(best) >= Math.max(threshold, rival ? GOOD_ENOUGH * utility(rival) : 0)) {
        return this.take(best, situation, ranking);
      }
      candidates.sort(byUtility);
    }
    return undefined;
  }

  private take(chosen: Priced, situation: Situation, ranking: Ranking<Guess>): Choice | undefined {
    if (situation.trouble.plan) this.spentOnCuriosity += chosen.choice?.hypothesis.detour ?? 0;
    this.loop.take(ranking, chosen);
    return chosen.choice;
  }

  private rank(situation: Situation, isWanted?: (guess: Guess) => boolean): Ranking<Guess> {
    return this.loop.rank(
      situation.trouble,
      this.ledger.kinds.map((kind) => ({ id: kind.id, propose: () => kind.propose(situation) })),
      (guess) => (isWanted?.(guess) === false ? 0 : this.favour(guess, situation)),
    );
  }

  private favour(guess: Guess, situation: Situation): number {
    const { plan, isHurried, hint } = situation.trouble;
    if (hint) return Number(guess.isHinted ?? false);
    if (this.shelved.has(guess.key) || (isHurried && guess.test && !variesUrgentStep(guess)))
      return 0;
    if (plan) {
      const isSpared = guess.takesLast && !situation.isDispensable(guess.about);
      return isSpared || this.ledger.timesRejected(guess) > 0 ? 0 : 1;
    }
    const halvings = Math.min(this.timesShelved.get(guess.key) ?? 0, MOST_HALVINGS);
    return (guess.takesLast ? TAKES_LAST : 1) / (1 << halvings);
  }

  private draft({ guess, response }: Priced): Hypothesis {
    return { ...guess, ...this.ledger.standingOf(response) };
  }

  /** Plans a candidate's test and prices it. False where it cannot or should not be made. */
  private async work(candidate: Priced, situation: Situation): Promise<boolean> {
    const { guess } = candidate;
    const hypothesis = this.draft(candidate);
    candidate.choice = { hypothesis };
    if (!guess.test) return true;
    const task = this.modelUnder(hypothesis);
    const plan = await planTest(guess.test, task, this.planner);
    if (!plan) return false;
    const trial = { guess, plan, task, situation };
    const { plan: usual, isHurried } = situation.trouble;
    if (isHurried && plan.steps.length > MOST_STEPS_IN_A_HURRY) return false;
    const detour = usual ? await detourOf(trial, usual, this.planner) : priceOfTest(trial);
    const waste = wasteOf(trial);
    if (usual && detour > TRIFLE * situation.unit()) {
      const { hasWon } = situation.given;
      const isWorthIt =
        detour <= CURIOSITY.aTest * usual.cost &&
        candidate.probability / (candidate.cost + detour / situation.unit()) >= THRESHOLDS.curious;
      if (!isWorthIt && hasWon && Number.isFinite(detour)) this.ledger.dismiss(guess);
      // Until a game has been won, what looks like a surplus may yet be needed.
      if (
        !isWorthIt ||
        this.spentOnCuriosity >= CURIOSITY.aGame * usual.cost ||
        (waste.supplies > 0 && !hasWon)
      )
        return false;
    }
    if (!usual && waste.takesLast) candidate.probability *= TAKES_LAST;
    candidate.cost += usual
      ? detour / situation.unit()
      : (STUCK.price * detour) / situation.unit() +
        Math.min(STUCK.supply * waste.supplies + STUCK.object * waste.objects, STUCK.mostWaste);
    candidate.choice = { hypothesis: { ...hypothesis, detour }, plan };
    return true;
  }
}

function variesUrgentStep({ introduces: [operator] = [] }: Guess): boolean {
  return operator?.base !== undefined && consumedBy(operator) !== undefined;
}
