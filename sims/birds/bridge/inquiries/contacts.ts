/**
 * Do collisions go as the believed rules say? A collapse soon parts from any prediction, so a
 * parting counts only where doubles of the imagined shot still agree with each other.
 */
import type { Doubt, Inquiry } from '../../../../engine/agents/repair/inquiry.ts';
import type { Surprise } from '../../../../engine/agents/surprise.ts';
import type { JsonObject } from '../../../../engine/base/json.ts';
import type { Work } from '../../../../engine/base/pace.ts';
import type { Film } from '../../physics/film.ts';
import type { BirdsRules } from '../../rulebook.ts';
import type { Field } from '../../state.ts';
import { noiseOf, rulesUnder } from '../believed.ts';
import { doubleOf, seated } from '../doubles.ts';
import { turned } from '../upright.ts';
import { kindInWords } from '../wording.ts';
import { stagePlace, type Case } from './case.ts';
import type { Flights } from './flights.ts';
import { suspectsIn } from './suspects.ts';
import { GONE, idsIn, partingOf, Trace, type Parting } from './trace.ts';

/** A shot that parted from its prediction, and the span of ticks in which to compare it. */
interface Exhibit {
  readonly evidence: Case;
  readonly field: Field;
  readonly seen: Trace;
  readonly span: readonly [number, number];
}

/** In multiples of the noise: a parting, what a double must show of it to make it chance, and the unit of residuals. */
const GAPS = { parting: 20, chance: 6, unit: 10 };
const TICKS = { horizon: 120, before: 8, after: 12, chance: 4 };
const DOUBLES = { count: 20, leastSpread: 1.2, mostSpread: 3 };
/** A parting is beyond doubt if so few collisions came before it. */
const PLAIN_IMPACTS = 2;
/** Or if there have been so many in so many shots. */
const STREAK = { partings: 3, shots: 6 };
const MOST_RESIDUAL = 5;
const MOST_KEPT = 3;

export class Contacts {
  private exhibits: Exhibit[] = [];
  private recent: Case[] = [];

  constructor(private readonly normal: BirdsRules) {}

  inquireInto(evidence: Case, flights: Flights): Inquiry {
    this.recent = [...this.recent.slice(1 - STREAK.shots), evidence];
    return { topic: 'contact', doubt: (patches) => this.doubt(evidence, flights, patches) };
  }

  private *doubt(
    evidence: Case,
    flights: Flights,
    patches: readonly JsonObject[],
  ): Work<Doubt | undefined> {
    const rules = rulesUnder(this.normal, patches);
    if (!flights.explainsLaunch(rules, evidence)) return undefined;
    const { field } = seated(rules, evidence.field);
    const seen = Trace.seen(evidence);
    const firstStir = Math.min(
      evidence.seen.ticks,
      ...[...evidence.tracks.values()].filter(({ isBird }) => !isBird).map(({ from }) => from),
    );
    const horizon = Math.min(evidence.seen.ticks, firstStir + TICKS.horizon);
    const { trace, film } = Trace.imagined(rules, field, evidence, horizon);
    const parting = partingOf(
      seen,
      trace,
      [0, Math.min(horizon, film.ticks)],
      GAPS.parting * noiseOf(rules),
    );
    if (!parting || (yield* isChance(rules, evidence, trace, parting))) return undefined;

    const latest: Exhibit = {
      evidence,
      field,
      seen,
      span: [
        parting.tick - TICKS.before,
        Math.min(evidence.seen.ticks, parting.tick + TICKS.after),
      ],
    };
    this.exhibits = [
      ...this.exhibits.filter((it) => it.evidence !== evidence).slice(1 - MOST_KEPT),
      latest,
    ];
    const impacts = film.happenings.filter(
      ({ type, tick }) => type === 'impact' && tick <= parting.tick,
    );
    const streak = this.exhibits.filter((it) => this.recent.includes(it.evidence)).length;
    return {
      surprise: surpriseAt(rules, evidence, film, [seen, trace], parting),
      isCertain: impacts.length <= PLAIN_IMPACTS || streak >= STREAK.partings,
      isSmooth: false,
      depth: 1,
      residuals: (under, scope) => {
        const believed = rulesUnder(this.normal, under);
        return (scope === 'all' ? this.exhibits : [latest]).map((it) => residualsOf(believed, it));
      },
      adjustments: (under) => suspectsIn(rulesUnder(this.normal, under), evidence, film, parting),
    };
  }
}

function* isChance(
  rules: BirdsRules,
  evidence: Case,
  nominal: Trace,
  { tick, id, isHarm }: Parting,
): Work<boolean> {
  const { count, leastSpread, mostSpread } = DOUBLES;
  const [noise, last] = [noiseOf(rules), tick + TICKS.chance];
  for (let index = 0; index < count; index++) {
    const { field } = doubleOf(
      rules,
      evidence.field,
      index,
      leastSpread + ((mostSpread - leastSpread) * index) / count,
    );
    const { trace } = Trace.imagined(rules, field, evidence, last);
    const wavers = isHarm
      ? trace.stateOf(id, tick) !== nominal.stateOf(id, tick) ||
        trace.stateOf(id, last) !== nominal.stateOf(id, last)
      : trace.gapTo(nominal, id, tick) > GAPS.chance * noise;
    const earlier = partingOf(trace, nominal, [0, tick], GAPS.parting * noise);
    if (
      wavers ||
      (earlier &&
        !(
          earlier.isHarm &&
          trace.stateOf(earlier.id, last) !== GONE &&
          nominal.stateOf(earlier.id, last) !== GONE
        ))
    )
      return true;
    yield;
  }
  return false;
}

function residualsOf(
  rules: BirdsRules,
  { evidence, field, seen, span: [first, last] }: Exhibit,
): number[] {
  const { trace } = Trace.imagined(rules, field, evidence, last);
  const [ids, unit] = [idsIn(seen, trace), GAPS.unit * noiseOf(rules)];
  return Array.from({ length: last - first + 1 }, (_it, index) =>
    Math.max(
      ...ids.map(
        (id) =>
          Math.min(MOST_RESIDUAL, seen.gapTo(trace, id, first + index) / unit) +
          (seen.differsFrom(trace, id, first + index) ? MOST_RESIDUAL / 2 : 0),
      ),
    ),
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
  const [got, expected] = [
    seen.stateOf(id, tick + TICKS.chance),
    imagined.stateOf(id, tick + TICKS.chance),
  ];
  const text =
    expected === GONE
      ? `I expected the ${name} to go, but it held.`
      : `The ${name} took ${got > expected ? 'more' : 'less'} harm than I expected.`;
  return { kind: 'misprediction', text, places, ...(expected === GONE && { expected: 'to go' }) };
}
