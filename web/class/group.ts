import { effect, signal } from '@preact/signals';
import { InputError, messageOf, quote } from '../../engine/base/errors.ts';
import { hashOf } from '../../engine/base/hash.ts';
import { capitalise, counted, listInWords, wholeNumber } from '../../engine/base/text.ts';
import type { Recording, Scenario } from '../../engine/runs/recording.ts';
import { undoOffer } from '../documents/deletion.ts';
import { nameOf, newId, type Contents, type StoredDocument } from '../documents/document.ts';
import { changes, listDocuments, updateDocument } from '../documents/store.ts';
import { LESSON, withIds, type Lesson } from '../learn/lesson.ts';
import { markedBy } from '../learn/marking.ts';
import { textOf } from '../shell/files.ts';
import { Connection } from '../worker/connection.ts';
import { playedOf, type Played } from './figures.ts';
import {
  ANSWERS,
  CLASS,
  MOST_PEOPLE,
  MOST_TRIAL_GAMES,
  type Answers,
  type BlindTrial,
  type ClassTable,
} from './papers.ts';
import { affinityOf, keyOf, withoutRow, withPerson } from './people.ts';

export interface TrialPlayed {
  /** The same for all who played the same games. */
  readonly key: string;
  readonly title: string;
  readonly scenario: Scenario;
  readonly games: readonly Played[];
}

export interface Member extends Pick<Answers, 'name' | 'lessons'> {
  readonly key: string;
  readonly trials: readonly TrialPlayed[];
}

/** A table as it is shown. */
export interface Shown {
  readonly stored: StoredDocument;
  readonly table: ClassTable;
  readonly members: readonly Member[];
}

type Source = readonly [place: string, read: () => string | Promise<string>];

export function tableContents(table: ClassTable): Contents {
  return { kind: 'class', title: table.trial?.title ?? 'Class table', text: CLASS.write(table) };
}

/** A teacher's tables. Wins and scores come from replaying each person's actions. */
export class Group {
  /** The id of the table to show. Where there is no such table, the latest is shown. */
  readonly wanted = signal<string | undefined>(undefined);
  readonly shown = signal<Shown | undefined>(undefined);
  /** By the key of a trial. */
  readonly agents = signal<ReadonlyMap<string, readonly Played[] | undefined>>(new Map());
  readonly problems = signal<readonly string[]>([]);
  /** What came of the latest links or files. */
  readonly news = signal('');
  readonly connection = new Connection();
  private readonly replays = new Map<string, Promise<Played[]>>();
  private refreshes = 0;

  constructor() {
    effect(() => {
      void [changes.value.class, changes.value.lesson];
      this.refresh(this.wanted.value).catch(
        (error: unknown) =>
          (this.problems.value = [`This table cannot be shown: ${messageOf(error)}`]),
      );
    });
  }

  /** A new table, for a trial or else for whatever comes. */
  async begin(trial?: BlindTrial): Promise<string> {
    const id = newId();
    await updateDocument(id, () => tableContents({ trial, people: [] }));
    return (this.wanted.value = id);
  }

