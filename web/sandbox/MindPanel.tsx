import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { HypothesisStatus } from '../../engine/agents/journal.ts';
import { STATUS_LABELS } from '../../engine/explain/answers.ts';
import type { EntryOf, Mind } from '../../engine/explain/mind.ts';
import { isVeiled, gameName, turnedOver, type History } from '../history/history.ts';
import { AGENT_MODEL } from '../shell/addresses.ts';
import { Icon, type IconName } from '../shell/Icon.tsx';
import { BeliefsSection } from './Beliefs.tsx';
import { ChainSection } from './Chain.tsx';
import type { WithController } from './controller.ts';

const STATUS_ICONS: Readonly<Record<HypothesisStatus, IconName>> = {
  proposed: 'clock',
  testing: 'flask',
  confirmed: 'check',
  rejected: 'close',
  withdrawn: 'close',
  lapsed: 'clock',
};

const MOST_SHOWN = 3;

export function MindPanel({ controller }: WithController): JSX.Element {
  const history = controller.history.value;
  const agent = history?.setting.agents.find(({ id }) => id === history.setting.scenario.agent);
  const recalling = controller.archivist.recalling.value;
  return (
    <section class="panel mind" aria-label="Mind" tabIndex={0}>
      <header>
        <h2>Mind</h2>
        <p class="muted">
          {history && recalling !== undefined
            ? `Recalling what it thought in ${gameName(history, recalling).toLowerCase()}…`
            : agent?.summary}
        </p>
      </header>
      {isVeiled(history) ? (
        <div class="veil">
          <p>
            A card lies face down. What the agent thinks would give it away, so that is hidden too.
          </p>
          <button class="novelty" onClick={() => controller.edit(turnedOver)}>
            Reveal
          </button>
        </div>
      ) : (
        history && recalling === undefined && <Thinking controller={controller} history={history} />
      )}
    </section>
  );
}

function Thinking({ controller, history }: WithController & { history: History }): JSX.Element {
  const mind = controller.presenter.mind.value;
  const { surprises, hypotheses, chain, verdict } = mind;
  const Insight = controller.view.value?.Insight;
  const nameOf = (game: number): string =>
    gameName(history, game + history.setting.scenario.warmup);
  return (
    <>
      <BeliefsSection controller={controller} history={history} />
      <Plan mind={mind} isByHand={controller.mode.value === 'by-hand'} />
      {Insight && <Insight mind={mind} step={controller.moment.value.step} />}
      {chain && <ChainSection chain={chain} />}
      <section aria-label="Surprises">
        <h3 class="eyebrow">Surprises</h3>
        {surprises.length === 0 && <p class="muted">None. Everything is going as expected.</p>}
        <ul class="thoughts">
          {surprises.slice(0, MOST_SHOWN).map((surprise) => (
            <li key={surprise} class="surprise">
              <Icon name="alert" />
              <p>
                {surprise.text}{' '}
                <small class="muted">
                  {nameOf(surprise.game)}, step {surprise.step}
                </small>
              </p>
            </li>
          ))}
        </ul>
      </section>
      <section aria-label="Hypotheses">
        <h3 class="eyebrow">Hypotheses</h3>
        {hypotheses.length === 0 && <p class="muted">None at the moment.</p>}
        <ul class="thoughts">
          {hypotheses.slice(0, MOST_SHOWN).map(({ id, status, claim, reason }) => (
            <li key={id} class={status}>
              <Icon name={STATUS_ICONS[status]} />
              <p>
                <b>{STATUS_LABELS[status]}:</b> {claim} <small class="muted">{reason}</small>
              </p>
            </li>
          ))}
        </ul>
      </section>
      {verdict && (
        <section aria-label="Verdict">
          <h3 class="eyebrow">Verdict after {nameOf(verdict.game)}</h3>
          <p>
            {verdict.reported && <b class="changed">The rules have changed. </b>}
            {verdict.reported ? verdict.explanation : 'No novelty to report.'}
          </p>
        </section>
      )}
    </>
  );
}

function Plan({ mind, isByHand }: { mind: Mind; isByHand: boolean }): JSX.Element {
  const { plan, current, isPlanDropped, attempt } = mind;
  const expectation = attempt?.plan === plan && attempt?.index === current && attempt.text;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const step = list.current?.children[Math.max(0, current - 2)] as HTMLElement | undefined;
    // Not scrollIntoView, which would drag the whole page along on a phone.
    list.current?.scrollTo({ top: step?.offsetTop ?? 0 });
  }, [plan, current]);
  return (
    <section aria-label="Plan">
      <h3 class="eyebrow">Plan{plan && `: ${plan.goal}`}</h3>
      {isByHand || !plan ? (
        <p class="muted">
          {isByHand ? 'You are in charge. The agent is watching.' : 'No plan at the moment.'}
        </p>
      ) : (
        <ol class="plan" ref={list} data-dropped={isPlanDropped} tabIndex={0} aria-label="Steps">
          {plan.steps.map(({ text, call }, index) => (
            <li
              key={index}
              title={call}
              class={index < current ? 'done' : ''}
              aria-current={index === current ? 'step' : undefined}
            >
              <span class="plan-mark">{index < current ? <Icon name="check" /> : index + 1}</span>
              <p>
                {text}
                {index === current && (isPlanDropped || expectation) && (
                  <small>{isPlanDropped ? 'This plan is off.' : `I expect ${expectation}.`}</small>
                )}
              </p>
            </li>
          ))}
        </ol>
      )}
      {plan && isFromPddl(plan) && !isByHand && (
        <a class="to-planner" href={AGENT_MODEL}>
          See its model as PDDL
        </a>
      )}
    </section>
  );
}

/** A search by the planner, or a choice among imagined shots. Rollouts and utilities have no PDDL behind them. */
function isFromPddl({ search, deliberation, steps }: EntryOf<'plan'>): boolean {
  return search !== undefined || (!deliberation && steps.some(({ path }) => path));
}
