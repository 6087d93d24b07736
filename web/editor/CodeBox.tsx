import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalise } from '../../engine/base/text.ts';
import { Icon } from '../shell/Icon.tsx';
import { CodeEditor, type EditorSetup, type Fault } from './editor-view.ts';

interface CodeBoxProps extends EditorSetup {
  text: string;
  fault?: Fault;
  /** The line to mark. */
  line?: number;
}

/** An editor, and under it what is wrong with its text. */
export function CodeBox({ text, fault, line, ...setup }: CodeBoxProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor | undefined>(undefined);
  const latest = useRef(setup);
  latest.current = setup;
  useLayoutEffect(() => {
    const made = (editor.current = new CodeEditor(host.current as HTMLElement, {
      ...latest.current,
      onEdit: (typed) => latest.current.onEdit(typed),
      onLine: (at) => latest.current.onLine?.(at),
    }));
    return () => made.destroy();
  }, []);
  useLayoutEffect(() => editor.current?.setText(text), [text]);
  useLayoutEffect(() => editor.current?.showFault(fault), [fault]);
  useLayoutEffect(() => editor.current?.mark(line), [line]);
  const position = fault?.position;
  return (
    <>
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
    </>
  );
}
