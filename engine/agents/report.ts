import * as v from 'valibot';
import { conform } from '../base/schema.ts';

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

const MAX_EXPLANATION_LENGTH = 2000;

const probability = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const reportSchema = v.strictObject({
  reported: v.boolean(),
  probability,
  explanation: v.string(),
});

const givenSchema = v.object({
  reported: v.boolean(),
  probability: v.nullish(probability),
  explanation: v.nullish(v.string()),
});

/** Checks what an agent says. Only the verdict is required, unknown keys are dropped, and a long explanation is cut. */
export function checkReport(input: unknown): Report {
  const given = conform(givenSchema, input ?? NO_REPORT);
  return {
    reported: given.reported,
    probability: given.probability ?? Number(given.reported),
    explanation: given.explanation?.slice(0, MAX_EXPLANATION_LENGTH) ?? '',
  };
}
