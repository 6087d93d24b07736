/** CodeMirror, set up for this page. */
import { defaultKeymap, history, historyField, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import type { Position } from '../../engine/base/errors.ts';
import { pddl } from './pddl-language.ts';

export interface Fault {
  readonly reason: string;
  readonly position?: Position;
}

export interface EditorSetup {
  readonly label: string;
  readonly hint: string;
  /** For text that is not PDDL. Its long lines wrap. */
  readonly isPlain?: boolean;
  readonly onEdit: (text: string) => void;
  /** The line that the person has moved the cursor to. */
  readonly onLine?: (line: number) => void;
}

/** An editor's text and its history of undo. */
export type EditorMemory = object;
const REMEMBERED = { history: historyField };

const isFromOutside = Annotation.define<boolean>();
const markLine = StateEffect.define<number | undefined>();

const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((it) => it.is(markLine));
    if (!effect) return marks.map(changes);
    const line = effect.value;
    if (line === undefined) return Decoration.none;
    return Decoration.set(Decoration.line({ class: 'marked' }).range(offsetOf(newDoc, line, 1)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '13px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5', scrollbarWidth: 'thin' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { background: 'var(--panel)', color: 'var(--muted)', border: 'none' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '.cm-tooltip': { background: 'var(--warning-soft)', color: 'var(--warning)', border: 'none' },
  '.cm-lintRange-error': { backgroundColor: 'var(--warning-soft)' },
  '.marked': { background: 'var(--primary-soft)', boxShadow: 'inset 3px 0 var(--primary)' },
});

const handlers = EditorView.domEventHandlers({
  // A dropped file is the page's to open, not text to insert.
  drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
  // Typing over a selection, Chromium would add inline styles, which the content security policy forbids.
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || data === null || view.state.selection.main.empty)
      return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type' });
    return true;
  },
});

/** In a shadow root, where its styles need no exception from the content security policy. */
export class CodeEditor {
  private readonly view: EditorView;

  /** It starts with `text`, which cannot be undone, or else as the `memory` of an earlier editor left it. */
  constructor(
    host: HTMLElement,
    { label, hint, isPlain, onEdit, onLine }: EditorSetup,
    text: string,
    memory?: EditorMemory,
  ) {
    const root = host.attachShadow({ mode: 'open' });
    const extensions = [
      lineNumbers(),
      history(),
      bracketMatching(),
      keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
      placeholder(hint),
      isPlain ? EditorView.lineWrapping : pddl,
      markedLine,
      theme,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      handlers,
      EditorView.updateListener.of(({ transactions, docChanged, selectionSet, state }) => {
        if (transactions.some((it) => it.annotation(isFromOutside))) return;
        if (docChanged) onEdit(state.doc.toString());
        if (selectionSet) onLine?.(state.doc.lineAt(state.selection.main.head).number);
      }),
    ];
    const state = memory
      ? EditorState.fromJSON(memory, { extensions }, REMEMBERED)
      : EditorState.create({ doc: text, extensions });
    this.view = new EditorView({ root, parent: root, state });
  }

  get memory(): EditorMemory {
    return this.view.state.toJSON(REMEMBERED) as EditorMemory;
  }

  setText(text: string): void {
    const { doc } = this.view.state;
    if (doc.toString() === text) return;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: isFromOutside.of(true),
      effects: EditorView.scrollIntoView(0, { yMargin: 0 }),
    });
  }

  showFault(fault: Fault | undefined): void {
    const { state } = this.view;
    const diagnostics = fault?.position
      ? [
          {
            ...wordAt(state.doc, fault.position),
            severity: 'error' as const,
            message: fault.reason,
          },
        ]
      : [];
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  mark(line: number | undefined): void {
    const { view } = this;
    view.dispatch({ effects: markLine.of(line) });
    if (line === undefined || view.hasFocus) return;
    // Not scrollIntoView, which would drag the whole page along on a phone.
    const { top } = view.lineBlockAt(offsetOf(view.state.doc, line, 1));
    view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
  }

  goTo({ line, column }: { line: number; column: number }): void {
    const anchor = offsetOf(this.view.state.doc, line, column);
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}

function offsetOf(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(to, from + column - 1);
}

function wordAt(
  doc: Text,
  { line, column }: { line: number; column: number },
): { from: number; to: number } {
  const from = offsetOf(doc, line, column);
  const word = /^\(?[^\s()]*/.exec(doc.sliceString(from, from + 80))?.[0] ?? '';
  return { from, to: Math.min(doc.length, from + Math.max(1, word.length)) };
}
