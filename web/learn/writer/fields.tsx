import type { JSX } from 'preact';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function TextField({ label, value, onChange }: FieldProps<string>): JSX.Element {
  return (
    <label class="stacked">
      {label}
      <input value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

/** What is typed stays as it is typed; blank lines are left out of the value only. */
export function LinesField({ label, value, onChange }: FieldProps<string[]>): JSX.Element {
  return (
    <label class="stacked">
      {label}
      <textarea
        rows={3}
        ref={(element) =>
          void (element && element !== document.activeElement && (element.value = value.join('\n')))
        }
        onInput={(event) =>
          onChange(
            event.currentTarget.value
              .split('\n')
              .map((it) => it.trim())
              .filter(Boolean),
          )
        }
      />
    </label>
  );
}

export function NumberField({
  label,
  value,
  least = 1,
  onChange,
}: FieldProps<number> & { least?: number }): JSX.Element {
  return (
    <label class="stacked">
      {label}
      <input
        type="number"
        min={least}
        value={value}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          Number.isFinite(valueAsNumber) && onChange(valueAsNumber)
        }
      />
    </label>
  );
}
