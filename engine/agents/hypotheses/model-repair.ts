import type { Repair } from '../repair/inquiry.ts';
import type { HypothesisKind } from './hypothesis.ts';

/** A simulated model is wrong in some rule: patch its rulebook. The mechanic fits the patch, and judges it. */
export const modelRepair: HypothesisKind<Repair> = {
  id: 'model-repair',

  propose: ({ trouble: { repair } }) =>
    repair
      ? [
          {
            key: `repair ${repair.key}`,
            claim: repair.claim,
            details: repair,
            prior: 1,
            lasts: 'trial',
            hasFreshEvidence: true,
          },
        ]
      : [],

  judge: () => undefined,

  habits: ({ details }) => ({ patches: [details.patch] }),
};
