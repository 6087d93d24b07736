import type { JSX } from 'preact';
import { counted, wholeNumber } from '../../../engine/base/text.ts';
import type { BirdsPicture } from '../../../sims/birds/picture.ts';
import { Icon } from '../../shell/Icon.tsx';
import { Tally } from '../Tally.tsx';
import { isMuted, toggleMute } from './sound.ts';

export function Hud({
  observation: { birds, figures, points },
}: {
  observation: BirdsPicture;
}): JSX.Element {
  const pigs = figures.filter(({ look }) => look.section === 'pigs').length;
  return (
    <div class="birds-hud">
      <Tally>
        {counted(birds.length, 'bird')} · {counted(pigs, 'pig')} · {wholeNumber(points)} points
      </Tally>
      <button
        class="chip"
        aria-label={isMuted.value ? 'Turn sound on' : 'Mute'}
        title={isMuted.value ? 'Turn sound on' : 'Mute'}
        onClick={toggleMute}
      >
        <Icon name={isMuted.value ? 'silence' : 'sound'} />
      </button>
    </div>
  );
}
