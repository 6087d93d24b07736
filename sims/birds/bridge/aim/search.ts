/** Looks for a line of shots that destroys the targets, and that noise will not spoil. */
import type { Work } from '../../../../engine/base/pace.ts';
import type { Shot } from '../../actions.ts';
import type { BirdsRules } from '../../rulebook.ts';
import { isBody, type Field } from '../../state.ts';
import type { Admits } from '../bounds.ts';
import { seated } from '../doubles.ts';
import { Branch } from './branch.ts';
import { Imagination } from './imagination.ts';

export interface Findings {
  readonly root: Branch;
  /** The ends of the best lines, the best first. `score` is roughly the chance of winning. */
  readonly lines: readonly { readonly end: Branch; readonly score: number }[];
}

/** The search ends once it has spent so much effort and has a line that scores so well. A million take about 2 s. */
const CONTENT = [
  { effort: 0, score: 1 },
  { effort: 120_000, score: 0.9 },
  { effort: 400_000, score: 0.7 },
  { effort: 900_000, score: 0.5 },
  { effort: 2_000_000, score: 0.3 },
];
/** A crowded field offers many shots that help, where a puzzle or a last bird may have a single one. */
export const MOST_EFFORT = { puzzle: 4_000_000, crowd: 1_000_000, throng: 450_000, glance: 80_000 };
/** In bodies. */
const SIZES = { crowd: 20, throng: 60 };
/** Doubles for the first shot, and for later ones, which will be aimed afresh anyway. */
const TESTS = { first: 10, firstInACrowd: 6, later: 3 };
/** Of the effort, how much may go into testing lines. */
const TESTING_SHARE = { winning: 0.6, unfinished: 0.1 };
const SCORES = { aShot: 0.02, unfinished: 0.25, secondChance: 0.5, leastReliability: 0.05 };
const MOST_KEPT = 40;

/** With `isBound`, every line begins with the first of the `hints`. */
export function* findLines(
  rules: BirdsRules,
  seen: Field,
  targets: ReadonlySet<number>,
  hints: readonly Shot[],
  {
    mostEffort = Infinity,
    isBound = false,
    admits,
  }: { mostEffort?: number; isBound?: boolean; admits?: Admits } = {},
): Work<Findings> {
  const imagination = new Imagination(rules, targets, admits);
  const root = new Branch(imagination, seated(rules, seen).field, hints);
  if (isBound) root.mostShots = 1;
  const bodies = seen.things.filter((it) => isBody(rules, it)).length;
  const isCrowd = bodies > SIZES.crowd;
  const crowding = bodies > SIZES.throng ? 'throng' : 'crowd';
  const budget = Math.min(
    mostEffort,
    MOST_EFFORT[isCrowd && seen.birds.length > 1 ? crowding : 'puzzle'],
  );
  const shortlist = new Shortlist(isCrowd ? TESTS.firstInACrowd : TESTS.first);
  let testing = 0;
  while (imagination.effort < budget) {
    const { effort } = imagination;
    const { proven, untested } = shortlist.review();
    if (CONTENT.some((it) => effort >= it.effort && proven >= it.score)) break;
    const isDue =
      untested && testing <= TESTING_SHARE[untested.isWinning ? 'winning' : 'unfinished'] * effort;
    const grown = isDue ? undefined : root.grow();
    if (grown) shortlist.add(grown);
    else if (untested) {
      untested.branch.test();
      testing += imagination.effort - effort;
    } else break;
    yield;
  }
  return { root, lines: shortlist.ranked() };
}

/** The most promising lines, and what is known of how reliable their shots are. */
class Shortlist {
  private ends: Branch[] = [];

  constructor(private readonly firstTests: number) {}

  add(end: Branch): void {
    this.ends.push(end);
    if (this.ends.length <= 2 * MOST_KEPT) return;
    const hope = (it: Branch): number => this.score(it, 'hoped');
    this.ends = this.ends.sort((a, b) => hope(b) - hope(a)).slice(0, MOST_KEPT);
  }

  /** The best score that tests have borne out, and the shot to test next in a line that may beat it. */
  review(): { proven: number; untested?: { branch: Branch; isWinning: boolean } } {
    let [proven, hoped] = [0, 0];
    let untested: { branch: Branch; isWinning: boolean } | undefined;
    for (const end of this.ends) {
      const score = this.score(end, 'hoped');
      const branch = end.line.find((it, index) => it.tests < this.testsAt(index));
      if (!branch) proven = Math.max(proven, score);
      else if (score > hoped)
        [hoped, untested] = [score, { branch, isWinning: end.origin?.vision.progress === 1 }];
    }
    return { proven, untested: hoped > proven ? untested : undefined };
  }

  ranked(): Findings['lines'] {
    return this.ends
      .map((end) => ({ end, score: this.score(end, 'likely') }))
      .sort((a, b) => b.score - a.score);
  }

  private testsAt(index: number): number {
    return index === 0 ? this.firstTests : TESTS.later;
  }

  /** `hoped`: if it passes every test still to come. */
  private score(end: Branch, outlook: 'hoped' | 'likely'): number {
    const { line, field } = end;
    const { progress = 0, value = 0 } = end.origin?.vision ?? {};
    const worth = progress === 1 ? 1 : SCORES.unfinished * Math.min(1, value);
    return line.reduce(
      (score, { tests, passes }, index) => {
        const due = this.testsAt(index);
        const rate = outlook === 'hoped' ? 1 : (passes + 0.5) / (tests + 1.5);
        const reliability = Math.max(
          SCORES.leastReliability,
          (passes + rate * (due - tests)) / due,
        );
        const secondChance =
          field.birds.length > 0 ? SCORES.secondChance : index > 0 ? SCORES.secondChance / 2 : 0;
        return score * (reliability + (1 - reliability) * secondChance);
      },
      worth * (1 - SCORES.aShot * (line.length - 1)),
    );
  }
}
