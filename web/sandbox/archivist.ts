import { signal, type Signal } from '@preact/signals';
import {
  annotated,
  chaptersOf,
  excerptOf,
  gameName,
  lengthOf,
  memoryName,
  type Chapter,
  type History,
} from '../history/history.ts';
import { withNotes } from '../history/thinking.ts';
import { Connection } from '../worker/connection.ts';
import { FORGOTTEN, type Recalled } from '../worker/messages.ts';
import type { SandboxHost } from '../worker/sandbox-host.ts';

export type Request<Answer> = (
  host: Parameters<Parameters<Connection['ask']>[0]>[0],
) => Recalled<Answer>;
export type Shadowed = Exclude<Awaited<ReturnType<SandboxHost['shadow']>>, typeof FORGOTTEN>;

/** Games whose every thought is kept. Others keep their notes, and are thought through again when they are visited. */
const MOST_KEPT = 16;
const BASELINE = 'baseline';

/** Fills a history in, in the background: what the agent thought in each game, and what the baseline scored. */
export class Archivist {
  /** The position of the game that the agent is thinking through again. */
  readonly recalling = signal<number | undefined>(undefined);
  /** Says where today's agent would have acted otherwise than the recording. */
  readonly difference = signal<string | undefined>(undefined);
  /** Other agents play in a worker of their own, and so never hold up the run's. */
  readonly shadows = new Connection();
  private readonly recalls = new Map<number, Promise<void>>();
  private kept: number[] = [];
  private isAtWork = false;

  constructor(
    private readonly connection: Connection,
    private readonly history: Signal<History | undefined>,
  ) {}

  /** Makes a request about a game. First, if need be, the agent or a `shadow` goes through the games before it. */
  async ask<Answer>(
    history: History,
    game: number,
    request: Request<Answer>,
    { shadow, signal }: { shadow?: string; signal?: AbortSignal } = {},
  ): Promise<Answer> {
    const connection = shadow === undefined ? this.connection : this.shadows;
    for (;;) {
      const answer = await connection.ask(request);
      if (answer !== FORGOTTEN) return answer;
      const names = chaptersOf(history).slice(0, game).map(memoryName);
      for (
        let next = await connection.ask((host) => host.remembered(names, shadow));
        next < game;
        next++
      ) {
        if (this.history.peek()?.setting !== history.setting)
          throw new DOMException('Another run is open.', 'AbortError');
        signal?.throwIfAborted();
        await (shadow === undefined
          ? this.recall(history, next)
          : this.shadow(shadow, history, next));
      }
    }
  }

  shadow(agent: string, history: History, game: number): Promise<Shadowed> {
    const excerpt = excerptOf(history, game);
    return this.ask(history, game, (host) => host.shadow(agent, excerpt), { shadow: agent });
  }

  /** To be called for each game whose thoughts are put in the history. */
  keep(id: number): void {
    this.kept = [...this.kept.filter((it) => it !== id), id];
    for (const old of this.kept.splice(0, Math.max(0, this.kept.length - MOST_KEPT)))
      this.annotate(old, { thoughts: undefined });
  }

  /** Works until nothing is missing. `shown` gives the position of the game on the stage, or nothing to call a halt. */
  async fillIn(shown: () => number | undefined, wantsBaseline: boolean): Promise<void> {
    if (this.isAtWork) return;
    this.isAtWork = true;
    try {
      for (
        let history, position;
        (history = this.history.peek()) && (position = shown()) !== undefined;
      ) {
        const chapters = chaptersOf(history);
        const { agentVersion, agents } = history.setting;
        const isMissing = (it: Chapter | undefined, part: 'notes' | 'thoughts'): boolean =>
          agentVersion !== undefined && it !== undefined && lengthOf(it) > 0 && !it[part];
        const unread = isMissing(chapters[position], 'thoughts')
          ? position
          : chapters.findIndex((it) => isMissing(it, 'notes'));
        const unscored = chapters.findIndex(
          ({ outcome, baseline }) => outcome && baseline === undefined,
        );
        if (unread >= 0) await this.recall(history, unread);
        else if (unscored >= 0 && wantsBaseline && agents.some(({ id }) => id === BASELINE)) {
          const { outcome } = await this.shadow(BASELINE, history, unscored);
          this.annotate((chapters[unscored] as Chapter).id, { baseline: outcome?.score ?? 0 });
        } else break;
      }
    } finally {
      this.isAtWork = false;
    }
  }

  private recall(history: History, game: number): Promise<void> {
    const excerpt = excerptOf(history, game);
    const { id } = excerpt;
    const work = async (): Promise<void> => {
      const { thoughts, differsAt } = await this.ask(history, game, (host) => {
        this.recalling.value = game;
        return host.recall(excerpt);
      });
      const now = this.history
        .peek()
        ?.branches.flatMap(({ chapters }) => chapters[game] ?? [])
        .find((it) => it.id === id);
      // The game may have gone on meanwhile.
      if (!now || lengthOf(now) >= thoughts.length) return;
      this.annotate(id, withNotes(thoughts));
      this.keep(id);
      if (differsAt !== undefined)
        this.difference.value ??= `At step ${differsAt} of ${gameName(history, game).toLowerCase()}, today's agent would have acted otherwise. The replay keeps to the recording.`;
    };
    const recall =
      this.recalls.get(id) ??
      work().finally(() => {
        this.recalls.delete(id);
        if (this.recalls.size === 0) this.recalling.value = undefined;
      });
    this.recalls.set(id, recall);
    return recall;
  }

  private annotate(id: number, findings: Parameters<typeof annotated>[2]): void {
    const history = this.history.peek();
    if (history) this.history.value = annotated(history, id, findings);
  }
}
