import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FIGURE_HEADINGS, figuresOf, type Played } from '../../class/figures.ts';
import { describeGame, GameMark, StripLegend } from '../../class/GameStrip.tsx';
import { Notice } from '../../shell/Notice.tsx';
import type { Connection } from '../../worker/connection.ts';
import type { Scene } from '../lesson.ts';
import { wishesOf } from '../scenes.ts';
import { useResult } from './use-result.ts';

/** A real trial whose reports can be switched on and off, with its metrics. */
export function Metrics({
  connection,
  scene,
}: {
  connection: Connection;
  scene: Scene;
}): JSX.Element {
  const { result, problem } = useResult<Played[]>(async (show) =>
    show(await connection.ask((host) => host.told(wishesOf(scene), scene.games))),
  );
  const [edited, setEdited] = useState<Played[] | undefined>(undefined);
  const games = edited ?? result;
  if (!games)
    return (
      <Notice isProblem={problem !== undefined}>
        {problem ?? 'The agent is playing the trial…'}
      </Notice>
    );
  const figures = figuresOf(games);
  return (
    <section class="panel" aria-label="Metrics">
      <p>Press a game to add or take away its report.</p>
      <div class="row game-buttons">
        {games.map((game, index) => (
          <button
            key={index}
            aria-label={describeGame(game, index)}
            onClick={() => setEdited(games.with(index, { ...game, reported: !game.reported }))}
          >
            <GameMark {...game} />
            {index + 1}
          </button>
        ))}
      </div>
      <StripLegend />
      <dl class="readings" aria-live="polite">
        {FIGURE_HEADINGS.map((heading, index) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd>{figures[index]}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <button disabled={!edited} onClick={() => setEdited(undefined)}>
          Back to what the agent reported
        </button>
      </div>
    </section>
  );
}
