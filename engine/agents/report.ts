/** What an agent says after each game. */
export interface Report {
  /** Its verdict: the rules are not the normal ones. */
  readonly reported: boolean;
  /** How likely it thinks that is. */
  readonly probability: number;
  /** What it thinks has changed, in words. */
  readonly explanation: string;
}

export const NO_REPORT: Report = { reported: false, probability: 0, explanation: '' };
