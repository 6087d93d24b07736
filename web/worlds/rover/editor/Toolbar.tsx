import type { JSX, TargetedEvent } from 'preact';
import { capitalise, oneOf } from '../../../../engine/base/text.ts';
import { ROLES, ROVER } from '../../../../sims/rover/rulebook.ts';
import { SCENARIOS } from '../../../../sims/rover/scenarios.ts';
import { useDocuments } from '../../../documents/use-documents.ts';
import { DraftOptions } from '../../../editor/DraftOptions.tsx';
import { UndoButtons } from '../../../editor/UndoButtons.tsx';
import type { Figure } from '../../../stage/figure.ts';
import { FigureSvg } from '../../../stage/FigureSvg.tsx';
import { figureOf } from '../art.ts';
import { drafts, levelOf, type Draft } from './draft.ts';
import { Slider } from './Slider.tsx';

export function Toolbar({ draft }: { draft: Draft }): JSX.Element {
  const saves = useDocuments('mission') ?? [];
  const startFrom = ({ currentTarget }: TargetedEvent<HTMLSelectElement>): void => {
    const save = saves.find(({ id }) => id === currentTarget.value);
    if (save) drafts.reopen(save);
    else drafts.start(levelOf(currentTarget.value));
    currentTarget.value = '';
  };
  return (
    <div class="row">
      <select aria-label="Start from" onChange={startFrom}>
        <option value="">Start from…</option>
        {Object.entries(SCENARIOS).map(([id, { title }]) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
        <DraftOptions saves={saves} />
      </select>
      <UndoButtons of={draft} />
      <div class="row pills" role="group" aria-label="Add">
        {ROLES.map((role) => (
          <button key={role} aria-label={`Add ${oneOf(role)}`} onClick={() => draft.add(role)}>
            <FigureSvg figure={figureOf({ role, colour: null, isDone: false }) as Figure} />
            {capitalise(role)}
          </button>
        ))}
      </div>
    </div>
  );
}

/** What can be set of the thing that is selected. */
export function Settings({ draft }: { draft: Draft }): JSX.Element {
  const { start } = draft.design.value;
  const thing = draft.sight.value.things.find(({ id }) => id === draft.selected.value);
  const id = thing?.id ?? ROVER;
  const slider = (key: string, value: number, range: [number, number, number]): JSX.Element => (
    <Slider
      label={capitalise(key)}
      {...{ value, range }}
      onSlide={(it, isMore) => draft.adjust(id, { [key]: it }, isMore)}
    />
  );
  return (
    <div class="row settings" role="group" aria-label="Selected">
      <b>{thing ? `${capitalise(thing.role)} ${id}` : 'The rover'}</b>
      {!thing && slider('fuel', start.fuel, [0, 1, 0.01])}
      {!thing && slider('sensors', start.sensors, [0, 8, 1])}
      {thing?.role === 'target' && slider('priority', thing.priority, [0, 10, 0.1])}
      {thing?.role === 'astronaut' && slider('air', thing.air, [1, 300, 1])}
      {thing && (
        <button class="small" onClick={() => draft.remove(id)}>
          Remove
        </button>
      )}
    </div>
  );
}
