import type { ComponentChildren, JSX } from 'preact';
import { capitalise } from '../../engine/base/text.ts';
import { CodeBox } from '../editor/CodeBox.tsx';
import { download } from '../shell/files.ts';
import type { Part } from './sheet.ts';
import type { Workbench } from './workbench.ts';

const HINTS: Readonly<Record<Part, string>> = {
  domain: 'Type a PDDL domain, or drop its file here.',
  problem: 'Type a PDDL problem, or drop its file here.',
  plan: 'Press Solve, or type a plan to check.',
};

interface EditorProps {
  workbench: Workbench;
  part: Part;
  children?: ComponentChildren;
}

export function Editor({ workbench, part, children }: EditorProps): JSX.Element {
  const [label, text] = [capitalise(part), workbench.sheet.value[part]];
  const { fault: anyFault } = workbench.reading.value;
  const fault = anyFault?.part === part ? anyFault : undefined;
  const warnings = (workbench.reading.value.warnings ?? []).filter((it) => it.part === part);
  const line = part === 'plan' ? workbench.moment.value?.line : undefined;
  const file = part === 'plan' ? 'plan.txt' : `${part}.pddl`;
  return (
    <section class={`panel sheet sheet-${part}`} aria-label={`${label} editor`}>
      <header>
        <h2 class="eyebrow">{label}</h2>
        <button
          class="quiet"
          aria-label={`Save the ${part}`}
          disabled={!text}
          onClick={() => download(file, 'text/plain', text)}
        >
          Save
        </button>
      </header>
      <CodeBox
        label={label}
        hint={HINTS[part]}
        text={text}
        owner={workbench.task.value}
        fault={fault}
        line={line}
        onEdit={(typed) => workbench.edit({ [part]: typed })}
        onLine={(at) => part === 'plan' && workbench.showLine(at)}
      />
      {warnings.length > 0 && (
        <ul
          class="notice sheet-warnings"
          aria-label={`Likely mistakes in the ${part}`}
          tabIndex={0}
        >
          {warnings.map(({ position, text: warning }, index) => (
            <li key={index}>
              <b>Line {position.line}:</b> {warning}
            </li>
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}
