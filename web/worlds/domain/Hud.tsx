import type { JSX } from 'preact';
import { numberInWords } from '../../../engine/pddl/write.ts';
import { parseStep } from '../../../sims/domain/actions.ts';
import type { DomainPicture } from '../../../sims/domain/observation.ts';
import { stepInWords } from '../../../sims/domain/wording.ts';

export function Hud({
  observation: { time, met, others },
}: {
  observation: DomainPicture;
}): JSX.Element {
  const parts = [
    `Time ${numberInWords(time)}`,
    `goal ${met.filter(Boolean).length} of ${met.length}`,
    ...Object.entries(others).map(([agent, step]) => `${agent}: ${stepInWords(parseStep(step))}`),
  ];
  return <p class="chip">{parts.join(' · ')}</p>;
}
