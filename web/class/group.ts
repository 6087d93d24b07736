import { signal } from '@preact/signals';
import { InputError, messageOf, quote } from '../../engine/base/errors.ts';
import { hashOf } from '../../engine/base/hash.ts';
import type { Json } from '../../engine/base/json.ts';
import { capitalise, counted } from '../../engine/base/text.ts';
import type { Scenario } from '../../engine/runs/recording.ts';
import { changeSave, listSaves, removeSave } from '../saves/shelf.ts';
import { textOf } from '../shell/files.ts';
import { Connection } from '../worker/connection.ts';
import { playedOf, type Played } from './figures.ts';
import { ANSWERS, MOST_TRIAL_GAMES, type Answers } from './papers.ts';

export interface TrialPlayed {
  /** The same for all who played the same games. */
  readonly key: string;
  readonly title: string;
  readonly scenario: Scenario;
  readonly games: readonly Played[];
}

export interface Member extends Pick<Answers, 'name' | 'lessons'> {
  readonly id: string;
  readonly trials: readonly TrialPlayed[];
}

type Source = readonly [place: string, read: () => string | Promise<string>];

/** The answers of a class. Wins and scores come from replaying each person's actions. */
export class Group {
  readonly members = signal<readonly Member[]>([]);
  /** By the key of a trial. */
  readonly agents = signal<ReadonlyMap<string, readonly Played[] | undefined>>(new Map());
  readonly problems = signal<readonly string[]>([]);
  /** What came of the latest links or files. */
  readonly news = signal('');
  readonly connection = new Connection();
  private readonly loading = listSaves('answers').then((saves) =>
    this.addEach(
      saves
        .toReversed()
        .map(({ title, text }) => [`the saved answers of ${quote(title)}`, () => text]),
    ),
  );

  /** Any text with links in it, such as a copied chat. Returns whether all could be read. */
  async addLinks(pasted: string): Promise<boolean> {
    await this.loading;
    const starts = [...pasted.matchAll(/(?:#|%23)(?:answers|trial)/gi)].map(({ index }) => index);
    const lineOf = (start: number): number => pasted.slice(0, start).split('\n').length;
    if (starts.length > 0)
      return this.report(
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
    await this.loading;
    await this.report(files.map((file) => [`the file ${quote(file.name)}`, () => textOf(file)]));
  }

  async clear(): Promise<void> {
    for (const { id } of this.members.value) await removeSave(id);
    this.members.value = [];
  }

  private async report(sources: readonly Source[]): Promise<boolean> {
    const areAllRead = await this.addEach(sources);
    const count = sources.length - this.problems.value.length;
    this.news.value = count > 0 ? `${counted(count, 'answer')} added to the table.` : '';
    return areAllRead;
  }

  private async addEach(sources: readonly Source[]): Promise<boolean> {
    const problems: string[] = [];
    for (const [place, read] of sources) {
      try {
        await this.add(ANSWERS.parse(await read()));
      } catch (error) {
        problems.push(`${capitalise(place)}: ${messageOf(error)}`);
      }
    }
    this.problems.value = problems;
    return problems.length === 0;
  }

  private async add(answers: Answers): Promise<void> {
    const { name, lessons } = answers;
    const text = ANSWERS.write(answers);
    const id = `answers ${hashOf(text)}`;
    const trials: TrialPlayed[] = [];
    for (const { title, recording } of answers.trials) {
      const { scenario, games } = recording;
      if (games.length > MOST_TRIAL_GAMES || scenario.warmup > 0)
        throw new InputError(`a blind trial has at most ${MOST_TRIAL_GAMES} games, and no warm-up`);
      const {
        lines: [own = []],
      } = await this.connection.ask((host) => host.verify(recording));
      trials.push({
        key: hashOf([scenario as unknown as Json, games.length]),
        title,
        scenario,
        games: own.map(playedOf),
      });
    }
    await changeSave(id, (old) => (old ? undefined : { kind: 'answers', title: name, text }));
    this.members.value = [
      ...this.members.value.filter((it) => it.id !== id),
      { id, name, trials, lessons },
    ];
    for (const trial of trials) void this.playAgent(trial);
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

function answersIn(link: string): string {
  if (/^(#|%23)answers/i.test(link)) return link;
  throw new InputError('this is the trial itself. The link to send back is on its last page.');
}
