import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Moment } from '../../engine/runs/recording.ts';
import {
  isVeiled,
  beside,
  chapterAt,
  chaptersOf,
  endOf,
  gameName,
  isSame,
  lengthOf,
  START,
  within,
  type History,
} from '../history/history.ts';
import { markersOf, spread, type Marker } from '../history/markers.ts';
import { Icon, type IconName } from '../shell/Icon.tsx';
import { Branches, walkBranches } from './Branches.tsx';
import type { Controller, WithController } from './controller.ts';

const ICONS: Readonly<Record<Marker['kind'], IconName>> = {
  injection: 'ball',
  order: 'speech',
  surprise: 'alert',
  report: 'flag',
  confirmed: 'check',
  rejected: 'close',
  recovery: 'star',
  fork: 'branch',
};

const FEWEST_GAMES_SHOWN = 2;
const MOST_GAMES_NUMBERED = 24;
/** Of the verdicts, only those nearest to the stage's moment are drawn. The buttons reach them all. */
const MOST_MARKERS = 16;
/** About the width of a marker, as a share of the track's. */
const MARKER_SHARE = 0.046;

/** Every game gets the same width, however many steps it has. */
export function Timeline({ controller }: WithController): JSX.Element {
  const history = controller.history.value;
  return (
    <section class="panel timeline" aria-label="Timeline">
      {history && <Track controller={controller} history={history} />}
    </section>
  );
}

function Track({ controller, history }: WithController & { history: History }): JSX.Element {
  const moment = controller.moment.value;
  const markers = useMemo(() => markersOf(history), [history]);
  useEffect(() => listenEverywhere(controller), [controller]);
  const chapters = chaptersOf(history);
  const width = Math.max(FEWEST_GAMES_SHOWN, chapters.length);
  const placeOf = ({ game, step }: Moment): number =>
    game + (step + 0.5) / (lengthOf(chapterAt(history, game)) + 1);
  const momentAt = (place: number): Moment => {
    const { game } = within(history, { game: Math.floor(place), step: 0 });
    return within(history, {
      game,
      step: Math.floor((place - game) * (lengthOf(chapterAt(history, game)) + 1)),
    });
  };
  const now = placeOf(within(history, moment));
  const isKey = ({ kind }: Marker): boolean => kind !== 'confirmed' && kind !== 'rejected';
  const drawn = new Set(
    markers
      .toSorted(
        (a, b) =>
          Number(isKey(b)) - Number(isKey(a)) ||
          Math.abs(placeOf(a) - now) - Math.abs(placeOf(b) - now),
      )
      .slice(0, MOST_MARKERS),
  );
  const shown = markers.filter((it) => drawn.has(it));
  const places = spread(shown.map(placeOf), MARKER_SHARE * width, width);
  const onset = isVeiled(history) ? -1 : chapters.findIndex(({ novel }) => novel);
  const share = (games: number): string => `${(100 * games) / width}%`;
  const here = markers.filter((it) => isSame(it, moment)).map(({ text }) => text);
  const jump = (marker: Marker | undefined, label: string, icon: IconName): JSX.Element => (
    <button
      class="quiet small"
      aria-label={label}
      title={marker?.text ?? label}
      disabled={!marker}
      onClick={() => marker && controller.seek(marker)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <div class="timeline-head">
        {jump(
          markers.findLast((it) => placeOf(it) < now),
          'Previous marker',
          'left',
        )}
        {jump(
          markers.find((it) => placeOf(it) > now),
          'Next marker',
          'right',
        )}
        <p class="muted" title={here.join('\n')}>
          {here.join(' · ') ||
            (isSame(moment, endOf(history))
              ? 'Drag to rewind.'
              : 'Change anything here to branch.')}
        </p>
        <Branches controller={controller} history={history} />
      </div>
      <ul class="markers" aria-label="Markers">
        {shown.map((marker, index) => (
          <li key={index} style={{ left: share(places[index] ?? 0) }}>
            <button
              class={`marker ${marker.kind}`}
              tabIndex={-1}
              aria-label={marker.text}
              title={marker.text}
              onClick={() => controller.seek(marker)}
            >
              <Icon name={ICONS[marker.kind]} />
            </button>
          </li>
        ))}
      </ul>
      <div class="track">
        <div class="games" aria-hidden="true" style={{ width: share(chapters.length) }}>
          {onset >= 0 && (
            <span class="changed" style={{ left: `${(100 * onset) / chapters.length}%` }} />
          )}
          {chapters.length <= MOST_GAMES_NUMBERED &&
            chapters.map(({ id, outcome }, game) => (
              <span key={id} class={outcome?.won === false ? 'game lost' : 'game'}>
                {gameName(history, game).replace(/^(?:Game|(W)\S+) /, '$1')}
              </span>
            ))}
        </div>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={[`${gameName(history, moment.game)}, step ${moment.step}`, ...here].join(
            '. ',
          )}
          min={0}
          max={width}
          step="any"
          value={now}
          onInput={(event) => controller.seek(momentAt(event.currentTarget.valueAsNumber))}
          onKeyDown={(event) => onKey(controller, event)}
        />
      </div>
    </>
  );
}

function onKey(controller: Controller, event: KeyboardEvent): void {
  const history = controller.history.peek();
  if (!history || event.ctrlKey || event.metaKey || event.altKey) return;
  const { heading } = controller;
  const games = (by: number): Moment =>
    within(history, { game: heading.game + (by < 0 && heading.step > 0 ? 0 : by), step: 0 });
  const moves: Readonly<Record<string, () => void>> = {
    ArrowLeft: () => controller.seek(event.shiftKey ? games(-1) : beside(history, heading, -1)),
    ArrowRight: () => controller.seek(event.shiftKey ? games(1) : beside(history, heading, 1)),
    ArrowUp: () => walkBranches(controller, -1),
    ArrowDown: () => walkBranches(controller, 1),
    Home: () => controller.seek(START),
    End: () => controller.seek(endOf(history)),
  };
  if (!Object.hasOwn(moves, event.key)) return;
  event.preventDefault();
  moves[event.key]?.();
}

/** Left and right work anywhere, unless they are a player's or a field's. */
function listenEverywhere(controller: Controller): () => void {
  const listener = (event: KeyboardEvent): void => {
    const isTaken =
      controller.mode.peek() === 'by-hand' ||
      (event.target as Element).closest('input, select, textarea, dialog');
    if (!isTaken && ['ArrowLeft', 'ArrowRight'].includes(event.key)) onKey(controller, event);
  };
  addEventListener('keydown', listener);
  return () => removeEventListener('keydown', listener);
}
