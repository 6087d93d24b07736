import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NO_DEEDS, type BoardAction } from '../../../sims/board/actions.ts';
import type { BoardPicture } from '../../../sims/board/observation.ts';
import { MAX_CASH } from '../../../sims/board/rulebook.ts';
import { titleOf } from '../../../sims/board/wording.ts';
import { nameOf } from './words.ts';

export function TradeForm({
  picture,
  onOffer,
}: {
  picture: BoardPicture;
  onOffer: (offer: BoardAction) => void;
}): JSX.Element {
  const { squares, owners, houses, mortgaged, bankrupt, you } = picture;
  const partners = [...bankrupt.keys()].filter((seat) => seat !== you && !bankrupt[seat]);
  const [chosen, choose] = useState(you);
  const [isEmpty, setIsEmpty] = useState(false);
  const to = partners.includes(chosen) ? chosen : (partners[0] ?? 0);
  const isFree = (index: number): boolean =>
    !mortgaged[index] &&
    squares.every(({ set }, other) => set !== squares[index]?.set || houses[other] === 0);
  const deeds = (label: string, name: string, seat: number): JSX.Element => (
    <label>
      {label}{' '}
      <select name={name}>
        <option value={NO_DEEDS}>no deed</option>
        {squares.map(
          (it, index) =>
            owners[index] === seat &&
            isFree(index) && (
              <option key={it.name} value={it.name}>
                {titleOf(it.name)} ({it.price})
              </option>
            ),
        )}
      </select>
    </label>
  );
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const [give, take, cash] = ['give', 'take', 'cash'].map((it) => form.get(it) as string) as [
      string,
      string,
      string,
    ];
    setIsEmpty(give === take);
    if (give !== take)
      onOffer({ verb: 'offer', to, give, take, cash: Number(cash) * Number(form.get('way')) });
  };
  return (
    <details>
      <summary>Offer a trade</summary>
      <form class="row pills" onSubmit={submit}>
        <label>
          To{' '}
          <select value={to} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
            {partners.map((seat) => (
              <option key={seat} value={seat}>
                {nameOf(seat, picture)}
              </option>
            ))}
          </select>
        </label>
        {deeds('Give', 'give', you)}
        {deeds('Take', 'take', to)}
        <select name="way" aria-label="Which way the cash goes">
          <option value="1">and pay</option>
          <option value="-1">and ask for</option>
        </select>
        <input
          name="cash"
          aria-label="Cash"
          type="number"
          defaultValue="0"
          min="0"
          max={MAX_CASH}
          required
        />
        <button>Offer</button>
        {isEmpty && <p role="alert">A trade needs a deed.</p>}
      </form>
    </details>
  );
}
