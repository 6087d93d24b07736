import type { JSX } from 'preact';

interface PickerProps {
  label: string;
  value: string;
  options: readonly (readonly [value: string, text: string])[];
  /** With the label above, rather than before. */
  isStacked?: boolean;
  onPick: (value: string) => void;
}

export function Picker({ label, value, options, isStacked, onPick }: PickerProps): JSX.Element {
  return (
    <label class={isStacked ? 'stacked' : 'field'}>
      <span>{label}</span>
      <select value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {options.map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
