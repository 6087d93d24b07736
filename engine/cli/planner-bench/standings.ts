import { mean, median } from '../../metrics/statistics.ts';
import type { Measurement } from '../../world/benchmark.ts';
import type { Attempt } from './attempt.ts';

export const OWN = 'curveball';
export const OPTIMIZING = 'curveball-optimize';

export interface Heat {
  readonly task: string;
  readonly attempts: ReadonlyMap<string, Attempt>;
  /** In milliseconds. */
  readonly cancelling: number;
}

/** Costs this close, relative to their size, are the same sum in another order. */
const ROUNDING = 1e-9;

export function standings(heats: readonly Heat[], planners: readonly string[]): Measurement[] {
  const peers = planners.filter((name) => name !== OWN && name !== OPTIMIZING);
  const anyPeer = heats.filter((heat) => peers.some((peer) => solved(heat, peer))).length;
  const delays = heats.map(({ cancelling }) => cancelling);
  return [
    ...planners.flatMap((name) => recordOf(heats, name)),
    ...(peers.length > 1
      ? [{ what: 'any peer, solved', value: anyPeer, unit: `of ${heats.length}` }]
      : []),
    ...peers.flatMap((peer) => ratiosTo(heats, peer)),
    ...(peers.length > 0 && planners.includes(OPTIMIZING) ? [costsAgainst(heats, peers)] : []),
    {
      what: `${OWN}, cancelling`,
      value: median(delays),
      unit: 'ms',
      note: `median; at most ${Math.max(...delays).toFixed(0)}`,
    },
  ];
}

function solved({ attempts }: Heat, name: string): Attempt | undefined {
  const attempt = attempts.get(name);
  return attempt?.status === 'solved' ? attempt : undefined;
}

function recordOf(heats: readonly Heat[], name: string): Measurement[] {
  const having = (status: Attempt['status']): Heat[] =>
    heats.filter(({ attempts }) => attempts.get(name)?.status === status);
  const isSolvable = (heat: Heat): boolean =>
    [...heat.attempts.keys()].some((it) => solved(heat, it));
  const rates = heats.flatMap(({ attempts }) => attempts.get(name)?.rate ?? []);
  const missed = heats.filter((heat) => !solved(heat, name));
  const counts = (what: string, some: readonly Heat[]): Measurement => ({
    what: `${name}, ${what}`,
    value: some.length,
    unit: `of ${heats.length}`,
  });
  return [
    { ...counts('solved', having('solved')), note: name === OWN ? except(missed) : undefined },
    counts('invalid plans', having('invalid')),
    counts('falsely called unsolvable', having('unsolvable').filter(isSolvable)),
    ...(rates.length > 0
      ? [
          {
            what: `${name}, evaluations`,
            value: median(rates),
            unit: 'a second',
            note: `median of ${rates.length}`,
          },
        ]
      : []),
  ];
}

function ratiosTo(heats: readonly Heat[], peer: string): Measurement[] {
  const ratio = (
    what: string,
    own: string,
    figure: (attempt: Attempt) => number | null,
  ): Measurement[] => {
    const ratios = heats.flatMap(({ attempts }) => {
      const [theirs, ours] = [attempts.get(peer), attempts.get(own)].map((it) => it && figure(it));
      return theirs && ours ? ours / theirs : [];
    });
    const logarithm = mean(ratios.map(Math.log));
    if (logarithm === null) return [];
    const range = [Math.min(...ratios), Math.max(...ratios)]
      .map((it) => it.toFixed(2))
      .join(' to ');
    const note = `geometric mean of ${ratios.length}, from ${range}`;
    return [{ what: `${own} / ${peer}, ${what}`, value: Math.exp(logarithm), unit: 'times', note }];
  };
  const length = ({ status, steps }: Attempt): number | null =>
    status === 'solved' ? steps.length : null;
  return [
    ...ratio('speed', OWN, ({ status, seconds }) => (status === 'solved' ? 1 / seconds : null)),
    ...ratio('evaluations a second', OWN, ({ rate }) => rate),
    ...ratio('plan length', OWN, length),
    ...ratio('plan length', OPTIMIZING, length),
  ];
}

function costsAgainst(heats: readonly Heat[], peers: readonly string[]): Measurement {
  const costOf = (heat: Heat, name: string): number => solved(heat, name)?.cost ?? Infinity;
  const best = (heat: Heat): number => Math.min(...peers.map((peer) => costOf(heat, peer)));
  const contested = heats.filter((heat) => best(heat) < Infinity);
  const dearer = contested.filter(
    (heat) => costOf(heat, OPTIMIZING) > best(heat) + ROUNDING * Math.abs(best(heat)),
  );
  return {
    what: `${OPTIMIZING}, no dearer than the best peer`,
    value: contested.length - dearer.length,
    unit: `of ${contested.length}`,
    note: except(dearer),
  };
}

function except(heats: readonly Heat[]): string | undefined {
  return heats.length > 0 ? `not ${heats.map(({ task }) => task).join(' ')}` : undefined;
}
