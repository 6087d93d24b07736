import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalise } from '../../engine/base/text.ts';
import { Icon } from '../shell/Icon.tsx';
import { CodeEditor, type EditorMemory, type EditorSetup, type Fault } from './editor-view.ts';

interface CodeBoxProps extends EditorSetup {
  text: string;
  fault?: Fault;
  /** The line to mark. */
  line?: number;
  /** The document that the text belongs to. Each has its own history of undo. */
  owner?: object;
}

/** By owner, and then by label. */
const memories = new WeakMap<object, Map<string, EditorMemory>>();

/** An editor, and under it what is wrong with its text. */
export function CodeBox({ text, fault, line, owner, ...setup }: CodeBoxProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor | undefined>(undefined);
  const latest = useRef(setup);
  latest.current = setup;
  useLayoutEffect(() => {
    const made = (editor.current = new CodeEditor(
      host.current as HTMLElement,
      {
        ...latest.current,
        onEdit: (typed) => latest.current.onEdit(typed),
        onLine: (at) => latest.current.onLine?.(at),
      },
      text,
      owner && memories.get(owner)?.get(setup.label),
    ));
    return () => {
      if (owner) memories.set(owner, new Map(memories.get(owner)).set(setup.label, made.memory));
      made.destroy();
    };
  }, [owner]);
  useLayoutEffect(() => editor.current?.setText(text), [text, owner]);
  useLayoutEffect(() => editor.current?.showFault(fault), [fault, owner]);
  useLayoutEffect(() => editor.current?.mark(line), [line]);
  const position = fault?.position;
  return (
    <>
      <div key={owner} class="code" ref={host} />
      {fault && (
        <div class="notice" role="alert">
          <Icon name="alert" />
          <p>{capitalise(fault.reason)}</p>
          {position && (
            <button onClick={() => editor.current?.goTo(position)}>Line {position.line}</button>
          )}
        </div>
      )}
    </>
  );
}
