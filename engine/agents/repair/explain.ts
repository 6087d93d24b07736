/** The search for the smallest change to the believed rulebook that explains the evidence. */
import type { JsonObject } from '../../base/json.ts';
import { clamp } from '../../base/numbers.ts';
import type { Work } from '../../base/pace.ts';
import { descend, feelAbout, fitAt, rounded, type Clamp, type Fit, type Measure } from './fit.ts';
import type { Adjustment, Doubt, Repair } from './inquiry.ts';

/** What should be believed on one topic. */
export interface Explanation {
  readonly kept: readonly Repair[];
  readonly added: readonly Repair[];
  readonly misfit: number;
}

/** Adjustments with their numbers, which are laid end to end in the fit. */
interface Attempt {
  readonly parts: readonly Adjustment[];
  readonly fit: Fit;
}

/** Where residuals are dear, only this many of the most promising adjustments are refined. */
const MOST_REFINED = 3;
/** Short of explaining all, a smooth fit is still taken if it leaves no more than this share of the misfit. */
const PARTIAL = 0.35;
/** Another adjustment is added only if it leaves no more than this share of the error. */
const WORTH_ADDING = 0.95;
/** Of two that fit, the larger is taken if it leaves no more than this share of the other's error. */
const WORTH_GROWING = 0.5;

/**
 * `own` are the repairs held on this topic, and `others` the patches of the rest. An explanation of
 * all the evidence comes first; but the rules may have changed twice, so one of the latest will do.
 */
export function* explain(
  doubt: Doubt,
  topic: string,
  own: readonly Repair[],
  others: readonly JsonObject[],
): Work<Explanation | undefined> {
  const bases = own.length === 0 ? [[]] : doubt.isSmooth ? [[], own] : [own];
  const patchesOf = (kept: readonly Repair[]): JsonObject[] => [
    ...others,
    ...kept.map(({ patch }) => patch),
  ];
  const misfitOf = (kept: readonly Repair[], evidence: 'latest' | 'all'): number =>
    fitAt(() => doubt.residuals(patchesOf(kept), evidence), []).misfit;

  let partial: Explanation | undefined;
  for (const evidence of own.length > 0 || doubt.isSmooth
    ? (['all', 'latest'] as const)
    : (['latest'] as const)) {
    for (const dropped of own) {
      const kept = own.filter((it) => it !== dropped);
      const misfit = misfitOf(kept, evidence);
      if (misfit <= 1) return { kept, added: [], misfit };
      yield;
    }
    const before = misfitOf(own, evidence);
    for (const kept of bases) {
      const { parts, fit } = yield* new Search(doubt, patchesOf(kept), evidence).run();
      const added = valuesByPart(parts, fit.values)
        .filter(([part]) => parts.findLast(({ key }) => key === part.key) === part)
        .map(([part, values]) => ({
          key: part.key,
          topic,
          patch: part.patch(values),
          claim: part.claim(values),
        }));
      const explanation = {
        kept: kept.filter(({ key }) => !added.some((it) => it.key === key)),
        added,
        misfit: fit.misfit,
      };
      if (fit.misfit <= 1 && (added.length > 0 || kept !== own)) return explanation;
      if (added.length > 0 && fit.misfit <= PARTIAL * before && doubt.isSmooth)
        partial ??= explanation;
    }
  }
  return partial;
}

function valuesByPart(
  parts: readonly Adjustment[],
  values: readonly number[],
): [Adjustment, number[]][] {
  let used = 0;
  return parts.map((part) => [part, values.slice(used, (used += part.starts[0]?.length ?? 0))]);
}

/** Adds one adjustment after another, until the evidence is explained or nothing helps. */
class Search {
  constructor(
    private readonly doubt: Doubt,
    private readonly base: readonly JsonObject[],
    private readonly evidence: 'latest' | 'all',
  ) {}

  *run(): Work<Attempt> {
    let attempt: Attempt = { parts: [], fit: fitAt(this.measure([]), []) };
    while (attempt.fit.misfit > 1 && attempt.parts.length < this.doubt.depth) {
      const next = yield* this.extend(attempt);
      if (!next || next.fit.error > WORTH_ADDING * attempt.fit.error) break;
      attempt = next;
    }
    if (this.doubt.isSmooth && attempt.parts.length > 1) attempt = yield* this.reconsider(attempt);
    return {
      ...attempt,
      fit: yield* rounded(this.measure(attempt.parts), attempt.fit, clampOf(attempt.parts)),
    };
  }

  /** The first adjustment was chosen alone. Beside the others a smaller one may do, or none. */
  private *reconsider(whole: Attempt): Work<Attempt> {
    const [, ...others] = valuesByPart(whole.parts, whole.fit.values);
    const parts = others.map(([part]) => part);
    const rest = yield* this.refine({
      parts,
      fit: fitAt(
        this.measure(parts),
        others.flatMap(([, values]) => values),
      ),
    });
    const again = rest.fit.misfit <= 1 ? rest : yield* this.extend(rest);
    return again && again.fit.misfit <= 1 ? again : whole;
  }

  private *extend({ parts, fit }: Attempt): Work<Attempt | undefined> {
    const { doubt } = this;
    const candidates: Attempt[] = [];
    for (const adjustment of doubt.adjustments(this.patches(parts, fit.values), this.evidence)) {
      const longer = [...parts, adjustment];
      let best: Fit | undefined;
      for (const start of adjustment.starts) {
        const next = fitAt(this.measure(longer), [...fit.values, ...start]);
        if (!best || next.error < best.error) best = next;
        yield;
      }
      if (best) candidates.push({ parts: longer, fit: best });
    }
    const refined: Attempt[] = [];
    for (const [rank, candidate] of candidates.sort((a, b) => a.fit.error - b.fit.error).entries())
      refined.push(
        doubt.isSmooth || rank < MOST_REFINED ? yield* this.refine(candidate) : candidate,
      );

    const [closest] = refined.sort((a, b) => a.fit.error - b.fit.error);
    const isRival = ({ fit: { error, misfit } }: Attempt): boolean =>
      closest !== undefined &&
      WORTH_GROWING * error <= closest.fit.error &&
      (misfit <= 1 || closest.fit.misfit > 1);
    return refined
      .filter(isRival)
      .sort((a, b) => (a.parts.at(-1)?.size ?? 0) - (b.parts.at(-1)?.size ?? 0))[0];
  }

  private *refine({ parts, fit }: Attempt): Work<Attempt> {
    return {
      parts,
      fit: yield* (this.doubt.isSmooth ? descend : feelAbout)(
        this.measure(parts),
        fit,
        clampOf(parts),
      ),
    };
  }

  private measure(parts: readonly Adjustment[]): Measure {
    return (values) => this.doubt.residuals(this.patches(parts, values), this.evidence);
  }

  private patches(parts: readonly Adjustment[], values: readonly number[]): JsonObject[] {
    return [...this.base, ...valuesByPart(parts, values).map(([part, own]) => part.patch(own))];
  }
}

function clampOf(parts: readonly Adjustment[]): Clamp {
  const ranges = parts.flatMap(({ starts: [start = []], range }) => start.map(() => range));
  return (value, index) => {
    const [low, high] = ranges[index] ?? [-Infinity, Infinity];
    return clamp(value, low, high);
  };
}
