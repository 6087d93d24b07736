import type { JSX } from 'preact';
import { wholeNumber } from '../../../engine/base/text.ts';
import type { CornersPicture } from '../../../sims/corners/observation.ts';

export function Hud({ observation }: { observation: CornersPicture }): JSX.Element {
  return (
    <p class="chip" data-testid="tally">
      Earned {wholeNumber(observation.total)} · {wholeNumber(observation.stepsLeft)} steps left
    </p>
  );
}
