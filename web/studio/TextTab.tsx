import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { InputError, PlacedError, quote } from '../../engine/base/errors.ts';
import { parseNovelty, type Novelty } from '../../engine/rules/novelty.ts';
import { CodeBox } from '../editor/CodeBox.tsx';
import type { Fault } from '../editor/editor-view.ts';
import type { TabProps } from './props.ts';

/** The novelty as its file. Whatever can be read counts at once; what cannot stays with the card. */
export function TextTab({ workshop, card, novelty, fault }: TabProps): JSX.Element {
  // So that a text is not laid out anew while it is being typed.
  const [read, setRead] = useState<{ text: string; of: Novelty } | undefined>(undefined);
  const text = card.typed ?? (read?.of === novelty ? read.text : JSON.stringify(novelty, null, 2));
  const shown = useMemo(() => {
    const reading = card.typed === undefined ? undefined : readingOf(card.typed, novelty.world);
    if (reading && 'reason' in reading) return reading;
    return fault === undefined ? fault : placed(text, fault, ['rules']);
  }, [card.typed, novelty.world, fault, text]);
  const edit = (next: string): void => {
    const reading = readingOf(next, novelty.world);
    if ('reason' in reading) return workshop.change(card.id, { typed: next }, 'text');
    setRead({ text: next, of: reading });
    workshop.change(card.id, { novelty: reading, typed: undefined }, 'text');
  };
  return (
    <>
      <CodeBox
        label="The novelty as text"
        hint="A novelty file"
        isPlain
        text={text}
        fault={shown}
        onEdit={edit}
      />
      {card.typed !== undefined && (
        <p class="row muted">
          This text is kept, but counts only once it can be read.
          <button class="small" onClick={() => workshop.change(card.id, { typed: undefined })}>
            Go back to the last that could
          </button>
        </p>
      )}
    </>
  );
}

function readingOf(text: string, world: string): Novelty | Fault {
  try {
    const novelty = parseNovelty(text);
    if (novelty.world !== world) throw new InputError(`world: here this must be ${quote(world)}`);
    return novelty;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error instanceof PlacedError ? error : placed(text, error.message, []);
  }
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
