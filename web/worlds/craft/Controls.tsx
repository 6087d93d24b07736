import type { JSX } from 'preact';
import { own } from '../../../engine/base/json.ts';
import { capitalise } from '../../../engine/base/text.ts';
import type { CraftAction } from '../../../sims/craft/actions.ts';
import type { CraftObservation } from '../../../sims/craft/observation.ts';
import type { Exchange } from '../../../sims/craft/rulebook.ts';
import { amountOf, amountsInWords, spoken } from '../../../sims/craft/wording.ts';
import { Pad } from '../Pad.tsx';
import { useKeys } from '../use-keys.ts';
import type { Act } from '../view.ts';
import { ItemIcon } from './Hud.tsx';
import { tradeWith, visitNext, walk, wishOfKey } from './input.ts';

interface ControlsProps {
  observation: CraftObservation;
  act: Act<CraftObservation>;
}

const VERB_BUTTONS = [
  ['break', 'Break', 'B'],
  ['extract', 'Extract', 'E'],
  ['use', 'Use', 'U'],
  ['wait', 'Wait', 'Z'],
] as const;

export function Controls({ observation, act }: ControlsProps): JSX.Element {
  useKeys(act, wishOfKey);
  const { goal, recipes, inventory, player, actors, actions } = observation;
  const does = (action: CraftAction) => (): void => act(() => [action]);
  return (
    <div class="craft-controls">
      <p class="muted">
        Make {amountOf(goal.item, goal.count)}. Click a thing to go to it, and again to break or
        open it. For rubber, place a tap beside a tree and extract.
      </p>
      <div class="craft-moves">
        <Pad onPress={(direction) => act(walk(direction))} />
        <div class="verbs">
          {VERB_BUTTONS.map(([verb, name, key]) => (
            <button key={verb} onClick={does({ verb })}>
              {name} <kbd>{key}</kbd>
            </button>
          ))}
          <button title="Go to the next thing on the map" onClick={() => act(visitNext)}>
            Next <kbd>N</kbd>
          </button>
          <button onClick={does({ verb: 'give-up' })}>Give up</button>
          {actions.map((action) => (
            <button key={action} onClick={does({ verb: 'perform', action })}>
              {capitalise(spoken(action))}
            </button>
          ))}
        </div>
      </div>
      <ul aria-label="Recipes">
        {Object.entries(recipes).map(([recipe, exchange], index) => (
          <Deal
            key={recipe}
            {...{ exchange, observation }}
            verb="Craft"
            where={exchange.table ? 'at a table' : undefined}
            shortcut={index < 9 ? index + 1 : undefined}
            onClick={does({ verb: 'craft', recipe })}
          />
        ))}
      </ul>
      <ul aria-label="Offers">
        {actors.flatMap((actor) =>
          Object.entries(actor.offers).map(([offer, exchange]) => (
            <Deal
              key={`${actor.at.join()} ${offer}`}
              {...{ exchange, observation }}
              verb="Buy"
              where={`from the ${spoken(actor.kind)}`}
              onClick={() => act(tradeWith(actor, offer))}
            />
          )),
        )}
      </ul>
      <ul aria-label="Items">
        {Object.keys(inventory).map((item) => (
          <li key={item} class="held">
            <ItemIcon item={item} observation={observation} />
            <span>{spoken(item)}</span>
            <button
              aria-label={`Hold ${spoken(item)}`}
              aria-pressed={player.selected === item}
              onClick={does({ verb: 'select', item })}
            >
              Hold
            </button>
            <button aria-label={`Place ${spoken(item)}`} onClick={does({ verb: 'place', item })}>
              Place {item === (player.selected ?? 'tap') && <kbd>P</kbd>}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface DealProps {
  exchange: Exchange;
  observation: CraftObservation;
  verb: string;
  where?: string;
  shortcut?: number;
  onClick: () => void;
}

/** A recipe or an offer. It lights up when the player has what it takes. */
function Deal({ exchange, observation, verb, where, shortcut, onClick }: DealProps): JSX.Element {
  const { takes, gives } = exchange;
  const isReady = Object.entries(takes).every(
    ([item, count]) => (own(observation.inventory, item) ?? 0) >= count,
  );
  return (
    <li>
      <button class="recipe" data-ready={isReady} onClick={onClick}>
        <ItemIcon item={Object.keys(gives)[0] ?? ''} observation={observation} />
        <span>
          {verb} {amountsInWords(gives)}
          <small>
            {amountsInWords(takes)}
            {where && `, ${where}`}
          </small>
        </span>
        {shortcut && <kbd>{shortcut}</kbd>}
      </button>
    </li>
  );
}
