import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { isJsonObject, type Json } from '../../engine/base/json.ts';
import { capitalise } from '../../engine/base/text.ts';
import { MAX_TITLE_LENGTH, NOVELTY_LEVELS, type NoveltyLevel } from '../../engine/rules/novelty.ts';
import { leavesOf, mergePatch, valueAt, type Path } from '../../engine/rules/patch.ts';
import { container, isColour, shapeAt, type Shape } from '../../engine/rules/shapes.ts';
import { revised } from '../../engine/studio/revision.ts';
import { Icon } from '../shell/Icon.tsx';
import { Notice } from '../shell/Notice.tsx';
import { Picker } from '../shell/Picker.tsx';
import { pathInWords } from './Diff.tsx';
import type { TabProps } from './props.ts';
import { ValueInput } from './ValueInput.tsx';

/** One field for each value of the patch, drawn from the rulebook's schema. */
export function PatchForm({
  opened: { outline },
  novelty,
  fault,
  onChange,
}: TabProps): JSX.Element {
  const leaves = leavesOf(novelty.rules);
  const culprit = leaves.find(({ path }) => fault?.startsWith(`${path.join('.')}:`));
  const set = (path: Path, value: Json | undefined): void =>
    onChange(revised(novelty, path, value));
  const id = useId();
  return (
    <div class="form">
      <label class="stacked">
        <span>Title</span>
        <textarea
          rows={2}
          required
          maxLength={MAX_TITLE_LENGTH}
          value={novelty.title}
          onInput={({ currentTarget: { value } }) =>
            value.trim() && onChange({ ...novelty, title: value }, 'title')
          }
        />
      </label>
      <Picker
        isStacked
        label="Its level"
        value={novelty.level}
        options={NOVELTY_LEVELS.map((it) => [it, capitalise(it)])}
        onPick={(level) => onChange({ ...novelty, level: level as NoveltyLevel })}
      />
      {leaves.map((leaf, index) => {
        const { path, value } = leaf;
        const [shape = {}, old, name] = [
          shapeAt(outline.schema, path),
          valueAt(outline.rules, path),
          pathInWords(path),
        ];
        return (
          <div key={path.join('\n')} class="studio-field">
            <span>{name}</span>
            <ValueInput
              label={name}
              describedBy={`${id}-${index}`}
              isWrong={leaf === culprit}
              shape={shape}
              value={value}
              onChange={(it) => set(path, it)}
            />
            <button
              class="quiet small"
              aria-label={`Leave out ${name}`}
              onClick={() => set(path, undefined)}
            >
              <Icon name="close" />
            </button>
            <small
              id={`${id}-${index}`}
              class={leaf === culprit ? 'warning' : 'muted'}
              role={leaf === culprit ? 'alert' : undefined}
            >
              {leaf === culprit
                ? capitalise(fault?.slice(path.join('.').length + 2) ?? '')
                : [
                    shape.description,
                    shape.unit && `Unit: ${shape.unit}.`,
                    old !== undefined && !isJsonObject(old) && `Normally ${JSON.stringify(old)}.`,
                  ]
                    .filter(Boolean)
                    .join(' ')}
            </small>
          </div>
        );
      })}
      {fault !== undefined && !culprit && <Notice isProblem>{fault}</Notice>}
      <KeyFinder
        schema={outline.schema}
        rules={mergePatch(outline.rules, novelty.rules)}
        onKey={set}
      />
    </div>
  );
}

/** Walks down the schema, one key at a time, to a value. */
function KeyFinder({
  schema,
  rules,
  onKey,
}: {
  schema: Shape;
  rules: Json;
  onKey: (path: Path, value: Json) => void;
}): JSX.Element {
  const [path, setPath] = useState<Path>([]);
  const [{ properties = {}, additionalProperties, description }, here] = [
    container(shapeAt(schema, path) ?? {}),
    valueAt(rules, path),
  ];
  const keys = [
    ...new Set([...Object.keys(properties), ...Object.keys(isJsonObject(here) ? here : {})]),
  ];
  const enter = (key: string): void => {
    const next = [...path, key];
    const shape = container(shapeAt(schema, next) ?? {});
    setPath(shape.type === 'object' ? next : []);
    if (shape.type !== 'object') onKey(next, valueAt(rules, next) ?? startingValue(shape));
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    enter((new FormData(form).get('name') as string).trim());
    form.reset();
  };
  return (
    <div class="form studio-finder">
      <Picker
        isStacked
        label={`Add a change${path.length > 0 ? ` in ${path.join(' › ')}` : ''}`}
        value=""
        options={[['', 'Choose…'], ...keys.map((it) => [it, it] as const)]}
        onPick={enter}
      />
      {additionalProperties && (
        <form class="row" onSubmit={submit}>
          <input
            name="name"
            required
            pattern="(?!__proto__$|constructor$|prototype$).*\S.*"
            aria-label="A new name"
            placeholder="or a new name"
          />
          <button>Add</button>
        </form>
      )}
      {path.length > 0 && (
        <p class="muted">
          <button class="small" onClick={() => setPath(path.slice(0, -1))}>
            Back
          </button>{' '}
          {description}
        </p>
      )}
    </div>
  );
}

function startingValue(shape: Shape): Json {
  if (shape.default !== undefined) return shape.default;
  if (shape.items) return Array.from({ length: shape.minItems ?? 2 }, () => 0);
  if (shape.type === 'string') return shape.enum?.[0] ?? (isColour(shape) ? '#888888' : '');
  return shape.minimum === undefined
    ? true
    : Math.max(shape.minimum, Math.min(1, shape.maximum ?? 1));
}
