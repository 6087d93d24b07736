import type { JSX } from 'preact';
import { wholeNumber } from '../../../engine/base/text.ts';
import type { BoardPicture } from '../../../sims/board/observation.ts';
import { Tally } from '../Tally.tsx';

export function tallyOf({ cash, worths, you, turnsLeft }: BoardPicture): string {
  const share =
    (worths[you] ?? 0) /
    Math.max(
      1,
      worths.reduce((sum, it) => sum + it),
    );
  return `Cash ${wholeNumber(cash[you] ?? 0)} · ${Math.round(100 * share)}% of all net worth · ${wholeNumber(turnsLeft)} turns left`;
}

export function Hud({ observation }: { observation: BoardPicture }): JSX.Element {
  return <Tally>{tallyOf(observation)}</Tally>;
}
