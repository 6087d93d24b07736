/**
 * Tells a change of the rules from chaos. A collapse soon parts from any prediction, so a parting
 * counts only where doubles of the imagined shot, jostled by more than the noise, still agree.
 */
import type { Work } from '../../../../engine/base/pace.ts';
import type { BirdsRules } from '../../rulebook.ts';
import { noiseOf } from '../believed.ts';
import { doubleOf } from '../doubles.ts';
import type { Case } from './case.ts';
import { idsIn, LAG, Trace } from './trace.ts';

/** A moment at which a thing is seen to be otherwise than imagined. */
export interface Parting {
  readonly tick: number;
  readonly id: number;
  /** Whether it differs in harm, rather than in place. */
  readonly isHarm: boolean;
  /** Whether a body with little else on the move went on to stray very far. */
  readonly isStark: boolean;
}

interface Suspect extends Omit<Parting, 'isStark'> {
  /** The last tick at which the thing was still seen to be as imagined. */
  readonly onset: number;
  /** How many doubles have borne it out. */
  witnesses: number;
}

/**
 * In multiples of the noise: the gaps at which a thing is looked at; the most that counts as none;
 * the most that a double may have at the onset; that at which a double has gone its own way; and a stark one.
 */
const GAPS = { looked: [8, 20, 50, 120, 250], none: 5, witness: 15, chaos: 40, stark: 120 };
/** A double that strays by this share of a seen gap makes it chance. */
const CHANCE_SHARE = 0.35;
const DOUBLES = { count: 24, leastWitnesses: 8, leastSpread: 0.8, mostSpread: 2.5 };
/** The flight shows where the slingshot is, to within this share of the noise. */
const SLING_DOUBT = 0.25;
/** With so few bodies on the move, a bird included, one going its own way does not upset the others. */
const SIMPLE = 3;

export function isSimple({ tracks }: Trace, tick: number): boolean {
  return [...tracks.values()].filter(({ from }) => from <= tick).length <= SIMPLE;
}

export function* firstTrueParting(
  rules: BirdsRules,
  evidence: Case,
  seen: Trace,
  nominal: Trace,
  horizon: number,
): Work<Parting | undefined> {
  const { count, leastWitnesses, leastSpread, mostSpread } = DOUBLES;
  const noise = noiseOf(rules);
  let suspects = suspectsOf(seen, nominal, horizon, noise);
  for (let index = 0, last; index < count && (last = suspects.at(-1)); index++) {
    const spread = leastSpread + ((mostSpread - leastSpread) * index) / count;
    const { field } = doubleOf(rules, evidence.field, index, spread, SLING_DOUBT);
    const { trace } = Trace.imagined(rules, field, evidence, last.tick + LAG);
    const ids = idsIn(trace, nominal);
    suspects = suspects.filter((suspect) => {
      const { id, tick, isHarm, onset } = suspect;
      const isAlone = isSimple(seen, tick);
      // One that had strayed while the real shot had not is no likeness of it.
      if (isAlone && !isHarm && trace.gapTo(nominal, id, onset) > GAPS.witness * noise) return true;
      suspect.witnesses++;
      if (!isAlone && ids.some((it) => trace.gapTo(nominal, it, tick) > GAPS.chaos * noise))
        return false;
      if (!isHarm)
        return trace.gapTo(nominal, id, tick) < CHANCE_SHARE * seen.gapTo(nominal, id, tick);
      const side = (it: Trace): number => Math.sign(seen.stateOf(id, tick) - it.stateOf(id, tick));
      return seen.differsFrom(trace, id, tick) && side(trace) === side(nominal);
    });
    yield;
  }
  const proven = suspects.filter(({ witnesses }) => witnesses >= leastWitnesses);
  const isStark = proven.some(
    ({ id, tick }) =>
      !evidence.tracks.get(id)?.isBird &&
      isSimple(seen, tick) &&
      seen.gapTo(nominal, id, tick) > GAPS.stark * noise,
  );
  return proven[0] && { ...proven[0], isStark };
}

/** For each thing, the first tick at which it passes each gap, and the first at which its harm differs. In order of time. */
function suspectsOf(seen: Trace, nominal: Trace, horizon: number, noise: number): Suspect[] {
  const ticks = Array.from({ length: horizon + 1 }, (_it, tick) => tick);
  return idsIn(seen, nominal)
    .flatMap((id) => {
      const gaps = ticks.map((tick) => seen.gapTo(nominal, id, tick) / noise);
      const passings = GAPS.looked.map((least) => gaps.findIndex((gap) => gap > least));
      const onset = gaps
        .slice(0, Math.max(1, passings[0] ?? 0))
        .findLastIndex((gap) => gap <= GAPS.none);
      return [
        { isHarm: true, tick: ticks.findIndex((tick) => seen.differsFrom(nominal, id, tick)) },
        ...passings.map((tick) => ({ isHarm: false, tick })),
      ].map((it) => ({ ...it, id, onset, witnesses: 0 }));
    })
    .filter(({ tick }) => tick >= 0)
    .sort((a, b) => a.tick - b.tick);
}