  /** Any text with links in it, such as a copied chat. Returns whether all could be read. */
  async addLinks(pasted: string): Promise<boolean> {
    const starts = [...pasted.matchAll(/(?:#|%23)(?:answers|trial)/gi)].map(({ index }) => index);
    const lineOf = (start: number): number => pasted.slice(0, start).split('\n').length;
    if (starts.length > 0)
      return this.addEach(
        starts.map((start, index) => [
          `link ${index + 1}, on line ${lineOf(start)}`,
          () => answersIn(pasted.slice(start, starts[index + 1])),
        ]),
      );
    this.problems.value = [
      'There is no link with answers in this text. Such a link has “#answers=” in it.',
    ];
    return false;
  }

  async addFiles(files: readonly File[]): Promise<void> {
    await this.addEach(files.map((file) => [`the file ${quote(file.name)}`, () => textOf(file)]));
  }

  /** `trial` counts among that person's own. */
  async removeRow(key: string, trial: number): Promise<void> {
    const { stored, table } = this.shown.peek() as Shown;
    const person = table.people.find((it) => keyOf(it) === key) as Answers;
    await changePeople(stored.id, (people) => withoutRow(people, key, trial));
    undoOffer.value = {
      text: `The row of ${person.name} is removed.`,
      undo: () => changePeople(stored.id, (people) => withPerson(people, person)),
    };
  }

  private async addEach(sources: readonly Source[]): Promise<boolean> {
    const problems: string[] = [];
    const names = new Set<string>();
    let last: StoredDocument | undefined;
    for (const [place, read] of sources) {
      try {
        last = await this.add(ANSWERS.parse(await read()));
        names.add(`“${nameOf(last)}”`);
      } catch (error) {
        problems.push(`${capitalise(place)}: ${messageOf(error)}`);
      }
    }
    const count = sources.length - problems.length;
    if (last) this.wanted.value = last.id;
    this.problems.value = problems;
    this.news.value =
      count > 0 ? `${counted(count, 'answer')} added to ${listInWords([...names])}.` : '';
    return problems.length === 0;
  }

  /** To the table that they belong to, or else to the one that is showing. */
  private async add(person: Answers): Promise<StoredDocument> {
    await this.memberOf(person);
    const tables = (await listDocuments('class')).map(({ id, text }) => ({
      id,
      rank: 2 * affinityOf(CLASS.parse(text), person) + Number(id === this.wanted.peek()),
    }));
    const id = tables.sort((a, b) => b.rank - a.rank)[0]?.id ?? (await this.begin());
    return changePeople(id, (people) => withPerson(people, person));
  }

  private async refresh(id: string | undefined): Promise<void> {
    const turn = ++this.refreshes;
    const tables = await listDocuments('class');
    const stored = tables.find((it) => it.id === id) ?? tables[0];
    const table = stored && CLASS.parse(stored.text);
    const lessons = await ownLessons();
    const members = await Promise.all(
      (table?.people ?? []).map((it) =>
        this.memberOf({ ...it, lessons: it.lessons.map((record) => markedBy(lessons, record)) }),
      ),
    );
    if (turn !== this.refreshes) return;
    this.shown.value = table && { stored, table, members };
    this.wanted.value = stored?.id;
    for (const trial of members.flatMap(({ trials }) => trials)) void this.playAgent(trial);
  }

  private async memberOf(person: Answers): Promise<Member> {
    const trials = person.trials.map(async ({ title, recording }) => ({
      key: hashOf([recording.scenario, recording.games.length]),
      title,
      scenario: recording.scenario,
      games: await this.replay(recording),
    }));
    return { ...person, key: keyOf(person), trials: await Promise.all(trials) };
  }

  private replay(recording: Recording): Promise<Played[]> {
    if (recording.games.length > MOST_TRIAL_GAMES || recording.scenario.warmup > 0)
      throw new InputError(`a blind trial has at most ${MOST_TRIAL_GAMES} games, and no warm-up`);
    const key = hashOf(recording);
    const games =
      this.replays.get(key) ??
      this.connection
        .ask((host) => host.verify(recording))
        .then(({ lines: [own = []] }) => own.map(playedOf));
    this.replays.set(key, games);
    games.catch(() => this.replays.delete(key));
    return games;
  }

  private async playAgent({ key, scenario, games: { length } }: TrialPlayed): Promise<void> {
    if (this.agents.value.has(key)) return;
    const set = (games?: readonly Played[]): void =>
      void (this.agents.value = new Map(this.agents.value).set(key, games));
    set();
    await this.connection
      .ask((host) => host.trial({ ...scenario, agent: 'adaptive' }, length))
      .then(
        set,
        (error: unknown) =>
          (this.problems.value = [`The agent could not play: ${messageOf(error)}`]),
      );
  }
}

/** The teacher's finished lessons, the latest first. They may have been corrected since the answers were given. */
async function ownLessons(): Promise<Lesson[]> {
  return (await listDocuments('lesson')).flatMap(({ text }) => {
    try {
      return withIds(LESSON.parse(text));
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** In one go, since each link that a teacher clicks opens in a tab of its own. */
function changePeople(
  id: string,
  change: (people: Answers[]) => Answers[],
): Promise<StoredDocument> {
  return updateDocument(id, (old) => {
    const table = old ? CLASS.parse(old.text) : { people: [] };
    const people = change(table.people);
    if (people.length > MOST_PEOPLE)
      throw new InputError(`a table holds at most ${wholeNumber(MOST_PEOPLE)} people`);
    return tableContents({ ...table, people });
  }) as Promise<StoredDocument>;
}

function answersIn(link: string): string {
  if (/^(#|%23)answers/i.test(link)) return link;
  throw new InputError('this is the trial itself. The link to send back is on its last page.');
}
