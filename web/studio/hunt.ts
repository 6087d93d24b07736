import { signal } from '@preact/signals';
import type { Novelty } from '../../engine/rules/novelty.ts';
import { FIRST_GAMES } from '../../engine/studio/filters/assayer.ts';
import { runInLanes } from '../../engine/trials/pool.ts';
import { MOST_WORKERS } from '../worker/spawn-lab.ts';
import { URGENT } from './tester.ts';
import type { Aim, Workshop } from './workshop.ts';

const MOST_TRIED = 300;

/** The search for a novelty that can be won, and that the adaptive agent keeps losing. */
export class Hunt {
  /** How many have been tried; undefined while there is no search. */
  readonly tried = signal<number | undefined>(undefined);
  private round = 0;

  constructor(private readonly workshop: Workshop) {}

  stop(): void {
    this.round++;
    this.tried.value = undefined;
  }

  async start(aim: Aim): Promise<void> {
    const { workshop } = this;
    const [{ tester }, round] = [workshop.now, ++this.round];
    const isOn = (): boolean => round === this.round && workshop.now.tester === tester;
    const tryOne = async (novelty: Novelty): Promise<void> => {
      if (!isOn()) return;
      const beats = await tester.crew.ask(
        async (host) =>
          (await host.beatsAgent(tester.ground, novelty)) &&
          (await host.assay(tester.ground, novelty, FIRST_GAMES)).winnable,
        () => URGENT,
      );
      if (!isOn()) return;
      this.tried.value = (this.tried.value ?? 0) + 1;
      if (!beats) return;
      this.stop();
      workshop.add([novelty], 'kept', true);
      tester.note(novelty, { beatsAgent: true });
    };
    this.tried.value = 0;
    try {
      const novelties = await workshop.draw(MOST_TRIED, aim);
      await runInLanes(
        novelties,
        Array.from({ length: MOST_WORKERS }, () => tryOne),
      );
      if (isOn())
        workshop.notice.value = {
          text: `The agent coped with every one of ${novelties.length} that can be won. Try another aim.`,
        };
    } finally {
      if (round === this.round) this.stop();
    }
  }
}
