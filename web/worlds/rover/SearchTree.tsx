import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Branch, Deliberation } from '../../../engine/agents/journal.ts';
import { counted } from '../../../engine/base/text.ts';

/** Every leg that was imagined, under the one before it. The chosen plan starts unfolded. */
export function SearchTree({ tree, nodes, plans }: Deliberation): JSX.Element {
  return (
    <div class="search-tree">
      <p class="muted">
        {counted(nodes, 'leg')} imagined, {counted(plans, 'plan')} compared. Scores are utility a
        step: so far, and at best.
      </p>
      <Branches branches={tree} />
    </div>
  );
}

function Branches({ branches }: { branches: readonly Branch[] }): JSX.Element {
  return (
    <ul>
      {branches.map((it, index) => (
        <Twig key={`${index} ${it.text} ${it.isChosen}`} branch={it} />
      ))}
    </ul>
  );
}

function Twig({ branch }: { branch: Branch }): JSX.Element {
  const { text, average, best, isChosen, branches } = branch;
  const [isOpen, setOpen] = useState(isChosen);
  const row = (
    <>
      <span>
        {text}
        {isChosen && <span class="visually-hidden"> (chosen)</span>}
      </span>
      <span class="muted">{average.toFixed(2)}</span>
      <span>{best?.toFixed(2) ?? '–'}</span>
    </>
  );
  return (
    <li data-chosen={isChosen}>
      {branches.length === 0 ? (
        <div class="twig">{row}</div>
      ) : (
        <button class="twig" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {row}
        </button>
      )}
      {isOpen && branches.length > 0 && <Branches branches={branches} />}
    </li>
  );
}
