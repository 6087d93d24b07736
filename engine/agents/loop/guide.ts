/** The "guide" of the loop: of all that could be done about a trouble, what to do first. */
import type { Task } from '../../pddl/syntax.ts';
import type { Guess, Hypothesis, HypothesisKind } from '../hypotheses/hypothesis.ts';
import type { Ledger } from '../hypotheses/ledger.ts';
import type { Situation } from '../hypotheses/situation.ts';
import type { JournalEvent } from '../journal.ts';
import { consumedBy } from '../model/operators.ts';
import type { Plan, Planner } from '../model/planning.ts';
import { assess, type Assessment } from './assess.ts';
import { detourOf, planTest, priceOfTest, wasteOf } from './experiment.ts';
import { FAILURES, RESPONSES } from './ontologies.ts';

export interface Choice {
  readonly hypothesis: Hypothesis;
  /** The way to its test, if it has one. */
  readonly plan?: Plan;
}

interface Candidate {
  readonly kind: HypothesisKind;
  readonly guess: Guess;
  probability: number;
  /** In units of a typical action. Until its test is planned, only that of the response as such. */
  cost: number;
  choice?: Choice;
}

/** Factors on a guess's probability. */
const DISCOUNTS = { rejectedBefore: 0.2, takesLast: 0.3 };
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
const MOST_SHOWN = 4;

export class Guide {
  /** Guesses whose test cannot be planned as things stand. */
  private readonly shelved = new Set<string>();
  /** By key: how often a guess has been shelved since the agent last learned something. */
  private readonly timesShelved = new Map<string, number>();
  private latestLesson: number | undefined;
  private spentOnCuriosity = 0;

  constructor(
    private readonly ledger: Ledger,
    private readonly modelUnder: (draft: Hypothesis) => Task,
    private readonly record: (event: JournalEvent) => void,
    private readonly planner: Planner,
  ) {}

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
    const assessment = assess(situation.trouble.indications);
    const candidates = this.candidates(situation, assessment).filter(({ guess }) => !guess.test);
    const [best] = candidates;
    if (best) this.journal(situation, assessment, candidates);
    return best && this.ledger.draft(best.kind, best.guess);
  }

  /** The response with the greatest probability over cost. Tests are planned only as far as needed to tell. */
  async choose(situation: Situation): Promise<Choice | undefined> {
    const assessment = assess(situation.trouble.indications);
    const candidates = this.candidates(situation, assessment);
    const threshold = THRESHOLDS[situation.trouble.plan ? 'curious' : 'stuck'];
    for (let best; (best = candidates[0]) && utility(best) >= threshold;) {
      if (this.planner.isSpent) break;
      const { yieldsTo = [] } = best.guess;
      const first = candidates.find(({ guess }) => yieldsTo.includes(guess.key));
      if (first) {
        const isDue = first.choice !== undefined || (await this.work(first, situation));
        if (isDue) return this.take(first, situation, assessment, candidates);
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
        return this.take(best, situation, assessment, candidates);
      }
      candidates.sort(byUtility);
    }
    return undefined;
  }

  private take(
    chosen: Candidate,
    situation: Situation,
    assessment: Assessment,
    candidates: readonly Candidate[],
  ): Choice | undefined {
    if (situation.trouble.plan) this.spentOnCuriosity += chosen.choice?.hypothesis.detour ?? 0;
    this.journal(situation, assessment, [chosen, ...candidates.filter((it) => it !== chosen)]);
    return chosen.choice;
  }

  private candidates(situation: Situation, { responses }: Assessment): Candidate[] {
    const { ledger } = this;
    const isCurious = situation.trouble.plan !== undefined;
    return ledger.kinds
      .filter(({ id }) => responses.has(id))
      .flatMap((kind) =>
        kind.propose(situation).flatMap((guess) => {
          if (situation.trouble.isHurried && guess.test && !variesUrgentStep(guess)) return [];
          const rejections = ledger.timesRejected(guess);
          if (!ledger.isOpen(guess) || this.shelved.has(guess.key) || (isCurious && rejections > 0))
            return [];
          const isSpared = guess.takesLast && !(isCurious && situation.isDispensable(guess.about));
          if (isSpared && isCurious) return [];
          const discount =
            ((rejections > 0 ? DISCOUNTS.rejectedBefore / rejections : 1) *
              (isSpared ? DISCOUNTS.takesLast : 1)) /
            (isCurious ? 1 : 1 << Math.min(this.timesShelved.get(guess.key) ?? 0, MOST_HALVINGS));
          return {
            kind,
            guess,
            probability: (responses.get(kind.id) ?? 0) * guess.prior * discount,
            cost: RESPONSES[kind.id],
          };
        }),
      )
      .sort(byUtility);
  }

  /** Plans a candidate's test and prices it. False where it cannot or should not be made. */
  private async work(candidate: Candidate, situation: Situation): Promise<boolean> {
    const { kind, guess } = candidate;
    const hypothesis = this.ledger.draft(kind, guess);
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
    if (!usual && waste.takesLast) candidate.probability *= DISCOUNTS.takesLast;
    candidate.cost += usual
      ? detour / situation.unit()
      : (STUCK.price * detour) / situation.unit() +
        Math.min(STUCK.supply * waste.supplies + STUCK.object * waste.objects, STUCK.mostWaste);
    candidate.choice = { hypothesis: { ...hypothesis, detour }, plan };
    return true;
  }

  private journal(
    { trouble }: Situation,
    { failures }: Assessment,
    candidates: readonly Candidate[],
  ): void {
    this.record({
      type: 'assessment',
      indications: trouble.indications,
      failures: [...failures]
        .sort(([, a], [, b]) => b - a)
        .slice(0, MOST_SHOWN)
        .map(([id, probability]) => ({ id, text: FAILURES[id], probability })),
      responses: candidates.slice(0, MOST_SHOWN).map(({ kind, guess, probability, cost }) => ({
        id: kind.id,
        text: guess.claim,
        probability,
        cost,
      })),
    });
  }
}

function variesUrgentStep({ introduces: [operator] = [] }: Guess): boolean {
  return operator?.base !== undefined && consumedBy(operator) !== undefined;
}

function utility({ probability, cost }: Candidate): number {
  return probability / cost;
}

function byUtility(a: Candidate, b: Candidate): number {
  return utility(b) - utility(a);
}
