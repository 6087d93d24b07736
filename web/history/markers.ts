/** The moments of a branch that are worth a mark on the timeline. */
import { clamp } from '../../engine/base/numbers.ts';
import { STATUS_LABELS } from '../../engine/explain/answers.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import {
  isVeiled,
  branchOf,
  chaptersOf,
  lengthOf,
  partingOf,
  type Chapter,
  type History,
} from './history.ts';

export interface Marker extends Moment {
  readonly kind:
    'injection' | 'order' | 'surprise' | 'report' | 'confirmed' | 'rejected' | 'recovery' | 'fork';
  readonly text: string;
}

/** So many wins in a row are a recovery, as in a trial of 20 games. */
const STEADY_WINS = 2;

export function titleOf({ faceDown }: History, { title }: Novelty): string {
  return faceDown.includes(title) ? 'A face-down card' : title;
}

/** In order of time. A veiled history has none. */
export function markersOf(history: History): Marker[] {
  if (isVeiled(history)) return [];
  const chapters = chaptersOf(history);
  const { novelties, warmup } = history.setting.scenario;
  const cards = [
    ...novelties.map(({ novelty, onset }) => ({ novelty, game: onset + warmup, step: 0 })),
    ...chapters.flatMap(({ record }, game) =>
      (record.injections ?? []).map((it) => ({ ...it, game })),
    ),
  ];
  const notes = chapters.flatMap(({ notes = [] }, game) => notes.map((it) => ({ ...it, game })));
  const surprise = notes.find((it) => it.type === 'surprise');
  const atEnd = (game: number, kind: Marker['kind'], text: string): Marker[] =>
    chapters[game] ? [{ game, step: lengthOf(chapters[game]), kind, text }] : [];
  const own = branchOf(history);
  return [
    ...cards
      .filter(({ game }) => game < chapters.length)
      .map(({ novelty, game, step }): Marker => ({
        game,
        step,
        kind: 'injection',
        text: `Thrown: ${titleOf(history, novelty)}`,
      })),
    ...chapters.flatMap(({ record: { orders = [] } }, game) =>
      orders.map(({ step, text }): Marker => ({
        game,
        step,
        kind: 'order',
        text: `Told: ${text}`,
      })),
    ),
    ...(surprise
      ? [
          {
            game: surprise.game,
            step: surprise.step,
            kind: 'surprise',
            text: `First surprise: ${surprise.text}`,
          } as const,
        ]
      : []),
    ...notes.flatMap(({ game, step, ...it }): Marker[] =>
      it.type === 'hypothesis' && ['confirmed', 'rejected', 'withdrawn'].includes(it.status)
        ? [
            {
              game,
              step,
              kind: it.status === 'confirmed' ? 'confirmed' : 'rejected',
              text: `${STATUS_LABELS[it.status]}: ${it.claim}`,
            },
          ]
        : [],
    ),
    ...atEnd(
      chapters.findIndex(({ record }) => record.report?.reported),
      'report',
      'Reported: the rules have changed',
    ),
    ...atEnd(recoveryIn(chapters), 'recovery', 'Recovered: it wins steadily from this game on'),
    ...history.branches
      .filter((it) => it !== own)
      .map((it): Marker => ({ ...partingOf(own, it), kind: 'fork', text: `Branch: ${it.name}` })),
  ].sort((a, b) => a.game - b.game || a.step - b.step);
}

function recoveryIn(chapters: readonly Chapter[]): number {
  return chapters.findIndex(
    (_chapter, game) =>
      chapters.slice(game, game + STEADY_WINS).filter(({ novel, outcome }) => novel && outcome?.won)
        .length === STEADY_WINS,
  );
}

/** Moves rising places as little as will put a `gap` between them, within 0 and `end`. */
export function spread(places: readonly number[], gap: number, end: number): number[] {
  // With the gaps taken out the places need only rise, so those that fall are pooled at their mean.
  const pools: { mean: number; size: number }[] = [];
  for (const [index, place] of places.entries()) {
    let pool = { mean: place - index * gap, size: 1 };
    for (let last; (last = pools.at(-1)) && last.mean > pool.mean; pools.pop())
      pool = {
        mean: (last.mean * last.size + pool.mean * pool.size) / (last.size + pool.size),
        size: last.size + pool.size,
      };
    pools.push(pool);
  }
  return pools
    .flatMap(({ mean, size }) => Array<number>(size).fill(mean))
    .map((it, index) => clamp(it, 0, end - (places.length - 1) * gap) + index * gap);
}
