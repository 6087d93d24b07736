/** Each visit's draft is saved by itself, so that none is written over. */
import { counted } from '../../../../engine/base/text.ts';
import { Autosave } from '../../../saves/autosave.ts';
import type { Save } from '../../../saves/shelf.ts';
import type { Design, Draft } from './draft.ts';

export function keptSaved(draft: Draft): Draft {
  const [autosave, untouched] = [new Autosave(), draft.design.peek()];
  draft.design.subscribe((design) => {
    const title = counted(design.level.pieces.length, 'piece');
    if (design !== untouched)
      autosave.save(() => ({ kind: 'level', title, text: JSON.stringify(design) }));
  });
  return draft;
}

export function designIn({ text }: Save): Design {
  return JSON.parse(text) as Design;
}
