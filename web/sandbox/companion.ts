import { signal } from '@preact/signals';
import { absorb, EMPTY_MIND } from '../../engine/explain/mind.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import {
  chapterAt,
  cut,
  excerptOf,
  lengthOf,
  memoryName,
  newId,
  type History,
} from '../history/history.ts';
import { strideEnd } from '../history/thinking.ts';
import type { Connection } from '../worker/connection.ts';
import type { Frame } from '../worker/messages.ts';
import type { Archivist, Shadowed } from './archivist.ts';
import { Presenter, type Tempo } from './presenter.ts';

/** A second agent on a second stage. It plays the same games, meets the same cards, and keeps step with the first. */
export class Companion {
  readonly presenter: Presenter;
  /** Whether it is still playing, out of sight, the game that is to be shown. */
  readonly isCatchingUp = signal(false);
  private game: (Shadowed & { name: string; id: number }) | undefined;
  private shown: Moment | undefined;
  /** Raised by each new wish, which ends work on the last. */
  private turn = 0;
  private release: (() => void) | undefined;

  constructor(
    readonly agent: string,
    private readonly connection: Connection,
    private readonly archivist: Archivist,
    private readonly tempo: () => Tempo,
  ) {
    this.presenter = new Presenter(tempo);
  }

  /** Goes to a moment of the first agent's; to its own game's end where that one `isOver`. */
  follow(history: History, moment: Moment, isOver: boolean, isAnimated: boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      this.release?.();
      this.release = resolve;
      this.goTo(history, moment, isOver, isAnimated).then(resolve, reject);
    });
  }

  /** Leaves off whatever it is showing, and lets go of whoever waits for it. */
  hurry(): void {
    this.turn++;
    this.release?.();
    this.presenter.hurry();
  }

  private async goTo(
    history: History,
    { game, step }: Moment,
    isOver: boolean,
    isAnimated: boolean,
  ): Promise<void> {
    const turn = ++this.turn;
    const name = memoryName(chapterAt(history, game));
    if (this.game?.name !== name) {
      this.isCatchingUp.value = true;
      const shadowed = await this.archivist.shadow(this.agent, history, game);
      if (turn !== this.turn) return;
      this.game = { ...shadowed, name, id: newId() };
    }
    this.isCatchingUp.value = false;
    const played = this.game;
    const { id, record, scenario, thoughts } = played;
    const last = isOver ? lengthOf(played) : Math.min(step, lengthOf(played));
    const { shown } = this;
    const isOnward = isAnimated && shown?.game === game && shown.step <= last;
    for (let from = isOnward ? shown.step : last - 1, next; from < last; from = next) {
      next = isOnward ? Math.min(last, strideEnd(played, from, this.tempo().stride)) : last;
      const excerpt = { ...excerptOf(history, game, { id, record: cut(record, next) }), scenario };
      const frame: Frame = await this.connection.ask((host) => host.depict(excerpt, 'other'));
      if (turn !== this.turn) return;
      this.shown = { game, step: next };
      if (isOnward) await this.presenter.perform(frame, thoughts.slice(from + 1, next + 1).flat());
      else
        this.presenter.jumpTo(
          frame,
          thoughts
            .slice(0, next + 1)
            .flat()
            .reduce(absorb, EMPTY_MIND),
        );
    }
  }
}
