import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../engine/runs/format.ts';
import { undoOffer, withdraw } from '../documents/deletion.ts';
import {
  isVeiled,
  branchOf,
  renamed,
  withBranchOf,
  withoutCurrentBranch,
  type History,
} from '../history/history.ts';
import { Dialog } from '../shell/Dialog.tsx';
import { Icon } from '../shell/Icon.tsx';
import type { Controller, WithController } from './controller.ts';

/** Goes to the same moment in the next or the last branch. */
export function walkBranches(controller: Controller, by: 1 | -1): void {
  controller.seek(controller.heading, (history) => {
    const { length } = history.branches;
    return { ...history, current: (history.current + by + length) % length };
  });
}

export function Branches({
  controller,
  history,
}: WithController & { history: History }): JSX.Element | null {
  const [isEditing, setEditing] = useState(false);
  const { branches, current } = history;
  if (branches.length < 2) return null;
  const pick = (index: number): void =>
    controller.seek(controller.heading, (it) => ({ ...it, current: index }));
  const rename = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = new FormData(event.target as HTMLFormElement).get('name') as string;
    controller.edit((it) => renamed(it, name.trim()));
    setEditing(false);
  };
  const remove = (): void => {
    const moment = controller.heading;
    controller.seek(moment, withoutCurrentBranch);
    controller.edits.value++;
    undoOffer.value = {
      text: `The branch “${branchOf(history).name}” is deleted.`,
      undo() {
        controller.seek(moment, (it) => withBranchOf(history, it));
        controller.edits.value++;
      },
    };
    // The offer ends with the run that it is about.
    const offer = undoOffer.value;
    const stop = controller.history.subscribe((it) => {
      if (it?.setting === history.setting) return;
      withdraw(offer);
      stop();
    });
    setEditing(false);
  };
  return (
    <>
      <select
        class="small"
        aria-label="Branch"
        value={current}
        onChange={(event) => pick(Number(event.currentTarget.value))}
      >
        {branches.map(({ name }, index) => (
          <option key={index} value={index}>
            {isVeiled(history) ? `Branch ${index + 1}` : name}
          </option>
        ))}
      </select>
      <button
        class="quiet small"
        aria-label="Rename or delete this branch"
        title="Rename or delete this branch"
        disabled={isVeiled(history)}
        onClick={() => setEditing(true)}
      >
        <Icon name="pencil" />
      </button>
      {isEditing && (
        <Dialog title="This branch" narrow onClose={() => setEditing(false)}>
          <form class="form" onSubmit={rename}>
            <label class="stacked">
              Name
              <input
                name="name"
                required
                pattern=".*\S.*"
                maxLength={MAX_NAME_LENGTH}
                defaultValue={branchOf(history).name}
              />
            </label>
            <p class="muted">
              On the timeline, <kbd>↑</kbd> and <kbd>↓</kbd> walk the branches, <kbd>←</kbd> and{' '}
              <kbd>→</kbd> the steps, and with <kbd>Shift</kbd> the games.
            </p>
            <div class="row">
              <button class="primary">Rename</button>
              <button type="button" onClick={remove}>
                Delete the branch
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
