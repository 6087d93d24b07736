import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalise, spoken } from '../../../engine/base/text.ts';
import { ROOT_TYPE } from '../../../engine/pddl/syntax.ts';
import { parseVariables } from '../../../engine/tsal/formula-reader.ts';
import { NUMBER_TYPE } from '../../../engine/tsal/model.ts';
import { parseStep, writeStep, type DomainAction } from '../../../sims/domain/actions.ts';
import type { DomainPicture } from '../../../sims/domain/observation.ts';
import { stepInWords } from '../../../sims/domain/wording.ts';
import { Picker } from '../../shell/Picker.tsx';
import type { Act } from '../view.ts';

const MOST_SHOWN = 30;

export function Controls({
  observation,
  act,
}: {
  observation: DomainPicture;
  act: Act<DomainPicture>;
}): JSX.Element {
  const take = (action: DomainAction): void => act(() => [action]);
  const { steps } = observation;
  return (
    <>
      <div class="row domain-steps" role="group" aria-label="Steps that can be taken">
        {steps.length === 0 && <p class="muted">No step can be taken now.</p>}
        {steps.slice(0, MOST_SHOWN).map((step) => (
          <button key={step} onClick={() => take({ verb: 'do', step })}>
            {capitalise(stepInWords(parseStep(step)))}
          </button>
        ))}
      </div>
      <details>
        <summary>Try any step</summary>
        <AnyStep observation={observation} onStep={(step) => take({ verb: 'do', step })} />
      </details>
      <div class="row">
        <button onClick={() => take({ verb: 'wait' })}>Wait</button>
        <button onClick={() => take({ verb: 'give-up' })}>Give up</button>
      </div>
    </>
  );
}

function AnyStep({
  observation: { actions, objects },
  onStep,
}: {
  observation: DomainPicture;
  onStep: (step: string) => void;
}): JSX.Element {
  const [chosen, choose] = useState('');
  const name = Object.hasOwn(actions, chosen) ? chosen : (Object.keys(actions)[0] ?? '');
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onStep(
      writeStep({
        name,
        args: new FormData(event.target as HTMLFormElement).getAll('arg') as string[],
      }),
    );
  };
  return (
    <form class="form" onSubmit={submit}>
      <Picker
        isStacked
        label="Action"
        value={name}
        options={Object.keys(actions).map((it) => [it, spoken(it)])}
        onPick={choose}
      />
      {parseVariables(actions[name] ?? '').map(({ name: variable, types }) => (
        <label key={`${name} ${variable}`} class="stacked">
          <span>{variable}</span>
          {types.includes(NUMBER_TYPE) ? (
            <input name="arg" type="number" step="any" required defaultValue={0} />
          ) : (
            <select name="arg" required>
              {Object.keys(objects)
                .filter((it) =>
                  types.some(
                    (type) => type === ROOT_TYPE || objects[it]?.split(' ').includes(type),
                  ),
                )
                .map((it) => (
                  <option key={it}>{it}</option>
                ))}
            </select>
          )}
        </label>
      ))}
      <button disabled={name === ''}>Try it</button>
    </form>
  );
}
