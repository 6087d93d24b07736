import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useDocuments } from '../documents/use-documents.ts';
import { DraftOptions } from '../editor/DraftOptions.tsx';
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
  const [task, sheet] = [workbench.task.value, workbench.sheet.value];
  const drafts = useDocuments('task') ?? [];
  const draftId = task?.isSaved.value ? task.autosave.id : undefined;
  const example = EXAMPLES.find(
    (it) => it.sheet.problem === sheet.problem && it.sheet.domain === sheet.domain,
  );
  const choose = (choice: string): void => {
    const chosen = EXAMPLES.find(({ title }) => title === choice);
    if (chosen) workbench.openExample(chosen.sheet);
    else void workbench.visit(choice);
  };
  return (
    <div class="row planner-tools">
      <label class="field">
        <span>Task</span>
        <select
          value={draftId ?? example?.title ?? ''}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {draftId !== undefined && !drafts.some(({ id }) => id === draftId) && (
            <option value={draftId}>{titleOf(sheet)}</option>
          )}
          <optgroup label="Examples">
            {EXAMPLES.map(({ title }) => (
              <option key={title}>{title}</option>
            ))}
          </optgroup>
          <DraftOptions saves={drafts} />
        </select>
      </label>
      {draftId !== undefined && (
        <button onClick={() => void workbench.delete()}>Delete draft</button>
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
