import type { JSX } from 'preact';
import { own } from '../../../engine/base/json.ts';
import { wholeNumber } from '../../../engine/base/text.ts';
import type { CraftObservation } from '../../../sims/craft/observation.ts';
import { amountOf } from '../../../sims/craft/wording.ts';
import { FigureSvg } from '../../stage/FigureSvg.tsx';
import { figureOf } from './art.ts';

export function ItemIcon({
  item,
  observation,
}: {
  item: string;
  observation: CraftObservation;
}): JSX.Element {
  return <FigureSvg figure={figureOf(item, 'loose', own(observation.looks, item))} />;
}

export function Hud({ observation }: { observation: CraftObservation }): JSX.Element {
  const items = Object.entries(observation.inventory);
  return (
    <ul class="craft-hud" aria-label="Inventory">
      {items.length === 0 && <li class="muted">Empty-handed</li>}
      {items.map(([item, count]) => (
        <li key={item} class={item === observation.player.selected ? 'selected' : ''}>
          <ItemIcon item={item} observation={observation} />
          {amountOf(item, count)}
        </li>
      ))}
      <li class="spent muted">Cost {wholeNumber(observation.spent)}</li>
    </ul>
  );
}
