/** What every host does with an anomaly that it has noted: the planning agents, the learners, the rover and the dialog. */
import type { JournalEvent } from '../journal.ts';
import { assess, type Assessment } from './assess.ts';
import type { Docket, Proposal, Standing } from './docket.ts';
import { FAILURES, RESPONSES, type Indication, type Response } from './ontologies.ts';

/** What the loop is answering. */
export interface Anomaly {
  readonly indications: readonly Indication[];
  /** In words, for the journal. */
  readonly text: string;
}

/** A response that a host can carry out. It is asked only if the ontologies prescribe it. */
export interface Responder<Guess> {
  readonly id: Response;
  propose(): readonly Guess[];
}

export interface Candidate<Guess> {
  readonly response: Response;
  readonly guess: Guess;
  probability: number;
  /** In units of a typical action. A host may add what it knows of the particular guess. */
  cost: number;
}

export interface Ranking<Guess> {
  readonly anomaly: Anomaly;
  readonly assessment: Assessment;
  /** The greatest probability over cost first. */
  readonly candidates: Candidate<Guess>[];
}

/** A factor on the probability of a guess that has been rejected once. */
const REJECTED_BEFORE = 0.2;
const MOST_SHOWN = 4;

export class Loop<Guess extends Proposal> {
  constructor(
    readonly docket: Docket<Guess & Standing>,
    private readonly record: (event: JournalEvent) => void,
  ) {}

  /** `favour` is a further factor on a guess's probability; 0 rules it out. */
  rank(
    anomaly: Anomaly,
    responders: readonly Responder<Guess>[],
    favour: (guess: Guess) => number = () => 1,
  ): Ranking<Guess> {
    const assessment = assess(anomaly.indications);
    const candidates = responders.flatMap((responder) => {
      const { id: response } = responder;
      const chance = assessment.responses.get(response);
      if (chance === undefined) return [];
      return responder.propose().flatMap((guess) => {
        const factor = this.docket.isOpen(guess) ? favour(guess) : 0;
        const rejections = this.docket.timesRejected(guess);
        const discount = (rejections > 0 ? REJECTED_BEFORE / rejections : 1) * factor;
        const probability = chance * guess.prior * discount;
        return factor > 0 ? { response, guess, probability, cost: RESPONSES[response] } : [];
      });
    });
    return { anomaly, assessment, candidates: candidates.sort(byUtility) };
  }

  /** Journals a turn of the loop that ends in this choice. */
  take({ anomaly, assessment, candidates }: Ranking<Guess>, chosen: Candidate<Guess>): void {
    this.record({
      type: 'assessment',
      indications: anomaly.indications,
      failures: [...assessment.failures]
        .sort(([, a], [, b]) => b - a)
        .slice(0, MOST_SHOWN)
        .map(([id, probability]) => ({ id, text: FAILURES[id], probability })),
      responses: [chosen, ...candidates.filter((it) => it !== chosen)]
        .slice(0, MOST_SHOWN)
        .map(({ response, guess, probability, cost }) => ({
          id: response,
          text: guess.claim,
          probability,
          cost,
        })),
    });
  }

  /** A whole turn, for a host whose responses need no planning. */
  respond(
    anomaly: Anomaly,
    responders: readonly Responder<Guess>[],
  ): (Guess & Standing) | undefined {
    const ranking = this.rank(anomaly, responders);
    const [best] = ranking.candidates;
    if (!best) return undefined;
    this.take(ranking, best);
    const draft = { ...best.guess, ...this.docket.standingOf(best.response) };
    this.docket.enter(draft, anomaly.text);
    return draft;
  }
}

export function utility({ probability, cost }: Candidate<unknown>): number {
  return probability / cost;
}

export function byUtility(a: Candidate<unknown>, b: Candidate<unknown>): number {
  return utility(b) - utility(a);
}
