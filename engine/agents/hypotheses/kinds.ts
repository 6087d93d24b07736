import { badArgs } from './bad-args.ts';
import { detour } from './detour.ts';
import { doAnything } from './do-anything.ts';
import { explore } from './explore.ts';
import type { HypothesisKind } from './hypothesis.ts';
import { manner } from './manner.ts';
import { missingPrecondition } from './missing-precondition.ts';
import { modelRepair } from './model-repair.ts';
import { needlessPrecondition } from './needless-precondition.ts';
import { otherWay } from './other-way.ts';
import { preferredOperator } from './preferred-operator.ts';
import { prefixGoal } from './prefix-goal.ts';
import { probe } from './probe.ts';
import { removeNovelty } from './remove-novelty.ts';
import { rename } from './rename.ts';
import { retry } from './retry.ts';
import { rewriteCost } from './rewrite-cost.ts';
import { rewriteEffects } from './rewrite-effects.ts';
import { stockUp } from './stock-up.ts';
import { takeHint } from './take-hint.ts';
import { unseen } from './unseen.ts';

export const KINDS: readonly HypothesisKind[] = [
  badArgs,
  removeNovelty,
  doAnything,
  preferredOperator,
  prefixGoal,
  retry,
  rewriteEffects,
  rewriteCost,
  missingPrecondition,
  needlessPrecondition,
  otherWay,
  manner,
  detour,
  probe,
  explore,
  rename,
  unseen,
  stockUp,
  modelRepair,
  takeHint,
];
