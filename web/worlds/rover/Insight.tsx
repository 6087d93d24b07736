import type { JSX } from 'preact';
import type { Mind } from '../../../engine/explain/mind.ts';
import type { Justification } from '../../../engine/pug/justify.ts';
import { SearchTree } from './SearchTree.tsx';
import { UtilityChart } from './UtilityChart.tsx';

export function Insight({ mind, step }: { mind: Mind; step: number }): JSX.Element | null {
  const { plan, justification } = mind;
  if (!plan?.deliberation) return null;
  return (
    <>
      {justification && <Account {...justification} />}
      <section aria-label="Utility">
        <h3 class="eyebrow">What the plan is worth</h3>
        <UtilityChart worth={plan.deliberation.worth} now={step - plan.step} />
      </section>
      <details>
        <summary>The search</summary>
        <SearchTree {...plan.deliberation} />
      </details>
    </>
  );
}

export function Account({ text, details }: Justification): JSX.Element {
  return (
    <section class="account" aria-label="Justification">
      <p>
        <b>{text}</b>
      </p>
      {details.map((it) => (
        <p key={it}>{it}</p>
      ))}
    </section>
  );
}
