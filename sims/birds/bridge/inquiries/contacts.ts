/** Do collisions go as the believed rules say? */
import type { Doubt, Inquiry } from '../../../../engine/agents/repair/inquiry.ts';
import type { Surprise } from '../../../../engine/agents/surprise.ts';
import type { JsonObject } from '../../../../engine/base/json.ts';
import type { Work } from '../../../../engine/base/pace.ts';
import type { Film } from '../../physics/film.ts';
import type { BirdsRules } from '../../rulebook.ts';
import { isBody, type Field } from '../../state.ts';
import { noiseOf, rulesUnder } from '../believed.ts';
import { seated } from '../doubles.ts';
import { turned } from '../upright.ts';
import { kindInWords } from '../../wording.ts';
import { caseOf, saveCase, stagePlace, type Case, type SavedCase } from './case.ts';
import type { Flights } from './flights.ts';
import { firstTrueParting, isSimple, type Parting } from './partings.ts';
import { suspectsIn } from './suspects.ts';
import { GONE, idsIn, LAG, Trace } from './trace.ts';

/** A shot that parted from its prediction, and the span of ticks in which to compare it. */
interface Exhibit {
  readonly evidence: Case;
  readonly field: Field;
  readonly seen: Trace;
  readonly span: readonly [number, number];
  readonly unit: number;
  readonly parting: Parting;
  /** Which shot of the trial it was. */
  readonly serial: number;
}

export interface SavedContacts {
  readonly shots: number;
  readonly exhibits: readonly (Omit<Exhibit, 'evidence' | 'seen'> & { evidence: SavedCase })[];
}

/** The unit of residuals: so many times the noise, or this share of how far the unrepaired prediction is off. */
const UNIT = { noise: 3, share: 0.35 };
const TICKS = { horizon: 120, before: 4, after: 14 };
const PLAIN_IMPACTS = 2;
/** So many partings in so many shots are no chance either. */
const STREAK = { partings: 3, shots: 6 };
const MOST_RESIDUAL = 5;
const HARM_RESIDUAL = 2;
const MOST_KEPT = 3;

export class Contacts {
  private exhibits: Exhibit[];
  private shots: number;

  constructor(
    private readonly normal: BirdsRules,
    { shots, exhibits }: SavedContacts = { shots: 0, exhibits: [] },
  ) {
    this.shots = shots;
    this.exhibits = exhibits.map((it) => {
      const evidence = caseOf(it.evidence);
      return { ...it, evidence, seen: Trace.seen(evidence) };
    });
  }

  save(): SavedContacts {
    const exhibits = this.exhibits.map(({ evidence, field, span, unit, parting, serial }) => ({
      evidence: saveCase(evidence),
      field,
      span,
      unit,
      parting,
      serial,
    }));
    return { shots: this.shots, exhibits };
  }

  inquireInto(evidence: Case, flights: Flights): Inquiry {
    this.shots++;
    return { topic: 'contact', doubt: (patches) => this.doubt(evidence, flights, patches) };
  }

  private *doubt(
    shot: Case,
    flights: Flights,
    patches: readonly JsonObject[],
  ): Work<Doubt | undefined> {
    const rules = rulesUnder(this.normal, patches);
    const sling = flights.slingOf(rules, shot);
    if (!sling) return undefined;
    const evidence = { ...shot, field: { ...shot.field, sling } };
    const { field } = seated(rules, evidence.field);
    const seen = Trace.seen(evidence);
    const firstStir = Math.min(
      evidence.seen.ticks,
      ...[...evidence.tracks.values()].filter(({ isBird }) => !isBird).map(({ from }) => from),
    );
    const horizon = Math.min(
      evidence.seen.ticks,
      firstStir + TICKS.horizon * (isSimple(seen, Infinity) ? 2 : 1),
    );
    const { trace, film } = Trace.imagined(rules, field, evidence, horizon);
    const parting = yield* firstTrueParting(
      rules,
      evidence,
      seen,
      trace,
      Math.min(horizon, film.ticks),
    );
    this.exhibits = this.exhibits.filter((it) => it.evidence.seen !== evidence.seen);
    if (!parting) return undefined;

    const span = [
      parting.tick - TICKS.before,
      Math.min(evidence.seen.ticks, parting.tick + TICKS.after),
    ] as const;
    const gaps = gapsOf(seen, trace, span);
    const unit = Math.max(
      UNIT.noise * noiseOf(rules),
      UNIT.share * Math.sqrt(gaps.reduce((sum, it) => sum + it * it, 0) / gaps.length),
    );
    const latest: Exhibit = { evidence, field, seen, span, unit, parting, serial: this.shots };
    this.exhibits = [...this.exhibits.slice(1 - MOST_KEPT), latest];
    const streak = this.exhibits.filter(({ serial }) => this.shots - serial < STREAK.shots).length;
    return {
      surprise: surpriseAt(rules, evidence, film, [seen, trace], parting),
      isCertain: isPlain(rules, evidence, film, parting) || streak >= STREAK.partings,
      isSmooth: false,
      isTentative: true,
      depth: 1,
      residuals: (under, scope) => {
        const believed = rulesUnder(this.normal, under);
        return (scope === 'all' ? this.exhibits : [latest]).map((it) => residualsOf(believed, it));
      },
      adjustments: (under) =>
        suspectsIn(rulesUnder(this.normal, under), this.normal, evidence, film, parting),
    };
  }
}

