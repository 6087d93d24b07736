/** The lines that the search found, as the shots that a plan can be made of. */
import type { Sketch } from '../../../engine/agents/journal.ts';
import type { Work } from '../../../engine/base/pace.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { Shot } from '../actions.ts';
import { Film } from '../physics/film.ts';
import { playShot } from '../physics/shot.ts';
import type { BirdsRules } from '../rulebook.ts';
import { targetsIn, type Field } from '../state.ts';
import type { Branch } from './aim/branch.ts';
import { findLines, MOST_EFFORT, type Findings } from './aim/search.ts';
import type { Admits } from './bounds.ts';
import { isMadeUp, resultInWords, shotInWords } from '../wording.ts';

export interface Idea {
  readonly name: string;
  readonly shot: Shot;
  /** The field in which it is shot. */
  readonly from: Field;
  /** The id of the target that it is chiefly for, or else of the thing that it is to shift. */
  readonly subject: number;
  readonly kills: readonly number[];
  readonly isFirst: boolean;
  readonly next?: Idea;
  /** How much worse its line is than the best, in shots. */
  readonly risk: number;
  /** Whether its line harms any target. */
  readonly helps: boolean;
}

export interface Ideas {
  readonly all: readonly Idea[];
  readonly alternatives: readonly (Sketch & { readonly shot: Shot })[];
}

/** A line that is certain to lose is this many shots worse than one that is certain to win, and any rival a little. */
const RISK = { whole: 20, rival: 3 };
const FAN = { most: 14, apart: 6, everyTicks: 3 };

export function* imagineIdeas(
  rules: BirdsRules,
  field: Field,
  hints: readonly Shot[],
  admits: Admits,
): Work<Ideas> {
  const targets = targetsIn(rules, field);
  if (targets.length === 0 || field.birds.length === 0) return { all: [], alternatives: [] };
  const idsOf = (some: typeof targets): Set<number> => new Set(some.map(({ id }) => id));
  const findings = yield* findLines(rules, field, idsOf(targets), hints, { admits });
  const lines = findings.lines.slice(0, 1);
  // A hypothesis may rule the unfamiliar targets out, so there should be a line that does without them.
  const familiar = targets.filter(({ kind }) => !isMadeUp(kind));
  if (familiar.length > 0 && familiar.length < targets.length)
    lines.push(
      ...(yield* findLines(rules, field, idsOf(familiar), hints, {
        mostEffort: MOST_EFFORT.crowd,
        admits,
      })).lines.slice(0, 1),
    );
  const all = lines.flatMap(({ end, score }, index) => {
    const risk = index && RISK.rival + RISK.whole * Math.max(0, (lines[0]?.score ?? 0) - score);
    return ideasOf(end, `shot-${field.birdsSpent}-${index}`, risk, targets[0]?.id ?? 0);
  });
  return { all, alternatives: fanOf(findings) };
}

function ideasOf(end: Branch, prefix: string, risk: number, anyTarget: number): Idea[] {
  const steps = end.line.flatMap(({ origin }) => origin ?? []);
  const helps = steps.some(
    ({ parent, vision }) =>
      vision.kills.length > 0 || woundedBy(parent.field, vision.field).length > 0,
  );
  return steps.reduceRight<Idea[]>((later, { parent, vision }, index) => {
    const { shot, kills, changed, field } = vision;
    const subject = kills[0] ?? woundedBy(parent.field, field)[0] ?? changed[0] ?? anyTarget;
    const idea = {
      name: `${prefix}-${index}`,
      shot,
      from: parent.field,
      subject,
      kills,
      isFirst: index === 0,
      next: later[0],
      risk: index === 0 ? risk : 0,
      helps,
    };
    return [idea, ...later];
  }, []);
}

function woundedBy(before: Field, after: Field): number[] {
  const wear = new Map(before.things.map((it) => [it.id, it.wear]));
  return after.things
    .filter((it) => !it.shape && it.wear > (wear.get(it.id) ?? 0))
    .map(({ id }) => id);
}

/** The best of the first shots, each clearly apart from any better one. */
function fanOf({ root }: Findings): Ideas['alternatives'] {
  const { visions, ballistics } = root.survey;
  const shown: typeof visions = [];
  for (const vision of visions) {
    if (
      shown.length < FAN.most &&
      shown.every(({ shot }) => Math.abs(shot.angle - vision.shot.angle) >= FAN.apart)
    )
      shown.push(vision);
  }
  const best = visions[0]?.value || 1;
  return shown.map((vision) => ({
    shot: vision.shot,
    path: thinned(ballistics.flightOf(vision.shot).path),
    merit: Math.min(1, vision.value / best),
    text: `A shot at ${shotInWords(vision.shot)} ${resultInWords(vision)}.`,
  }));
}

/** The way that the bird is expected to take, rebounds and all. */
export function expectedPath(
  rules: BirdsRules,
  { from, shot }: Pick<Idea, 'from' | 'shot'>,
): Point[] {
  const film = new Film();
  playShot(rules, from, shot, {
    film,
    watch: ({ movers }) => !movers.some(({ isBird }) => isBird),
  });
  const [bird] = film.tracks.values();
  return thinned((bird?.path ?? []).map(([x, y]) => [x, y]));
}

function thinned(path: readonly Point[]): Point[] {
  const coarse = (value: number): number => Math.round(value * 100) / 100 + 0;
  return path
    .filter((_point, tick) => tick % FAN.everyTicks === 0 || tick === path.length - 1)
    .map(([x, y]) => [coarse(x), coarse(y)]);
}
