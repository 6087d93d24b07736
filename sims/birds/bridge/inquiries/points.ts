/** Does each thing score what the believed rules say? */
import type { Inquiry } from '../../../../engine/agents/repair/inquiry.ts';
import type { JsonObject } from '../../../../engine/base/json.ts';
import { wholeNumber } from '../../../../engine/base/text.ts';
import { traitsOf } from '../../kinds.ts';
import type { BirdsRules } from '../../rulebook.ts';
import { rulesUnder, setting } from '../believed.ts';
import { kindInWords } from '../../wording.ts';
import { stagePlace, type Case } from './case.ts';
import { fixed, quick, WRONG } from './plain.ts';

/** `bonus` is what was scored with no pop-up, and `birdsSaved` how many birds a win left. */
export function inquireIntoPoints(
  normal: BirdsRules,
  { seen, tracks }: Case,
  bonus: number,
  birdsSaved: number,
): Inquiry {
  const gone = [...tracks.values()].flatMap((track) => {
    const { id, isBird, goneAt = 0 } = track;
    const score = seen.scores.findLast((it) => it.id === id && it.tick === goneAt - 1);
    return isBird || goneAt === 0 ? [] : { track, points: score?.points ?? 0 };
  });
  const faultsUnder = (
    patches: readonly JsonObject[],
  ): { rules: BirdsRules; wrong: typeof gone; isBonusWrong: boolean } => {
    const rules = rulesUnder(normal, patches);
    const wrong = gone.filter(({ track, points }) => points !== traitsOf(rules, track.kind).points);
    // A win with nothing to its name still gets one point.
    return { rules, wrong, isBonusWrong: Math.abs(bonus - rules.scoring.bird * birdsSaved) > 1 };
  };
  return quick('points', (patches) => {
    const {
      rules,
      wrong: [first],
      isBonusWrong,
    } = faultsUnder(patches);
    if (!first && !isBonusWrong) return undefined;
    const [what, got, expected] = first
      ? [
          `The ${kindInWords(rules, first.track.kind)}`,
          first.points,
          traitsOf(rules, first.track.kind).points,
        ]
      : ['The rest', bonus, rules.scoring.bird * birdsSaved];
    return {
      surprise: {
        kind: 'misprediction',
        text: `${what} scored ${wholeNumber(got)}, where I expected ${wholeNumber(expected)}.`,
        expected: wholeNumber(expected),
        places: first ? [stagePlace(rules, first.track, Infinity)] : [],
      },
      isCertain: true,
      isSmooth: false,
      depth: gone.length + 1,
      residuals(under) {
        const { wrong, isBonusWrong: isOff } = faultsUnder(under);
        return [...wrong.map(() => [WRONG]), [isOff ? WRONG : 0]];
      },
      adjustments: (under) => [
        ...faultsUnder(under).wrong.map(({ track: { kind }, points }) =>
          fixed(
            `points of ${kind}`,
            1,
            setting([traitsOf(rules, kind).section, kind, 'points'], points),
            `A ${kindInWords(rules, kind)} is worth ${wholeNumber(points)} points.`,
          ),
        ),
        ...(birdsSaved > 0 && bonus >= 0
          ? [
              fixed(
                'bonus',
                1,
                { scoring: { bird: Math.round(bonus / birdsSaved) } },
                `A bird that is left over is worth ${wholeNumber(bonus / birdsSaved)} points.`,
              ),
            ]
          : []),
      ],
    };
  });
}
