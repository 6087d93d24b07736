/** A whole class in one table. */
import { mean } from '../../engine/metrics/statistics.ts';
import { LESSONS } from '../learn/catalog.ts';
import { markedBy } from '../learn/marking.ts';
import { FIGURE_HEADINGS, figuresOf, guessIn, metricsOf, type Played } from './figures.ts';
import type { Member, TrialPlayed } from './group.ts';
import type { Answer, LessonAnswers } from './papers.ts';

export interface GroupRow {
  readonly name: string;
  /** Whose row it is, and for which of their trials. A row to compare with has none. */
  readonly person?: { readonly key: string; readonly trial: number };
  readonly games?: readonly Played[];
  /** One for each heading. */
  readonly cells: readonly string[];
}

export interface GroupTable {
  /** Of the cells. */
  readonly headings: readonly string[];
  readonly rows: readonly GroupRow[];
}

/** The lessons of a table, each with the questions of each kind that anyone has answered. */
type Columns = ReadonlyMap<string, { title: string; questions: Record<Answer['kind'], number> }>;

export function tableOf(
  given: readonly Member[],
  agents: ReadonlyMap<string, readonly Played[] | undefined>,
): GroupTable {
  const members = given
    .map((it) => ({ ...it, lessons: it.lessons.map(identified) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const columns = columnsOf(members.flatMap(({ lessons }) => lessons));
  const titles = numbered([...columns.values()].map(({ title }) => title));
  const trials = new Map(members.flatMap((it) => it.trials).map((it) => [it.key, it]));
  const trialHeadings = trials.size > 0 ? ['Trial', ...FIGURE_HEADINGS, 'What changed'] : [];
  const lessonCells = ({ lessons }: Member): string[] =>
    [...columns].map(([id, { questions }]) =>
      scoreOf(
        lessons.find((it) => it.id === id),
        questions,
      ),
    );
  const blank = (cells: readonly string[]): string[] => cells.map(() => '');
  const rowsOf = ({ key, title, scenario }: TrialPlayed): GroupRow[] => {
    const cellsOf = (games: readonly Played[]): string[] => [
      title,
      ...figuresOf(games),
      guessIn(games),
    ];
    const played = members.flatMap((member) =>
      member.trials.flatMap(({ key: own, games }, trial) =>
        own === key
          ? {
              name: member.name,
              person: { key: member.key, trial },
              games,
              cells: [...cellsOf(games), ...lessonCells(member)],
            }
          : [],
      ),
    );
    const agent = agents.get(key);
    const truth =
      scenario.novelties
        .map(({ novelty, onset }) => `${novelty.title}, from game ${onset + 1}`)
        .join('; ') || 'Nothing';
    return [
      ...played,
      {
        name: 'All people',
        cells: [
          title,
          ...averagesOf(played.map(({ games }) => games)),
          `In truth: ${truth}`,
          ...blank(titles),
        ],
      },
      {
        name: 'The agent',
        games: agent,
        cells: [
          ...(agent ? cellsOf(agent) : [title, ...blank(FIGURE_HEADINGS), 'Playing…']),
          ...blank(titles),
        ],
      },
    ];
  };
  return {
    headings: [...trialHeadings, ...titles],
    rows: [
      ...[...trials.values()].flatMap(rowsOf),
      ...members
        .filter((it) => it.trials.length === 0)
        .map((member) => ({
          name: member.name,
          person: { key: member.key, trial: 0 },
          cells: [...blank(trialHeadings), ...lessonCells(member)],
        })),
    ],
  };
}

/** A record of version 1 has no id and no counts. Those of our own lessons can be looked up. */
function identified(record: LessonAnswers): LessonAnswers {
  if (record.id !== undefined) return record;
  return { id: `title ${record.title}`, ...markedBy([...LESSONS.values()], record) };
}

function columnsOf(records: readonly LessonAnswers[]): Columns {
  return new Map(
    records.map(({ id = '', title }) => {
      const all = records.filter((it) => it.id === id);
      const count = (kind: Answer['kind']): number => {
        const answered = all.flatMap(({ answers }) => answers.filter((it) => it.kind === kind));
        return new Set(answered.map((it) => it.id ?? it.question)).size;
      };
      return [id, { title, questions: { predict: count('predict'), check: count('check') } }];
    }),
  );
}

/** Two lessons may have one title. */
function numbered(titles: readonly string[]): string[] {
  return titles.map((title, index) => {
    const before = titles.slice(0, index).filter((it) => it === title).length;
    return before > 0 ? `${title} (${before + 1})` : title;
  });
}

function scoreOf(lesson: LessonAnswers | undefined, known: Record<Answer['kind'], number>): string {
  if (!lesson) return '';
  const part = (kind: Answer['kind'], word: string): string[] => {
    // Where a record does not tell how many there are, there are at least all that anyone answered.
    const total = (lesson.questions ?? known)[kind];
    const right = lesson.answers.filter((it) => it.kind === kind && it.isRight).length;
    return total > 0 ? [`${right} of ${total} ${word}`] : [];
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
