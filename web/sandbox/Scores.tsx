import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { scoreText } from '../../engine/base/text.ts';
import { isVeiled, chaptersOf, type History } from '../history/history.ts';
import type { WithController } from './controller.ts';
import type { GameScore, ScoreChart } from './score-chart.ts';

/** Each finished game's score, beside the baseline's on the same game. */
export function Scores({ controller }: WithController): JSX.Element {
  const history = controller.history.value;
  const scores = history ? scoresOf(history) : [];
  const agent = history?.setting.scenario.agent ?? 'agent';
  const last = scores.at(-1);
  const figure = (score: number | null | undefined): string =>
    typeof score === 'number' ? scoreText(score) : '–';
  return (
    <section class="panel scores" aria-label="Scores">
      <div class="legend">
        <h2 class="eyebrow">{last ? `Score, game ${scores.length}` : 'Scores'}</h2>
        <p class="key agent">
          {last?.byHand ? 'with you' : agent} <b>{figure(last?.score)}</b>
        </p>
        <p class="key baseline">
          baseline <b>{figure(last?.baseline)}</b>
        </p>
        <p class="key novel">changed rules</p>
      </div>
      {last ? (
        <Chart scores={scores} />
      ) : (
        <p class="chart empty muted">The baseline plays the same games, but never adapts.</p>
      )}
    </section>
  );
}

function scoresOf(history: History): GameScore[] {
  return chaptersOf(history)
    .slice(history.setting.scenario.warmup)
    .flatMap(({ outcome, novel, record, baseline = null }) =>
      outcome
        ? {
            score: outcome.score,
            novel: novel && !isVeiled(history),
            byHand: record.byHand !== undefined,
            baseline,
          }
        : [],
    );
}

function Chart({ scores }: { scores: readonly GameScore[] }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [chart, setChart] = useState<ScoreChart | undefined>(undefined);
  useEffect(() => {
    const element = host.current as HTMLElement;
    const made = import('./score-chart.ts').then(({ ScoreChart }) => new ScoreChart(element));
    // If it cannot be loaded, the page reloads itself where that would help.
    made.then(setChart, () => undefined);
    return () => void made.then((it) => it.destroy()).catch(() => undefined);
  }, []);
  const summary = scores
    .map(({ score, baseline, novel }, game) => {
      const other = baseline === null ? '' : `, baseline ${scoreText(baseline)}`;
      return `Game ${game + 1}${novel ? ', changed rules' : ''}: ${scoreText(score)}${other}.`;
    })
    .slice(-20)
    .join(' ');
  // Every frame brings a new list; the summary changes only when its contents do.
  useEffect(() => chart?.show(scores), [chart, summary, scores.length]);
  return <div class="chart" ref={host} role="img" aria-label={summary} />;
}
