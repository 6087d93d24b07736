import type { Measures, Viability } from '../../rules/novelty.ts';
import { gradeOf, type Shift } from './viability.ts';

/** What simulation shows of a novelty. A filter is null where the games do not tell, and absent until it has been run. */
export interface Findings extends Shift, Partial<Omit<Measures, 'viability'>> {
  /** Performance changes. */
  readonly relevant?: boolean | null;
  /** Observations change. */
  readonly noticeable?: boolean;
  /** Knowing the change pays. */
  readonly controllable?: boolean | null;
  readonly winnable?: boolean | null;
  readonly warnings?: readonly string[];
}

export const FILTERS = ['relevant', 'noticeable', 'controllable', 'winnable'] as const;

const GRADES: readonly Viability[] = ['none', 'low', 'medium', 'high'];
/** Each outweighs all that come after it. */
const WEIGHTS = { winnable: 160, relevant: 80, controllable: 40, noticeable: 20 };

/** Higher for a better test of an agent: by the filters, then by viability, then by difficulty. */
export function meritOf(findings: Findings): number {
  const { viability, detection, adaptation } = findings;
  const passed = FILTERS.reduce(
    (total, it) => total + WEIGHTS[it] * (findings[it] ? 1 : findings[it] === false ? 0 : 0.25),
    0,
  );
  const grade = GRADES.indexOf(leaningOf(findings)) - (viability === 'undecided' ? 0.5 : 0);
  return passed + grade + ((detection ?? 0) + (adaptation ?? 0)) / 5;
}

/** Its viability, or where that is undecided the likeliest. */
export function leaningOf({ viability, change }: Shift): Viability {
  return viability === 'undecided' ? gradeOf(change ?? 0) : viability;
}

export function measuresOf({ viability, detection = null, adaptation = null }: Findings): Measures {
  const short = (share: number | null): number | null => share && Math.round(100 * share) / 100;
  return { viability, detection: short(detection), adaptation: short(adaptation) };
}

/** "−12% in score (−15% to −9%), 8 games" */
export function shiftInWords({ change, interval, measure, games }: Shift): string {
  const signed = (it: number): string => {
    const digits = Math.abs(100 * it).toFixed(Math.abs(it) < 0.1 ? 1 : 0);
    return Number(digits) === 0 ? '0%' : `${it < 0 ? '−' : '+'}${digits}%`;
  };
  if (change === null || !interval) return `the baseline wins none of ${games} normal games`;
  const [low, high] = interval.map(signed);
  return `${signed(change)} in ${measure}${low === high ? '' : ` (${low} to ${high})`}, ${games} games`;
}
