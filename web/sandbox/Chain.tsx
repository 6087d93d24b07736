import type { JSX } from 'preact';
import { diagnosisOf, passedOver, STATUS_LABELS } from '../../engine/explain/answers.ts';
import type { Chain } from '../../engine/explain/mind.ts';

/** The latest turn of the loop. Its links light up one after another when it fires. */
export function ChainSection({ chain }: { chain: Chain }): JSX.Element {
  const { note, assessment, hypothesis } = chain;
  const others = passedOver(chain);
  return (
    <section aria-label="Reasoning">
      <h3 class="eyebrow">Reasoning</h3>
      <ol class="chain" key={assessment}>
        <li>
          <b>Note</b>
          <p>{note}</p>
        </li>
        <li>
          <b>Assess</b>
          <p>{diagnosisOf(chain)}</p>
        </li>
        <li>
          <b>Guide</b>
          <div>
            {hypothesis && `${STATUS_LABELS[hypothesis.status]}: ${hypothesis.claim}`}
            {others.length > 0 && (
              <details>
                <summary>Other responses</summary>
                {others.map((line) => (
                  <small key={line}>{line}</small>
                ))}
              </details>
            )}
          </div>
        </li>
      </ol>
    </section>
  );
}
