import type { JSX, TargetedEvent } from 'preact';
import { capitalise } from '../../../../engine/base/text.ts';
import { EMPTY_LEVEL, MIN_SCENERY_SIZE } from '../../../../sims/birds/level.ts';
import { makeLevel } from '../../../../sims/birds/levels/index.ts';
import { SCENARIOS } from '../../../../sims/birds/levels/templates/index.ts';
import { PRESETS, type Profile } from '../../../../sims/birds/presets.ts';
import { profileRules } from '../../../../sims/birds/profiles.ts';
import { useDocuments } from '../../../documents/use-documents.ts';
import { DraftOptions } from '../../../editor/DraftOptions.tsx';
import { UndoButtons } from '../../../editor/UndoButtons.tsx';
import { drafts, type Design, type Draft } from './draft.ts';

const BLANK = 'blank';
const MOST_SIZE = 40;
const inWords = (id: string): string => capitalise(id.replaceAll('-', ' '));

export function designOf(levels: string, preset: Profile): Design {
  const rules = profileRules(preset);
  const seed = Math.floor(Math.random() * 10_000);
  return {
    preset,
    level:
      levels === BLANK
        ? { ...EMPTY_LEVEL, birds: ['red'] }
        : makeLevel({ ...rules, layout: { ...rules.layout, levels } }, seed),
  };
}

export function Toolbar({ draft }: { draft: Draft }): JSX.Element {
  const { piece, design, isSnapping } = draft;
  const size = piece?.size;
  const saves = useDocuments('level') ?? [];
  const startFrom = ({ currentTarget }: TargetedEvent<HTMLSelectElement>): void => {
    const { value } = currentTarget;
    const save = saves.find(({ id }) => id === value);
    // The puzzles are made for Phy-Q's physics.
    const preset = value === BLANK || value === 'towers' ? design.value.preset : 'phy-q';
    if (save) drafts.reopen(save);
    else drafts.start(designOf(value, preset));
    currentTarget.value = '';
  };
  return (
    <div class="row">
      <select aria-label="Start from" onChange={startFrom}>
        <option value="">Start from…</option>
        <option value={BLANK}>Nothing</option>
        <option value="towers">Towers</option>
        <DraftOptions saves={saves} />
        {Object.entries(SCENARIOS).map(([scenario, { templates }]) => (
          <optgroup key={scenario} label={inWords(scenario)}>
            {Object.keys(templates).map((id) => (
              <option key={id} value={id}>
                {inWords(id)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <select
        aria-label="Physics"
        value={design.value.preset}
        onChange={(event) =>
          draft.change({ ...design.value, preset: event.currentTarget.value as Profile })
        }
      >
        {Object.entries(PRESETS).map(([id, { title }]) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <UndoButtons of={draft} />
      <label class="field">
        <input
          type="checkbox"
          checked={isSnapping.value}
          onChange={() => (isSnapping.value = !isSnapping.value)}
        />
        Snap
      </label>
      <button disabled={!piece} onClick={() => draft.turn(90)}>
        Turn 90°
      </button>
      <button disabled={!piece} onClick={() => draft.turn(15)}>
        Turn 15°
      </button>
      <button disabled={!piece} onClick={() => draft.remove()}>
        Delete
      </button>
      {size &&
        ['Width', 'Height'].map((name, axis) => (
          <label key={name} class="field">
            <span>{name}</span>
            <input
              type="number"
              required
              step="any"
              min={MIN_SCENERY_SIZE}
              max={MOST_SIZE}
              value={Number((size[axis] ?? 0).toFixed(2))}
              onChange={({ currentTarget: it }) =>
                it.reportValidity() &&
                draft.adjust({
                  size: axis === 0 ? [it.valueAsNumber, size[1]] : [size[0], it.valueAsNumber],
                })
              }
            />
          </label>
        ))}
    </div>
  );
}
