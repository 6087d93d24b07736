import type { JSX } from 'preact';
import { isJsonObject, type Json } from '../../engine/base/json.ts';
import { isColour, type Shape } from '../../engine/rules/shapes.ts';

interface ValueInputProps {
  label: string;
  describedBy: string;
  isWrong: boolean;
  shape: Shape;
  value: Json;
  onChange: (value: Json) => void;
}

/** The control for one value. What is typed counts once it is entered, so that half a number is never tested. */
export function ValueInput(props: ValueInputProps): JSX.Element {
  const { label, describedBy, isWrong, shape, value, onChange } = props;
  const aria = { 'aria-label': label, 'aria-describedby': describedBy, 'aria-invalid': isWrong };
  if (value === null || isJsonObject(value))
    return <i class="muted">{value === null ? 'is removed' : 'is added'}</i>;
  if (typeof value === 'object')
    return (
      <span class="studio-vector">
        {value.map((part, index) => (
          <ValueInput
            key={index}
            {...props}
            label={`${label}, part ${index + 1}`}
            shape={shape.items ?? {}}
            value={part}
            onChange={(it) => onChange(value.with(index, it))}
          />
        ))}
      </span>
    );
  if (typeof value === 'boolean')
    return <input {...aria} type="checkbox" checked={value} onChange={() => onChange(!value)} />;
  if (shape.enum)
    return (
      <select {...aria} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...new Set([...shape.enum, value])].map((it) => (
          <option key={it}>{it}</option>
        ))}
      </select>
    );
  const isNumber = typeof value === 'number';
  // Preact types each kind of input apart, and so takes no union of them.
  const type = (isNumber ? 'number' : isColour(shape) ? 'color' : 'text') as 'text';
  const show = (input: HTMLInputElement | null): void => {
    // Verdicts redraw the page all the time, and must not wipe what is being typed.
    if (input && input.dataset.shown !== String(value))
      input.value = input.dataset.shown = String(value);
  };
  return (
    <input
      {...aria}
      ref={show}
      type={type}
      step={shape.type === 'integer' ? 1 : 'any'}
      spellcheck={false}
      onChange={({ currentTarget: it }) =>
        isNumber
          ? Number.isFinite(it.valueAsNumber) && onChange(it.valueAsNumber)
          : onChange(it.value)
      }
    />
  );
}
