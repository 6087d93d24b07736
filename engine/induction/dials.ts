import { clamp } from '../base/numbers.ts';
import { patchAt, valueAt } from '../rules/patch.ts';
import type { CommonRules } from '../rules/common.ts';
import type { Amendment, Dial, Gap } from './simulator.ts';
import type { Supposition } from './supposition.ts';

/** Large enough not to be lost where a game rounds its numbers. */
const NUDGE = { share: 0.25, least: 4 };
const ROUNDS = 3;

/** The setting of a dial that closes a gap of an episode, by the secant method. */
export function tuned<Rules extends CommonRules, Episode>(
  { path, range: [low, high], isReal, ...dial }: Dial,
  base: Supposition<Rules, Episode>,
  episode: Episode,
  gap: Gap,
): Amendment | undefined {
  const missAt = (value: number): number => {
    const gaps = base.with(patchAt(path, value)).gapsIn(episode);
    const left = gaps.find(
      (it) =>
        it.topic === gap.topic && it.quantity?.name === gap.quantity?.name && it.seen === gap.seen,
    );
    return left ? left.seen - left.foretold : 0;
  };
  const fitted = (value: number): number => clamp(Number(value.toFixed(isReal ? 2 : 0)), low, high);
  let [last, lastMiss] = [Number(valueAt(base.rules, path) ?? 0), gap.seen - gap.foretold];
  let value = fitted(last + Math.max(isReal ? NUDGE.share : NUDGE.least, NUDGE.share * last));
  for (let round = 0; round <= ROUNDS; round++) {
    const miss = missAt(value);
    if (miss === 0)
      return { key: path.join('.'), patch: patchAt(path, value), claim: dial.claim(value) };
    if (miss === lastMiss) break;
    [last, lastMiss, value] = [
      value,
      miss,
      fitted(value - (miss * (value - last)) / (miss - lastMiss)),
    ];
  }
  return undefined;
}
