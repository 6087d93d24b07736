import type { JSX } from 'preact';
import { capitalise } from '../../engine/base/text.ts';
import { difficultyOf } from '../../engine/metrics/measures.ts';
import { FILTERS, shiftInWords } from '../../engine/studio/filters/findings.ts';
import type { Shift } from '../../engine/studio/filters/viability.ts';
import { percent } from '../../engine/rules/sentences/templates.ts';
import { Icon } from '../shell/Icon.tsx';
import type { Verdict } from './tester.ts';

const MEANINGS = {
  relevant: 'Performance changes.',
  noticeable: 'What the agent observes changes.',
  controllable: 'Knowing the change pays: the oracle does better than the baseline.',
  winnable: 'The baseline or the oracle has won a game under it.',
};

export function Grade({ shift: { viability } }: { shift: Shift }): JSX.Element {
  return (
    <b class="grade" data-grade={viability}>
      {{ none: 'No effect', undecided: 'Undecided' }[viability as string] ??
        `${capitalise(viability)} viability`}
    </b>
  );
}

export function Verdicts({
  verdict,
  isFull,
}: {
  verdict: Verdict | undefined;
  isFull?: boolean;
}): JSX.Element {
  const { findings, fault, isBusy = true, beatsAgent } = verdict ?? {};
  if (fault !== undefined)
    return (
      <p class="studio-verdicts warning">It does not fit the rules, so it cannot be tested.</p>
    );
  if (!findings) return <p class="studio-verdicts muted">Waiting to be tested…</p>;
  const { detection, adaptation, warnings = [] } = findings;
  return (
    <div class="studio-verdicts" aria-busy={isBusy}>
      <p>
        {beatsAgent && (
          <b class="grade" data-grade="high">
            Beats the agent
          </b>
        )}{' '}
        <Grade shift={findings} />{' '}
        <small class="muted">
          {shiftInWords(findings)}
          {isBusy && '…'}
        </small>
      </p>
      <ul class="row" aria-label="Filters">
        {FILTERS.map((it) => (
          <li key={it} title={MEANINGS[it]} class={findings[it] ? 'passed' : 'muted'}>
            <Icon name={findings[it] ? 'check' : findings[it] === false ? 'close' : 'clock'} />
            {findings[it] === false ? `not ${it}` : findings[it] ? it : `${it}?`}
          </li>
        ))}
      </ul>
      {isFull && typeof detection === 'number' && (
        <p>
          <b>{capitalise(difficultyOf(detection))} to detect:</b> {percent(detection)} of sensible
          actions look as ever.
        </p>
      )}
      {isFull && typeof adaptation === 'number' && (
        <p>
          <b>{capitalise(difficultyOf(adaptation))} to adapt to:</b> {percent(1 - adaptation)} of
          winning plans still win.
        </p>
      )}
      {isFull &&
        warnings.map((it) => (
          <p key={it} class="warning">
            {capitalise(it)}.
          </p>
        ))}
    </div>
  );
}
