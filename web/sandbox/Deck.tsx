import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capitalise } from '../../engine/base/text.ts';
import { isSameNovelty, type Novelty } from '../../engine/rules/novelty.ts';
import { deleteDocument } from '../documents/deletion.ts';
import { UndoNotice } from '../documents/UndoNotice.tsx';
import { useDocuments } from '../documents/use-documents.ts';
import { titlesIn, turnedOver } from '../history/history.ts';
import { STUDIO } from '../shell/addresses.ts';
import { Dialog } from '../shell/Dialog.tsx';
import { Icon } from '../shell/Icon.tsx';
import type { Card } from '../worker/messages.ts';
import { CardBack } from './CardBack.tsx';
import type { Controller, WithController } from './controller.ts';
import { useWordings } from './use-wordings.ts';

export function Deck({
  controller,
  onClose,
}: WithController & { onClose: () => void }): JSX.Element {
  const [level, setLevel] = useState<string>();
  const view = controller.view.value;
  const [history, frame] = [controller.history.value, controller.presenter.frame.value];
  const own = useOwnCards(controller);
  const deck = [...own, ...(history?.setting.deck ?? [])];
  const wordings = useWordings(
    controller,
    deck.map(({ novelty }) => novelty.rules),
  );
  const thrown = frame?.novelties.map(({ novelty }) => novelty) ?? [];
  const isThrown = (novelty: Novelty): boolean => thrown.some((it) => isSameNovelty(it, novelty));
  const shown = deck.filter(({ novelty }) => level === undefined || novelty.level === level);
  // Cards lie face down by title, so one that another branch has is not drawn.
  const used = history ? titlesIn(history) : [];
  const left = shown.filter(({ novelty }) => !used.includes(novelty.title));
  const play = (novelty: Novelty | undefined, isFaceDown = false): void => {
    // A card that lies face down looks unplayed here, so picking it only turns it over.
    if (novelty && !isThrown(novelty)) controller.inject(novelty, isFaceDown);
    else if (novelty) controller.edit((it) => turnedOver(it, novelty.title));
    onClose();
  };
  return (
    <Dialog title="Throw a curveball" onClose={onClose}>
      <p class="muted">
        Pick a card to change the rules. The agent is not told.
        {history?.setting.hasOtherCards && ' Other starting rules have other cards.'}{' '}
        <a href={STUDIO}>Make your own</a>
      </p>
      <div class="row pills" role="group" aria-label="Kind of change">
        {[undefined, ...new Set(deck.map(({ novelty }) => novelty.level))].map((it) => (
          <button key={it} aria-pressed={it === level} onClick={() => setLevel(it)}>
            {capitalise(it ?? 'all')}
          </button>
        ))}
      </div>
      <UndoNotice />
      <ul class="deck">
        <li>
          <button
            class="card"
            disabled={left.length === 0}
            onClick={() => play(left[Math.floor(Math.random() * left.length)]?.novelty, true)}
          >
            <CardBack />
            <span class="card-title">Surprise me</span>
            <span class="card-when">The card stays face down</span>
          </button>
        </li>
        {shown.map((card) => {
          const { id, novelty, waitsForNextGame } = card;
          const gist = wordings[deck.indexOf(card)]?.gist;
          const waits = waitsForNextGame || frame?.outcome !== undefined;
          const isPlayed = isThrown(novelty) && !history?.faceDown.includes(novelty.title);
          const when = waits ? 'From the next game' : 'From the next action';
          return (
            <li key={id}>
              <button class="card" disabled={isPlayed} onClick={() => play(novelty)}>
                <span class="card-art">{view && <view.CardArt novelty={novelty} />}</span>
                <span class="card-title">{novelty.title}</span>
                {!(gist && novelty.title.includes(gist)) && (
                  <span class="card-rule" aria-hidden="true" title={gist}>
                    {gist && `${gist}.`}
                  </span>
                )}
                <span class="card-when">
                  <Icon name={isPlayed ? 'check' : waits ? 'clock' : 'step'} />
                  {isPlayed ? 'Already thrown' : when}
                </span>
              </button>
              {own.some((it) => it.id === id) && (
                <button
                  class="small"
                  title="Take it out of your deck"
                  onClick={() => void deleteDocument(id)}
                >
                  Remove
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

function useOwnCards({ connection, history }: Controller): readonly Card[] {
  const [saves, scenario] = [useDocuments('novelty'), history.value?.setting.scenario];
  const [cards, setCards] = useState<readonly Card[]>([]);
  useEffect(() => {
    if (saves && scenario)
      connection.ask((host) => host.cards(scenario, saves)).then(setCards, () => setCards([]));
  }, [connection, saves, scenario]);
  return cards;
}
