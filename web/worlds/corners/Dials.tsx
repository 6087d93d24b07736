import type { JSX, TargetedEvent } from 'preact';
import { capitalise, listInWords, spoken } from '../../../engine/base/text.ts';
import type { CornersPicture } from '../../../sims/corners/observation.ts';
import { MAX_REWARD } from '../../../sims/corners/rulebook.ts';
import type { DialsProps } from '../view.ts';

/** Changes what the cells pay, from the next move on. */
export function Dials({ observation, inject }: DialsProps<CornersPicture>): JSX.Element {
  const { rewards } = observation;
  const apply = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const changes = rewards
      .map(({ name }, index) => ({ name, value: Number(form.get(String(index))) }))
      .filter(({ value }, index) => value !== rewards[index]?.value);
    if (changes.length === 0) return;
    const words = changes.slice(0, 3).map(({ name, value }) => `${spoken(name)} pays ${value}`);
    inject({
      world: 'corners',
      title: capitalise(listInWords(words)),
      level: 'attributes',
      rules: { rewards: Object.fromEntries(changes.map(({ name, value }) => [name, { value }])) },
    });
  };
  return (
    <form class="panel corners-dials" aria-label="Rewards" onSubmit={apply}>
      {rewards.map(({ name, value }, index) => (
        <label key={`${name} ${value}`} class="stacked">
          <span>{capitalise(spoken(name))} pays</span>
          <input
            type="number"
            name={String(index)}
            required
            step="any"
            min={-MAX_REWARD}
            max={MAX_REWARD}
            defaultValue={value}
          />
        </label>
      ))}
      <button class="novelty">Change</button>
    </form>
  );
}
