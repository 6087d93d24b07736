import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { modelOf } from '../sandbox/inquiries.ts';
import { AGENT_MODEL, PLANNER } from '../shell/addresses.ts';
import { acceptDrops } from '../shell/files.ts';
import type { ViewProps } from '../shell/view.ts';
import { Editor } from './Editor.tsx';
import { SolveBar } from './SolveBar.tsx';
import { Stepper } from './Stepper.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Workbench } from './workbench.ts';
import './planner.css';

const workbench = new Workbench();

export function Planner({ desk, address }: ViewProps): JSX.Element {
  const openModel = (): Promise<void> => workbench.openModel(() => modelOf(desk.controller));
  useEffect(() => acceptDrops((files) => void workbench.openFiles(files)), []);
  useEffect(() => {
    if (address === PLANNER) return;
    // The address is put back, or a reload would hide what has been typed since.
    void (address === AGENT_MODEL ? openModel() : workbench.openLink(address)).then(() =>
      location.replace(PLANNER),
    );
  }, [address]);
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
