import type { Pace } from '../../engine/base/pace.ts';
import type { Injection } from '../../engine/runs/recording.ts';
import type { Run } from '../../engine/runs/run.ts';
import { Session } from '../../engine/runs/session.ts';

/** The baseline, playing each game of a run after it, with the same injections at the same steps. */
export class Shadow {
  private readonly session: Session | undefined;

  constructor(
    private readonly leader: Run,
    pace: Pace,
  ) {
    const { world, scenario } = leader;
    const { baseline } = world.agents;
    const own = { ...scenario, agent: 'baseline', clearSenses: false };
    this.session = baseline && new Session(world, own, baseline, { pace });
  }

  scoreAt(position: number): number | null {
    return this.session?.run.games[position]?.outcome?.score ?? null;
  }

  /** Plays every game that the leader has finished. */
  async catchUp(): Promise<void> {
    const { session, leader } = this;
    if (!session) return;
    const { run } = session;
    const notYetInjected = (position: number): Injection[] =>
      leader.games[position]?.injections.slice(run.games[position]?.injections.length) ?? [];
    for (let position = run.games.length; leader.games[position]?.outcome; position++) {
      for (const { novelty } of notYetInjected(position - 1)) await session.inject(novelty);
      await session.startGame();
      const length = leader.games[position]?.actions.length ?? 0;
      while (!run.match.outcome) {
        // One that came after the leader's last action belongs to the next game.
        const due = notYetInjected(position).filter(
          ({ step }) => step <= run.match.steps && step < length,
        );
        for (const { novelty } of due) await session.inject(novelty);
        await session.step();
      }
    }
  }
}
