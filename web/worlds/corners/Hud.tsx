import type { JSX } from 'preact';
import { wholeNumber } from '../../../engine/base/text.ts';
import type { CornersPicture } from '../../../sims/corners/observation.ts';
import { Tally } from '../Tally.tsx';

export function Hud({ observation }: { observation: CornersPicture }): JSX.Element {
  return (
    <Tally>
      Earned {wholeNumber(observation.total)} · {wholeNumber(observation.stepsLeft)} steps left
    </Tally>
  );
}
