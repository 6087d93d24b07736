import type { JSX } from 'preact';
import { Table } from '../../engine/reports/Table.tsx';
import { FIGURE_HEADINGS, figuresOf, guessIn, playedOf } from '../class/figures.ts';
import { GameStrip, StripLegend } from '../class/GameStrip.tsx';
import { HandIn } from '../class/HandIn.tsx';
import { trialIdOf } from '../class/papers.ts';
import { WhoIsHere } from '../class/WhoIsHere.tsx';
import { chaptersOf, endOf, type History } from '../history/history.ts';
import { recordingOf } from '../history/recordings.ts';
import { NoticeBar } from '../sandbox/NoticeBar.tsx';
import { CHALLENGE, LEARN } from '../shell/addresses.ts';
import type { Sitting } from './sitting.ts';

export function Result({
  sitting: { trial, controller, agentGames },
  history,
}: {
  sitting: Sitting;
  history: History;
}): JSX.Element {
  const view = controller.view.value;
  const { novelties } = trial.scenario;
  const players = [chaptersOf(history).map(playedOf), agentGames.value];
  const figures = players.map((games) => games && figuresOf(games));
  const rows: [string, (JSX.Element | string | undefined)[]][] = [
    ['Games', players.map((games) => games && <GameStrip games={games} />)],
    ...FIGURE_HEADINGS.map((heading, index): [string, (string | undefined)[]] => [
      heading,
      figures.map((it) => it?.[index]),
    ]),
    ['What changed', players.map((games) => games && (guessIn(games) || '–'))],
  ];
  return (
    <main class="reading">
      <NoticeBar controller={controller} />
      <h2>{trial.title}</h2>
      <section class="panel" aria-label="The truth">
        {novelties.length === 0 && <p>Nothing changed: every game was under the normal rules.</p>}
        {novelties.map(({ novelty, onset }, index) => (
          <div key={index} class="truth-card">
            <span class="card-art">{view && <view.CardArt novelty={novelty} />}</span>
            <div>
              <p class="eyebrow">From game {onset + 1}</p>
              <h3>{novelty.title}</h3>
            </div>
          </div>
        ))}
      </section>
      <section class="panel" aria-label="You and the agent">
        <Table name="Figures" look="figures" headings={[null, 'You', 'The agent']}>
          <tbody>
            {rows.map(([heading, cells]) => (
              <tr key={heading}>
                <th scope="row">{heading}</th>
                {cells.map((cell, player) => (
                  <td key={player}>{cell ?? <span class="muted">Playing…</span>}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
        <StripLegend />
        <p class="muted">
          A trial counts as correctly detected (CDT) with a report after the change and none before
          it. The delay is the number of changed games up to that report, so 1 is the best. Where
          the rules changed, only wins after that count.{' '}
          <a href={`${LEARN}/metrics`}>How to read the metrics</a>
        </p>
      </section>
      <section class="panel" aria-label="Send it">
        <HandIn
          trials={[
            {
              id: trialIdOf(trial),
              title: trial.title,
              recording: recordingOf(history, endOf(history)),
            },
          ]}
        />
        <WhoIsHere />
      </section>
      <p>
        <a href={CHALLENGE}>Play another trial</a>
      </p>
    </main>
  );
}
