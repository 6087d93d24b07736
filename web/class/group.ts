import { signal } from '@preact/signals';
import { InputError, messageOf, quote } from '../../engine/base/errors.ts';
import { hashOf } from '../../engine/base/hash.ts';
import type { Json } from '../../engine/base/json.ts';
import { capitalise } from '../../engine/base/text.ts';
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

/** The answers of a class. Wins and scores come from replaying each person's actions. */
export class Group {
  readonly members = signal<readonly Member[]>([]);
  /** By the key of a trial. */
  readonly agents = signal<ReadonlyMap<string, readonly Played[] | undefined>>(new Map());
  readonly problems = signal<readonly string[]>([]);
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
    const links = pasted.split(/(?=(?:#|%23)answers)/i).filter((it) => /^(#|%23)answers/i.test(it));
    if (links.length > 0)
      return this.addEach(links.map((link, index) => [`link ${index + 1}`, () => link]));
    this.problems.value = [
      'There is no link with answers in this text. Such a link has “#answers=” in it.',
    ];
    return false;
  }

  async addFiles(files: readonly File[]): Promise<void> {
    await this.loading;
    await this.addEach(files.map((file) => [`the file ${quote(file.name)}`, () => textOf(file)]));
  }

  async clear(): Promise<void> {
    for (const { id } of this.members.value) await removeSave(id);
    this.members.value = [];
  }

  private async addEach(
    sources: readonly (readonly [place: string, read: () => string | Promise<string>])[],
  ): Promise<boolean> {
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
