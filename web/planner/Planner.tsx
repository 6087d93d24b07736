import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { modelOf } from '../sandbox/inquiries.ts';
import { AGENT_MODEL, wordOf } from '../shell/addresses.ts';
import { acceptDrops } from '../shell/files.ts';
import type { ViewProps } from '../shell/view.ts';
import { Editor } from './Editor.tsx';
import { TASK } from './sheet.ts';
import { SolveBar } from './SolveBar.tsx';
import { Stepper } from './Stepper.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Workbench } from './workbench.ts';
import './planner.css';

const workbench = new Workbench();

export function Planner({ desk, address, document }: ViewProps): JSX.Element {
  const openModel = (): Promise<void> => workbench.openModel(() => modelOf(desk.controller));
  useEffect(() => acceptDrops((files) => void workbench.openFiles(files)), []);
  useEffect(() => {
    if (address === AGENT_MODEL) void openModel();
    else if (wordOf(address) === TASK.key) void workbench.openLink(address);
    else void workbench.visit(document);
  }, [address, document]);
  if (!workbench.task.value) return <main class="loading muted">Loading…</main>;
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey)) workbench.solve();
  };
  return (
    <main class="planner" onKeyDown={onKeyDown}>
      <div class="planner-top">
        <Toolbar workbench={workbench} openModel={() => void openModel()} />
        {workbench.problem.value && (
          <p class="notice" role="alert">
            {workbench.problem.value}
          </p>
        )}
      </div>
      <Editor workbench={workbench} part="domain" />
      <Editor workbench={workbench} part="problem" />
      <div class="planner-side">
        <SolveBar workbench={workbench} />
        <Editor workbench={workbench} part="plan">
          <Stepper workbench={workbench} />
        </Editor>
      </div>
    </main>
  );
}
