import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '../shell/FileButton.tsx';
import { Icon } from '../shell/Icon.tsx';
import { LinkDialog } from '../shell/LinkDialog.tsx';
import { EXAMPLES } from './examples.ts';
import { makeSheetLink, titleOf } from './sheet.ts';
import type { Workbench } from './workbench.ts';

interface ToolbarProps {
  workbench: Workbench;
  openModel: () => void;
}

export function Toolbar({ workbench, openModel }: ToolbarProps): JSX.Element {
  const [link, setLink] = useState<string | undefined>(undefined);
  const [drafts, draftId, sheet] = [
    workbench.drafts.value,
    workbench.draftId.value,
    workbench.sheet.value,
  ];
  const example = EXAMPLES.find(
    (it) => it.sheet.problem === sheet.problem && it.sheet.domain === sheet.domain,
  );
  const choose = (choice: string): void => {
    const draft = drafts.find(({ id }) => id === choice);
    const chosen = draft ?? EXAMPLES.find(({ title }) => title === choice);
    if (chosen) workbench.open(chosen.sheet, draft?.id);
  };
  return (
    <div class="row planner-tools">
      <label class="field">
        <span>Task</span>
        <select
          value={draftId ?? example?.title ?? ''}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {draftId === undefined && !example && <option value="">{titleOf(sheet)}</option>}
          <optgroup label="Examples">
            {EXAMPLES.map(({ title }) => (
              <option key={title}>{title}</option>
            ))}
          </optgroup>
          {drafts.length > 0 && (
            <optgroup label="Your drafts">
              {drafts.map(({ id, sheet: it, savedAt }) => (
                <option key={id} value={id}>
                  {titleOf(it)} (
                  {new Date(savedAt).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })}
                  )
                </option>
              ))}
            </optgroup>
          )}
        </select>
      </label>
      {draftId !== undefined && (
        <button onClick={() => confirm('Delete this draft?') && workbench.discardDraft()}>
          Delete draft
        </button>
      )}
      <FileButton multiple onFiles={(files) => void workbench.openFiles(files)}>
        Open files
      </FileButton>
      <button onClick={openModel}>Open the agent's current model</button>
      <button class="share" onClick={() => setLink(makeSheetLink(sheet, location.href))}>
        <Icon name="link" />
        Share
      </button>
      {link && (
        <LinkDialog title="Share this task" link={link} onClose={() => setLink(undefined)}>
          It holds the domain, the problem and the plan.
        </LinkDialog>
      )}
    </div>
  );
}
