/** Do bodies fly as the believed forces say? */
import type { Inquiry } from '../../../../engine/agents/repair/inquiry.ts';
import type { Surprise } from '../../../../engine/agents/surprise.ts';
import type { JsonObject } from '../../../../engine/base/json.ts';
import { hypot } from '../../../../engine/base/trig.ts';
import type { Point } from '../../../../engine/rules/lens.ts';
import { Airspace, launchOf } from '../../physics/flight.ts';
import type { BirdsRules } from '../../rulebook.ts';
import { noiseOf, rulesUnder } from '../believed.ts';
import { meanOf } from '../matching.ts';
import { kindInWords } from '../../wording.ts';
import { arcsOf, type Arc } from './arcs.ts';
import {
  caseOf,
  saveCase,
  stagePlace,
  type Case,
  type KnownTrack,
  type SavedCase,
} from './case.ts';
import { driftOf } from './drift.ts';
import { forceAdjustments } from './forces.ts';
import { quick } from './plain.ts';
import { pullsOnArcs } from './pulls.ts';
import { zoneAdjustments } from './zone-finder.ts';

/** Noise alone gives a root mean square of 0.58 times its size; this many times that size is too much. */
const TOLERANCE = 1.3;
const KEPT = { cases: 6, arcsOfEach: 4 };
const SLING_TICKS = 50;
const MOST_COMBINED = 3;

type SavedArc = Omit<Arc, 'evidence' | 'track' | 'brushed'> & { id: number; brushed: number[] };
/** A shot with no arcs has no evidence to keep. */
export type SavedFlights = readonly ({ evidence: SavedCase; arcs: SavedArc[] } | null)[];

export class Flights {
  /** The arcs of each shot since the first that was a surprise, the latest last. */
  private kept: (readonly Arc[])[];
  private readonly arcs = new WeakMap<Case, readonly Arc[]>();

  constructor(
    private readonly normal: BirdsRules,
    saved: SavedFlights = [],
  ) {
    this.kept = saved.map((shot) => {
      if (!shot) return [];
      const evidence = caseOf(shot.evidence);
      return shot.arcs.map(({ id, brushed, ...arc }) => ({
        ...arc,
        evidence,
        track: evidence.tracks.get(id) as KnownTrack,
        brushed: new Set(brushed),
      }));
    });
  }

  save(): SavedFlights {
    const plain = ({ track: { id }, from, path, isLaunch, brushed }: Arc): SavedArc => ({
      id,
      from,
      path,
      isLaunch,
      brushed: [...brushed],
    });
    return this.kept.map((arcs) =>
      arcs[0] ? { evidence: saveCase(arcs[0].evidence), arcs: arcs.map(plain) } : null,
    );
  }

  /** The slingshot's place, as the whole of the launch shows it. Undefined where these rules do not explain the launch. */
  slingOf(rules: BirdsRules, evidence: Case): Point | undefined {
    const { field, shot } = evidence;
    const launch = this.arcsOf(rules, evidence).find(({ isLaunch }) => isLaunch);
    if (!launch) return field.sling;
    if (!fits(rules, launch)) return undefined;
    const { path } = new Airspace(rules, field).fly(
      launchOf(rules, field.sling, shot),
      Math.min(launch.path.length - 1, SLING_TICKS),
    );
    const [seen, imagined] = [
      meanOf(launch.path.slice(0, path.length).map(([x, y]) => [x, y])),
      meanOf(path),
    ];
    return [field.sling[0] + seen[0] - imagined[0], field.sling[1] + seen[1] - imagined[1]];
  }

  inquireInto(evidence: Case): Inquiry {
    return quick('flight', (patches) => {
      const rules = rulesUnder(this.normal, patches);
      const latest = this.arcsOf(rules, evidence);
      const worst = latest.find((it) => !fits(rules, it));
      if ((worst || this.kept.length > 0) && this.kept.at(-1) !== latest)
        this.kept = [...this.kept.slice(1 - KEPT.cases), latest];
      if (!worst) return undefined;
      const arcsFor = (scope: 'latest' | 'all'): readonly Arc[] =>
        scope === 'latest'
          ? latest
          : this.kept.flatMap((arcs) => (arcs === latest ? arcs : arcs.slice(0, KEPT.arcsOfEach)));
      return {
        surprise: surpriseAt(rules, worst),
        isCertain: true,
        isSmooth: true,
        depth: MOST_COMBINED,
        residuals: (under, scope) => {
          const believed = rulesUnder(this.normal, under);
          return arcsFor(scope).map((it) => residualsOf(believed, it));
        },
        adjustments: (under: readonly JsonObject[], scope) => {
          const [believed, arcs] = [rulesUnder(this.normal, under), arcsFor(scope)];
          const astray = arcs.filter((it) => !fits(believed, it));
          return [
            ...forceAdjustments(believed, astray),
            ...zoneAdjustments(believed, arcs, astray),
            ...pullsOnArcs(believed, astray),
          ];
        },
      };
    });
  }

  private arcsOf(rules: BirdsRules, evidence: Case): readonly Arc[] {
    const arcs = this.arcs.get(evidence) ?? arcsOf(rules, evidence);
    this.arcs.set(evidence, arcs);
    return arcs;
  }
}

function residualsOf(rules: BirdsRules, arc: Arc): number[] {
  const unit = TOLERANCE * noiseOf(rules);
  const residuals: number[] = [];
  for (const [x, y] of driftOf(rules, arc)) residuals.push(x / unit, y / unit);
  return residuals;
}

function fits(rules: BirdsRules, arc: Arc): boolean {
  const residuals = residualsOf(rules, arc);
  return residuals.reduce((sum, it) => sum + it * it, 0) <= residuals.length;
}

function surpriseAt(
  rules: BirdsRules,
  { evidence: { field, shot }, track, from, path, isLaunch }: Arc,
): Surprise {
  const last = path.length - 1;
  if (!isLaunch) {
    const text = `The ${kindInWords(rules, track.kind)} did not fall as I expected.`;
    return { kind: 'misprediction', text, places: [stagePlace(rules, track, from + last)] };
  }
  const expected = new Airspace(rules, field).fly(launchOf(rules, field.sling, shot), 1000).path;
  const [aim, end] = [expected.at(-1) as Point, path[last] ?? [0, 0]];
  const further = (end[0] - aim[0]) * Math.sign(aim[0] - field.sling[0]);
  const off = hypot(end[0] - aim[0], end[1] - aim[1]);
  const how =
    off < 0.3
      ? 'It got there, but not in the way that I thought'
      : Math.abs(further) > off / 2
        ? further > 0
          ? `It flew ${further.toFixed(1)} further`
          : `It fell ${(-further).toFixed(1)} short`
        : `It came ${Math.abs(end[1] - aim[1]).toFixed(1)} ${end[1] > aim[1] ? 'higher' : 'lower'}`;
  const place = stagePlace(rules, { from: 0, path: [[...aim, 0]] }, 0);
  return {
    kind: 'misprediction',
    text: `I expected the bird to land here. ${how}.`,
    expected: 'to land here',
    places: [place],
  };
}
