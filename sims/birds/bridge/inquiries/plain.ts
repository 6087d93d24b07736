/** For inquiries whose evidence is a matter of yes or no. */
import type { Adjustment, Doubt, Inquiry } from '../../../../engine/agents/repair/inquiry.ts';
import type { JsonObject } from '../../../../engine/base/json.ts';
import { grammatical } from '../../wording.ts';

/** The residual of a prediction that is simply wrong. */
export const WRONG = 3;

/** An adjustment with no numbers to fit. */
export function fixed(key: string, size: number, patch: JsonObject, claim: string): Adjustment {
  return { key, size, starts: [[]], patch: () => patch, claim: () => grammatical(claim) };
}

/** An inquiry that is answered at once. */
export function quick(
  topic: string,
  doubt: (patches: readonly JsonObject[]) => Doubt | undefined,
): Inquiry {
  return {
    topic,
    *doubt(patches) {
      yield;
      return doubt(patches);
    },
  };
}
