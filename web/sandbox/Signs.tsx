import type { JSX } from 'preact';
import { capitalise, shortNumber, spoken } from '../../engine/base/text.ts';
import { signsIn } from '../../engine/world/signs.ts';

/** The words, counters and tint that rules show. Flashes with a place are drawn by the stage. */
export function Signs({ observation }: { observation: unknown }): JSX.Element {
  const { counters = {}, words = [], flashes = [], tint } = signsIn(observation) ?? {};
  return (
    <>
      {tint && <div class="stage-tint" style={{ background: tint }} />}
      <div class="stage-signs" aria-live="polite">
        {Object.entries(counters).map(([name, value]) => (
          <p key={name} class="chip">
            {capitalise(spoken(name))} {shortNumber(value)}
          </p>
        ))}
        {words.map((word) => (
          <p key={word} class="chip word">
            {capitalise(spoken(word))}
          </p>
        ))}
        {flashes.length > 0 && (
          <p class={flashes.includes(null) ? 'chip word' : 'visually-hidden'}>A flash</p>
        )}
        {tint && <p class="visually-hidden">The scene is tinted {tint}.</p>}
      </div>
    </>
  );
}
