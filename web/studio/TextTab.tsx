import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { InputError, PlacedError, quote } from '../../engine/base/errors.ts';
import { parseNovelty, type Novelty } from '../../engine/rules/novelty.ts';
import { CodeBox } from '../editor/CodeBox.tsx';
import type { Fault } from '../editor/editor-view.ts';
import type { TabProps } from './props.ts';

/** The novelty as its file. Whatever can be read counts at once. */
export function TextTab({ novelty, fault, onChange }: TabProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; of: Novelty; fault?: Fault } | undefined>(
    undefined,
  );
  const own = typed?.of === novelty ? typed : undefined;
  const text = own?.text ?? JSON.stringify(novelty, null, 2);
  const shown = useMemo(
    () => own?.fault ?? (fault === undefined ? fault : placed(text, fault, ['rules'])),
    [own, fault, text],
  );
  const edit = (next: string): void => {
    try {
      const read = parseNovelty(next);
      if (read.world !== novelty.world)
        throw new InputError(`world: here this must be ${quote(novelty.world)}`);
      setTyped({ text: next, of: read });
      onChange(read, 'text');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setTyped({
        text: next,
        of: novelty,
        fault: error instanceof PlacedError ? error : placed(next, error.message, []),
      });
    }
  };
  return (
    <CodeBox
      label="The novelty as text"
      hint="A novelty file"
      isPlain
      text={text}
      fault={shown}
      onEdit={edit}
    />
  );
}

/** At the key with which a message begins, or the nearest above it that the text has. */
function placed(text: string, reason: string, above: string[]): Fault {
  const [tree, path] = [parseTree(text), [...above, ...(reason.split(': ')[0] ?? '').split('.')]];
  const node =
    tree &&
    path
      .map((_key, cut) => findNodeAtLocation(tree, path.slice(0, path.length - cut)))
      .find(Boolean);
  if (!node) return { reason };
  const lines = text.slice(0, (node.parent ?? node).offset).split('\n');
  return { reason, position: { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 } };
}
