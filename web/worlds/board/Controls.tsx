import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capitalise, wholeNumber } from '../../../engine/base/text.ts';
import type { BoardAction } from '../../../sims/board/actions.ts';
import { playOf, type BoardPicture } from '../../../sims/board/observation.ts';
import { playInWords } from '../../../sims/board/wording.ts';
import { useKeys } from '../use-keys.ts';
import type { Act, Wish } from '../view.ts';
import { TradeForm } from './TradeForm.tsx';
import { questionOf, reportOf, settingOf } from './words.ts';

type Choice = BoardPicture['choices'][number];
type BoardWish = Wish<BoardPicture, BoardAction>;

const RAISES = [10, 50, 100];
/** Ways of raising cash, which are folded away unless there is a debt. */
const FOLDERS = {
  'Borrow, or sell a building': ['mortgage', 'demolish'],
  'Sell a deed for good': ['sell'],
};
const MOST_NEWS = 4;

/** Keys that are pressed ahead must not decide what has not been seen. */
const goOn: BoardWish = ({ phase }) =>
  phase === 'turn' || phase === 'between' ? [{ verb: 'pass' }] : [];
const wishOfKey = (key: string): BoardWish | undefined =>
  key.toLowerCase() === 'r' ? goOn : undefined;

export function Controls({
  observation: picture,
  act,
}: {
  observation: BoardPicture;
  act: Act<BoardPicture>;
}): JSX.Element {
  useKeys(act, wishOfKey);
  const news = useNews(picture);
  const { phase, choices, bid, cash, you, steps, mayOffer, winningShare } = picture;
  const take = (action: BoardAction): void => act((now) => (now.steps === steps ? [action] : []));
  const setting = settingOf(picture, picture);
  const goesOn = goOn(picture).length > 0;
  const wordsFor = (action: BoardAction): string =>
    capitalise(playInWords(playOf(action, picture.squares), setting));
  const buttonFor = ({ action, cost }: Choice): JSX.Element => (
    <button
      key={JSON.stringify(action)}
      class={action.verb === 'buy' ? 'primary' : ''}
      onClick={() => take(action)}
    >
      {wordsFor(action)}
      {cost !== 0 && ` (${cost < 0 ? '+' : '−'}${wholeNumber(Math.abs(cost))})`}
    </button>
  );
  const having = (verbs: readonly string[]): Choice[] =>
    choices.filter(({ action }) => verbs.includes(action.verb));
  const folders = Object.entries(FOLDERS).filter(
    ([, verbs]) => having(verbs).length > 0 && (phase !== 'debt' || verbs.includes('sell')),
  );
  const bids = RAISES.map((it) => bid + it).filter(
    (it) => phase === 'bid' && it <= (cash[you] ?? 0),
  );
  const open = [
    ...bids.map((amount): Choice => ({ action: { verb: 'bid', amount }, cost: 0 })),
    ...choices.filter(
      ({ action }) =>
        action.verb !== 'pass' && folders.every(([, verbs]) => !verbs.includes(action.verb)),
    ),
  ];
  // The first of these must not be one that gives something up.
  const buttons = goesOn ? open : [...open, ...having(['pass'])];
  const [pass] = having(['pass']);
  return (
    <div class="world-controls">
      <div class="form" role="group" aria-label="Choices">
        {/* Going on has a place of its own, so that a second tap on it is never taken for a decision. */}
        <div class="row">
          {goesOn && pass ? (
            <button class="primary" onClick={() => take(pass.action)}>
              {wordsFor(pass.action)} <kbd>R</kbd>
            </button>
          ) : (
            <span class="button idle">{choices.length > 0 ? 'Decide first' : 'Wait'}</span>
          )}
        </div>
        <p>
          <strong>{questionOf(picture)}</strong>{' '}
          <span class="muted">
            You are the robot. End with over {Math.round(100 * winningShare)}% of all net worth.
          </span>
        </p>
        {buttons.length > 0 && <div class="row pills">{buttons.map(buttonFor)}</div>}
      </div>
      {news.length > 0 && (
        <ul class="muted" aria-label="Since your last move">
          {news.slice(-MOST_NEWS).map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
      {mayOffer && <TradeForm picture={picture} onOffer={take} />}
      {folders.map(([title, verbs]) => (
        <details key={title}>
          <summary>{title}</summary>
          <div class="row pills">{having(verbs).map(buttonFor)}</div>
        </details>
      ))}
      {choices.length > 0 && (
        <details>
          <summary>Leave the table</summary>
          <button class="small" onClick={() => take({ verb: 'give-up' })}>
            Give up
          </button>
        </details>
      )}
    </div>
  );
}

/** What happened in the step that led to this picture, if the one before was seen. */
function useNews(picture: BoardPicture): readonly string[] {
  const last = useRef({ picture, news: [] as string[] });
  const before = last.current.picture;
  if (before.steps !== picture.steps)
    last.current = {
      picture,
      news:
        picture.steps === before.steps + 1
          ? reportOf(before, picture).flatMap(({ news }) => news ?? [])
          : [],
    };
  return last.current.news;
}
