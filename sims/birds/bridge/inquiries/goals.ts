/** Is a game won just when the believed targets are gone? */
import type { Inquiry } from '../../../../engine/agents/repair/inquiry.ts';
import { traitsOf } from '../../kinds.ts';
import type { BirdsRules } from '../../rulebook.ts';
import { isBody, targetsIn, type Field } from '../../state.ts';
import { rulesUnder, setting } from '../believed.ts';
import { turned } from '../upright.ts';
import { isMadeUp, kindInWords } from '../../wording.ts';
import { fixed, quick, WRONG } from './plain.ts';

export interface Ending {
  readonly field: Field;
  readonly isWon: boolean;
}

const MOST_KEPT = 12;
/** A familiar kind is suspected only where there are few of it. */
const MOST_SUSPECTS = 3;

export class Goals {
  /** `endings` are those since the first that was a surprise. */
  constructor(
    private readonly normal: BirdsRules,
    public endings: readonly Ending[] = [],
  ) {}

  inquireInto(field: Field, isWon: boolean): Inquiry {
    const latest = { field, isWon };
    if (this.endings.length > 0) this.keep(latest);
    return quick('goal', (patches) => {
      const rules = rulesUnder(this.normal, patches);
      if (fits(rules, latest)) return undefined;
      this.keep(latest);
      const bodies = field.things.filter((it) => isBody(rules, it));
      const countOf = (kind: string): number => bodies.filter((it) => it.kind === kind).length;
      const suspects = [...new Set(bodies.map(({ kind }) => kind))].filter(
        (kind) =>
          traitsOf(rules, kind).isTarget === isWon &&
          (isWon || isMadeUp(kind) || countOf(kind) <= MOST_SUSPECTS),
      );
      return {
        surprise: {
          kind: 'goal-not-accepted',
          text: isWon
            ? 'The game was won with a target still standing.'
            : 'No pig is left, yet the game is not won.',
          places: targetsIn(rules, field).map(({ x, y }) => turned([x, y], -rules.senses.rotate)),
        },
        isCertain: true,
        isSmooth: false,
        depth: 1,
        residuals: (under, evidence) => {
          const believed = rulesUnder(this.normal, under);
          return (evidence === 'all' ? this.endings : [latest]).map((it) => [
            fits(believed, it) ? 0 : WRONG,
          ]);
        },
        adjustments: () =>
          suspects.map((kind) =>
            fixed(
              `target ${kind}`,
              isMadeUp(kind) ? 0 : countOf(kind),
              setting([traitsOf(rules, kind).section, kind, 'isTarget'], !isWon),
              isWon
                ? `I can win and leave a ${kindInWords(rules, kind)} standing.`
                : `A ${kindInWords(rules, kind)} counts as a pig.`,
            ),
          ),
      };
    });
  }

  private keep(ending: Ending): void {
    if (!this.endings.includes(ending))
      this.endings = [...this.endings.slice(1 - MOST_KEPT), ending];
  }
}

function fits(rules: BirdsRules, { field, isWon }: Ending): boolean {
  return (targetsIn(rules, field).length === 0) === isWon;
}
