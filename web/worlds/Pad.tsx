import type { JSX } from 'preact';
import { Icon } from '../shell/Icon.tsx';
import './pad.css';

const COMPASS = { north: 'Go north', east: 'Go east', south: 'Go south', west: 'Go west' };

export type Arrow = keyof typeof COMPASS;

interface PadProps {
  labels?: Readonly<Record<Arrow, string>>;
  onPress: (arrow: Arrow) => void;
}

/** The arrow keys, for a finger or a mouse. */
export function Pad({ labels = COMPASS, onPress }: PadProps): JSX.Element {
  return (
    <div class="pad" role="group" aria-label="Move">
      {(Object.keys(COMPASS) as Arrow[]).map((arrow) => (
        <button
          key={arrow}
          class={arrow}
          aria-label={labels[arrow]}
          title={labels[arrow]}
          onClick={() => onPress(arrow)}
        >
          <Icon name="arrow" />
        </button>
      ))}
    </div>
  );
}

const KEYS = new Map<string, Arrow>([
  ['arrowup', 'north'],
  ['arrowright', 'east'],
  ['arrowdown', 'south'],
  ['arrowleft', 'west'],
  ['w', 'north'],
  ['d', 'east'],
  ['s', 'south'],
  ['a', 'west'],
]);

export function arrowOfKey(key: string): Arrow | undefined {
  return KEYS.get(key.toLowerCase());
}
