/** Limits on shots, for a world that refuses some. */
import type { Bound } from '../../../engine/agents/bridge.ts';
import { clamp } from '../../../engine/base/numbers.ts';
import { FULL_POWER, HALF_TURN, QUARTER_TURN, type Shot } from '../actions.ts';

export type Admits = (shot: Shot) => boolean;

/** How far past a refused shot a bound is set, in degrees and in percent. */
const STRIDES = { elevation: 15, power: 12 };
const RANGES = { elevation: [0, 75], power: [50, FULL_POWER] } as const;

function measured({ angle, power }: Shot): Record<keyof typeof STRIDES, number> {
  return {
    elevation:
      (Math.abs(angle) <= QUARTER_TURN ? angle : Math.sign(angle) * HALF_TURN - angle) / 10,
    power,
  };
}

export function boundsPast(refused: Shot): Bound[] {
  return (['elevation', 'power'] as const).flatMap((what) =>
    [1, -1].flatMap((sign) => {
      const [[low, high], was] = [RANGES[what], measured(refused)[what]];
      const limit = Math.round(clamp(was + sign * STRIDES[what], low, high));
      const text = `shoot ${what === 'power' ? `with ${limit}% of a pull` : `at ${limit}°`} or ${sign > 0 ? 'more' : 'less'}`;
      // The more room there is on a side, the likelier it is the right one.
      const plausibility = Math.abs((sign > 0 ? high : low) - was) / (high - low);
      return sign * (limit - was) > 0
        ? { id: `${what} ${sign} ${limit}`, way: `${what} ${sign}`, text, plausibility }
        : [];
    }),
  );
}

export function admitting(ids: readonly string[]): Admits {
  const bounds = ids.map((it) => it.split(' '));
  return (shot) =>
    bounds.every(
      ([what, sign, limit]) =>
        Number(sign) * (measured(shot)[what as keyof typeof STRIDES] - Number(limit)) >= 0,
    );
}
