import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalise } from '../../engine/base/text.ts';
import { download } from '../shell/files.ts';
import { Icon } from '../shell/Icon.tsx';
import { PddlEditor } from './editor-view.ts';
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
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<PddlEditor | undefined>(undefined);
  const [label, text] = [capitalise(part), workbench.sheet.value[part]];
  const { fault: anyFault } = workbench.reading.value;
  const fault = anyFault?.part === part ? anyFault : undefined;
  const line = part === 'plan' ? workbench.moment.value?.line : undefined;
  const position = fault?.position;

  useLayoutEffect(() => {
    const made = (editor.current = new PddlEditor(host.current as HTMLElement, {
      label,
      hint: HINTS[part],
      onEdit: (typed) => workbench.edit({ [part]: typed }),
      onLine: (at) => part === 'plan' && workbench.showLine(at),
    }));
    return () => made.destroy();
  }, [workbench, part, label]);
  useLayoutEffect(() => editor.current?.setText(text), [text]);
  useLayoutEffect(() => editor.current?.showFault(fault), [fault]);
  useLayoutEffect(() => editor.current?.mark(line), [line]);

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
      <div class="code" ref={host} />
      {fault && (
        <div class="notice" role="alert">
          <Icon name="alert" />
          <p>{capitalise(fault.reason)}</p>
          {position && (
            <button onClick={() => editor.current?.goTo(position)}>Line {position.line}</button>
          )}
        </div>
      )}
      {children}
    </section>
  );
}
