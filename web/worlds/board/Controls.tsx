import type { JSX } from 'preact';
import { capitalise, wholeNumber } from '../../../engine/base/text.ts';
import type { BoardAction } from '../../../sims/board/actions.ts';
import { playOf, type BoardPicture } from '../../../sims/board/observation.ts';
import { playInWords } from '../../../sims/board/wording.ts';
import { useKeys } from '../use-keys.ts';
import type { Act } from '../view.ts';
import { TradeForm } from './TradeForm.tsx';
import { questionOf, settingOf } from './words.ts';

const RAISES = [10, 50, 100];
/** These are offered at once; ways of raising cash are folded away unless there is a debt. */
const FOREMOST = ['pass', 'buy', 'accept', 'pay-fine', 'use-pardon', 'build', 'redeem'];

type Wish = (picture: BoardPicture) => BoardAction[];

/** Keys that are pressed ahead must not decide what has not been seen. */
const goOn: Wish = ({ phase }) =>
  phase === 'turn' || phase === 'between' ? [{ verb: 'pass' }] : [];
const wishOfKey = (key: string): Wish | undefined => (key.toLowerCase() === 'r' ? goOn : undefined);

export function Controls({
  observation: picture,
  act,
}: {
  observation: BoardPicture;
  act: Act<BoardPicture>;
}): JSX.Element {
  useKeys(act, wishOfKey);
  const { phase, choices, bid, cash, you, steps, mayOffer, winningShare } = picture;
  const take = (action: BoardAction): void => act((now) => (now.steps === steps ? [action] : []));
  const setting = settingOf(picture, picture);
  const buttonFor = ({ action, cost }: BoardPicture['choices'][number]): JSX.Element => {
    const goesOn = action.verb === 'pass' && goOn(picture).length > 0;
    return (
      <button
        key={JSON.stringify(action)}
        class={goesOn || action.verb === 'buy' ? 'primary' : ''}
        onClick={() => take(action)}
      >
        {capitalise(playInWords(playOf(action, picture.squares), setting))}
        {cost !== 0 && ` (${cost < 0 ? '+' : '−'}${wholeNumber(Math.abs(cost))})`}{' '}
        {goesOn && <kbd>R</kbd>}
      </button>
    );
  };
  const bids =
    phase === 'bid' ? RAISES.map((it) => bid + it).filter((it) => it <= (cash[you] ?? 0)) : [];
  const folded = choices.filter(
    ({ action }) => phase !== 'debt' && !FOREMOST.includes(action.verb),
  );
  return (
    <div class="world-controls">
      <p>
        <strong>{questionOf(picture)}</strong>{' '}
        <span class="muted">
          You are the robot. End with over {Math.round(100 * winningShare)}% of all net worth.
        </span>
      </p>
      <div class="row pills" role="group" aria-label="Choices">
        {bids.map((amount) => buttonFor({ action: { verb: 'bid', amount }, cost: 0 }))}
        {choices.filter((it) => !folded.includes(it)).map(buttonFor)}
        <button onClick={() => take({ verb: 'give-up' })}>Give up</button>
      </div>
      {folded.length > 0 && (
        <details>
          <summary>Raise cash</summary>
          <div class="row pills">{folded.map(buttonFor)}</div>
        </details>
      )}
      {mayOffer && <TradeForm picture={picture} onOffer={take} />}
    </div>
  );
}
