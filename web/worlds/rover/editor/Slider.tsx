import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { shortNumber } from '../../../../engine/base/text.ts';

interface SliderProps {
  label: string;
  value: number;
  /** The usual range. It widens for a value that lies outside. */
  range: readonly [least: number, most: number, step: number];
  /** With `isMore` the gesture is still that of the last call. */
  onSlide: (value: number, isMore: boolean) => void;
}

export function Slider({
  label,
  value,
  range: [least, most, step],
  onSlide,
}: SliderProps): JSX.Element {
  const isSliding = useRef(false);
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        min={Math.min(least, value)}
        max={Math.max(most, value)}
        step={step}
        value={value}
        onInput={({ currentTarget }) => {
          onSlide(currentTarget.valueAsNumber, isSliding.current);
          isSliding.current = true;
        }}
        onChange={() => (isSliding.current = false)}
      />
      <b aria-hidden="true">{shortNumber(value)}</b>
    </label>
  );
}
