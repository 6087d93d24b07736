/** A whole class in one table. */
import { mean } from '../../engine/metrics/statistics.ts';
import { FIGURE_HEADINGS, figuresOf, guessIn, metricsOf, type Played } from './figures.ts';
import type { Member, TrialPlayed } from './group.ts';
import type { LessonAnswers } from './papers.ts';

export interface GroupRow {
  readonly name: string;
  readonly isPerson: boolean;
  readonly games?: readonly Played[];
  /** One for each heading. */
  readonly cells: readonly string[];
}

export interface GroupTable {
  /** Of the cells. */
  readonly headings: readonly string[];
  readonly rows: readonly GroupRow[];
}

/** Lessons are joined to trials by the person's name. Of two copies of a lesson, the fuller counts. */
export function tableOf(
  members: readonly Member[],
  agents: ReadonlyMap<string, readonly Played[] | undefined>,
): GroupTable {
  const titles = [...new Set(members.flatMap(({ lessons }) => lessons.map(({ title }) => title)))];
  const trials = new Map(members.flatMap((it) => it.trials).map((it) => [it.key, it]));
  const trialHeadings = trials.size > 0 ? ['Trial', ...FIGURE_HEADINGS, 'What changed'] : [];
  const sameName = (name: string): string => name.trim().toLowerCase();
  const lessonCells = (name: string): string[] => {
    const own = members
      .filter((it) => sameName(it.name) === sameName(name))
      .flatMap(({ lessons }) => lessons);
    return titles.map((title) =>
      scoreOf(
        own
          .filter((it) => it.title === title)
          .sort((a, b) => b.answers.length - a.answers.length)[0],
      ),
    );
  };
  const blank = (cells: readonly string[]): string[] => cells.map(() => '');
  const people = members.toSorted((a, b) => a.name.localeCompare(b.name));
  const rowsOf = ({ key, title, scenario }: TrialPlayed): GroupRow[] => {
    const cellsOf = (games: readonly Played[]): string[] => [
      title,
      ...figuresOf(games),
      guessIn(games),
    ];
    const played = people.flatMap(({ name, trials: own }) =>
      own.filter((it) => it.key === key).map(({ games }) => ({ name, games })),
    );
    // Someone who sends a trial again, with more lessons, has still played it once.
    const distinct = [
      ...new Map(played.map((it) => [JSON.stringify([sameName(it.name), it.games]), it])).values(),
    ];
    const agent = agents.get(key);
    const truth =
      scenario.novelties
        .map(({ novelty, onset }) => `${novelty.title}, from game ${onset + 1}`)
        .join('; ') || 'Nothing';
    return [
      ...distinct.map(({ name, games }) => ({
        name,
        isPerson: true,
        games,
        cells: [...cellsOf(games), ...lessonCells(name)],
      })),
      {
        name: 'All people',
        isPerson: false,
        cells: [
          title,
          ...averagesOf(distinct.map(({ games }) => games)),
          `In truth: ${truth}`,
          ...blank(titles),
        ],
      },
      {
        name: 'The agent',
        isPerson: false,
        games: agent,
        cells: [
          ...(agent ? cellsOf(agent) : [title, ...blank(FIGURE_HEADINGS), 'Playing…']),
          ...blank(titles),
        ],
      },
    ];
  };
  const players = new Set(
    people.filter((it) => it.trials.length > 0).map(({ name }) => sameName(name)),
  );
  const learners = new Map(
    people
      .filter(({ name }) => !players.has(sameName(name)))
      .map(({ name }) => [sameName(name), name]),
  );
  return {
    headings: [...trialHeadings, ...titles],
    rows: [
      ...[...trials.values()].flatMap(rowsOf),
      ...[...learners.values()].map((name) => ({
        name,
        isPerson: true,
        cells: [...blank(trialHeadings), ...lessonCells(name)],
      })),
    ],
  };
}

function scoreOf(lesson: LessonAnswers | undefined): string {
  const part = (kind: string, word: string): string[] => {
    const answers = lesson?.answers.filter((it) => it.kind === kind) ?? [];
    return answers.length > 0
      ? [`${answers.filter(({ isRight }) => isRight).length} of ${answers.length} ${word}`]
      : [];
  };
  return [...part('check', 'right'), ...part('predict', 'predicted')].join(', ');
}

function averagesOf(trials: readonly (readonly Played[])[]): string[] {
  const metrics = trials.map(metricsOf);
  return (['cdt', 'fp', 'delay', 'winRate', 'recovery'] as const).map((name) => {
    const value = mean(metrics.flatMap((metric) => metric(name) ?? []));
    if (value === null) return '–';
    return name === 'delay' || name === 'recovery'
      ? value.toFixed(1)
      : `${Math.round(100 * value)}%`;
  });
}
