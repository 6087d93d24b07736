import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalise, shortNumber, spoken } from '../../../../engine/base/text.ts';
import type { Belief } from '../../../../engine/pug/inference.ts';
import { KNOWLEDGE } from '../../../../sims/rover/bridge/percepts.ts';
import type { Preview } from '../../../../sims/rover/preview.ts';
import { CodeBox } from '../../../editor/CodeBox.tsx';
import type { Fault } from '../../../editor/editor-view.ts';
import { Account } from '../Insight.tsx';
import { SearchTree } from '../SearchTree.tsx';
import { UtilityChart } from '../UtilityChart.tsx';
import type { Draft } from './draft.ts';
import { Slider } from './Slider.tsx';

const MOST_BELIEFS = 300;

interface TabProps {
  draft: Draft;
  preview?: Preview;
  fault?: Fault;
}

const TABS = { Plan, Search, Weights, Beliefs, Knowledge };

export function Tabs(props: TabProps): JSX.Element {
  const [name, setName] = useState<keyof typeof TABS>('Plan');
  const Tab = TABS[name];
  return (
    <div class="tabs" data-tab={name}>
      <div class="row pills" role="group" aria-label="Show">
        {(Object.keys(TABS) as (keyof typeof TABS)[]).map((it) => (
          <button key={it} aria-pressed={it === name} onClick={() => setName(it)}>
            {it}
          </button>
        ))}
      </div>
      <section aria-label={name} tabIndex={0}>
        <Tab {...props} />
      </section>
    </div>
  );
}

function Plan({ preview }: TabProps): JSX.Element | null {
  if (!preview) return null;
  const { plan, justification } = preview;
  const stops = plan.steps.filter(({ places }) => places.length > 0);
  return (
    <>
      {stops.length === 0 && <p class="muted">It finds nothing worth doing.</p>}
      <ol aria-label="Stops">
        {stops.map(({ text }, index) => (
          <li key={index}>{text}</li>
        ))}
      </ol>
      {justification && <Account {...justification} />}
      {stops.length > 0 && <UtilityChart worth={plan.deliberation?.worth ?? []} />}
    </>
  );
}

function Search({ preview }: TabProps): JSX.Element | null {
  const deliberation = preview?.plan.deliberation;
  return deliberation ? <SearchTree {...deliberation} /> : null;
}

function Weights({ draft, preview }: TabProps): JSX.Element {
  const { weights = {} } = draft.design.value;
  return (
    <>
      <p class="muted">How much the rover cares for each goal. The score still counts each once.</p>
      {preview?.goals.map((goal) => (
        <Slider
          key={goal}
          label={capitalise(spoken(goal))}
          value={weights[goal] ?? 1}
          range={[0, 10, 0.1]}
          onSlide={(it, isMore) => draft.edit({ weights: { ...weights, [goal]: it } }, isMore)}
        />
      ))}
    </>
  );
}

function Beliefs({ preview }: TabProps): JSX.Element {
  const { beliefs = [] } = preview ?? {};
  const written = ({ name, args, attributes }: Belief): string =>
    `(${[name, ...args, ...Object.entries(attributes).map(([key, it]) => `^${key} ${shortNumber(it)}`)].join(' ')})`;
  return (
    <>
      <p class="muted">What its rules infer before the first step.</p>
      <ul class="inferred">
        {beliefs.slice(0, MOST_BELIEFS).map((it, index) => (
          <li key={index}>{written(it)}</li>
        ))}
        {beliefs.length > MOST_BELIEFS && <li>and {beliefs.length - MOST_BELIEFS} more</li>}
      </ul>
    </>
  );
}

function Knowledge({ draft, fault }: TabProps): JSX.Element {
  const [hasTyped, setTyped] = useState(false);
  return (
    <CodeBox
      label="Knowledge"
      hint="Rules, goals and operators"
      text={draft.design.value.knowledge ?? KNOWLEDGE}
      fault={fault}
      onEdit={(knowledge) => {
        draft.edit({ knowledge }, hasTyped);
        setTyped(true);
      }}
    />
  );
}
