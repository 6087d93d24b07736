/** Shots that could be taken in place of the chosen one, and what would come of each. */
import type { PlanEntry } from '../../../engine/agents/journal.ts';
import type { ImaginedRival } from '../../../engine/agents/prospect.ts';
import { counted } from '../../../engine/base/text.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { shotAngle, type Shot } from '../actions.ts';
import type { BirdsRules } from '../rulebook.ts';
import { targetsIn, type Field } from '../state.ts';
import { findLines, MOST_EFFORT, type Findings } from './aim/search.ts';
import { expectedPath } from './ideas.ts';
import { resultInWords } from '../wording.ts';

/** A shot, and any that are meant to follow it. */
export type Line = [Shot, ...Shot[]];

/** In tenths of a degree: the turns of the chosen shot that are offered, and how far apart any two offers are. */
const TURNS = [30, -30, 100, -100, 250, -250];
const APART = 5;

/** Those that were `considered`, and some plain variations, by angle. */
export function otherShots(chosen: Shot, considered: readonly Shot[]): Shot[] {
  const shots = [chosen];
  for (const shot of [
    ...considered,
    ...TURNS.map((turn) => ({ ...chosen, angle: shotAngle(chosen.angle + turn) })),
  ])
    if (shots.every(({ angle }) => Math.abs(angle - shot.angle) >= APART)) shots.push(shot);
  return shots.slice(1).sort((a, b) => a.angle - b.angle);
}

/** Its prospect is that of the best line that begins with its first shot. */
export function rivalOf(
  rules: BirdsRules,
  field: Field,
  step: PlanEntry,
  aim: () => Line,
  onStage: (place: Point) => Point,
): ImaginedRival {
  return {
    step,
    *imagine() {
      const line = aim();
      const targets = new Set(targetsIn(rules, field).map(({ id }) => id));
      const {
        lines: [best],
      } = yield* findLines(rules, field, targets, line, {
        mostEffort: MOST_EFFORT.throng,
        isBound: true,
      });
      const path = expectedPath(rules, { from: field, shot: line[0] }).map(onStage);
      return {
        type: 'imagined',
        step: { ...step, path },
        result: resultOf(best),
        merit: best?.score ?? 0,
      };
    },
  };
}

function resultOf(line: Findings['lines'][number] | undefined): string {
  const [first, ...later] = line?.end.line ?? [];
  if (!first?.origin) return 'cannot be shot';
  const { vision } = first.origin;
  const sureness =
    vision.changed.length > 0 && first.tests > 0
      ? ` (and does so in ${first.passes} of ${first.tests} tries with things slightly moved)`
      : '';
  const win = later.length > 0 ? `I see a win ${counted(later.length, 'shot')} later` : 'that wins';
  return `${resultInWords(vision)}${sureness}; ${line?.end.origin?.vision.progress === 1 ? win : 'I see no win after it'}`;
}