/**
 * Whether a parting is beyond doubt by itself: the harm of a bird's first blow, its first rebound
 * from scenery, or a lone body far astray. A rebound from a body is not, since it hangs on the tick.
 */
function isPlain(
  rules: BirdsRules,
  { field, tracks }: Case,
  { happenings }: Film,
  { id, tick, isHarm, isStark }: Parting,
): boolean {
  const impacts = happenings.flatMap((it) => (it.type === 'impact' && it.tick <= tick ? it : []));
  const isBird = (it: number): boolean => tracks.get(it)?.isBird === true;
  const isScenery = (it: number): boolean =>
    field.things.some((thing) => thing.id === it && !isBody(rules, thing));
  const isFirstHand = isHarm
    ? impacts.some((it) => it.ids.includes(id) && it.ids.some(isBird) && tick - it.tick <= LAG)
    : isBird(id) && impacts.every(({ ids }) => ids.some(isScenery));
  return isStark || (isFirstHand && impacts.length <= PLAIN_IMPACTS);
}

/** At each tick, how far apart the two have the thing on which they agree least. */
function gapsOf(seen: Trace, imagined: Trace, [first, last]: Exhibit['span']): number[] {
  const ids = idsIn(seen, imagined);
  return Array.from({ length: last - first + 1 }, (_it, index) =>
    Math.max(...ids.map((id) => seen.gapTo(imagined, id, first + index))),
  );
}

function residualsOf(
  rules: BirdsRules,
  { evidence, field, seen, span, unit, parting: { id } }: Exhibit,
): number[] {
  const { trace } = Trace.imagined(rules, field, evidence, span[1]);
  const ids = idsIn(seen, trace);
  const isAmiss = (it: number, tick: number): boolean =>
    seen.differsFrom(trace, it, tick) &&
    (it === id || [seen, trace].some((one) => one.stateOf(it, tick) === GONE));
  return gapsOf(seen, trace, span).map(
    (gap, index) =>
      Math.min(MOST_RESIDUAL, gap / unit) +
      HARM_RESIDUAL * ids.filter((it) => isAmiss(it, span[0] + index)).length,
  );
}

function surpriseAt(
  rules: BirdsRules,
  evidence: Case,
  film: Film,
  [seen, imagined]: readonly [Trace, Trace],
  { id, tick, isHarm }: Parting,
): Surprise {
  const thing = evidence.field.things.find((it) => it.id === id);
  const track = evidence.tracks.get(id);
  const name = kindInWords(
    rules,
    thing?.kind ?? track?.kind ?? film.tracks.get(id)?.thing.kind ?? '',
  );
  const places = track
    ? [stagePlace(rules, track, tick)]
    : thing
      ? [turned([thing.x, thing.y], -rules.senses.rotate)]
      : [];
  if (!isHarm)
    return {
      kind: 'misprediction',
      text: `The ${name} did not ${thing ? 'move' : 'bounce'} as I expected.`,
      places,
    };
  const [got, expected] = [seen.stateOf(id, tick + LAG), imagined.stateOf(id, tick + LAG)];
  const text =
    expected === GONE
      ? `I expected the ${name} to go, but it held.`
      : `The ${name} took ${got > expected ? 'more' : 'less'} harm than I expected.`;
  return { kind: 'misprediction', text, places, ...(expected === GONE && { expected: 'to go' }) };
}
