/** The baseline's normal games, replayed action for action under a novelty. */
import { canonicalJson } from '../../base/json.ts';
import type { Pace } from '../../base/pace.ts';
import type { Novelty } from '../../rules/novelty.ts';
import { waitsForNextGame } from '../../rules/rulebook.ts';
import type { Scenario } from '../../runs/recording.ts';
import { Run, type GameLog } from '../../runs/run.ts';
import { parseAction } from '../../world/actions.ts';
import type { Match } from '../../world/match.ts';
import type { Action } from '../../world/messages.ts';
import type { World } from '../../world/world.ts';

export interface Replayed {
  readonly actions: number;
  /** Those whose visible outcome was as ever. */
  readonly unchanged: number;
  /** Undefined where the game starts otherwise, so that the old actions say nothing. */
  readonly stillWins: boolean | undefined;
}

/** Of a long game, only so many actions are compared: each that differs takes a replay of those before it. */
const MOST_COMPARED = 60;

/** One normal game, and what could be seen at each step of it. */
export class Yardstick {
  private readonly actions: readonly Action[];
  private readonly start: string;
  private readonly sights: readonly string[];

  constructor(
    private readonly world: World,
    private readonly scenario: Scenario,
    private readonly game: GameLog,
  ) {
    this.actions = game.actions
      .map((it) => parseAction(world.actions, it))
      .filter(({ verb }) => verb !== 'give-up');
    const { match } = this.begin([]);
    this.start = canonicalJson(match.observe());
    this.sights = this.actions.slice(0, MOST_COMPARED).map((it) => sightOf(match, it));
  }

  async under(novelty: Novelty, pace?: Pace): Promise<Replayed> {
    const { actions, sights, world } = this;
    const { match: straight } = this.begin([novelty]);
    const isStartKept =
      !waitsForNextGame(world, novelty) || canonicalJson(straight.observe()) === this.start;
    let [match, unchanged]: [Match | undefined, number] = [straight, 0];
    for (const [step, sight] of sights.entries()) {
      // After a difference, the next action is judged from where the normal game stood.
      match ??= waitsForNextGame(world, novelty) ? undefined : this.resumed(step, novelty);
      if (match && !match.outcome && sightOf(match, actions[step] as Action) === sight) unchanged++;
      else match = undefined;
      await pace?.();
    }
    for (const action of actions.slice(straight.steps)) if (!straight.outcome) straight.act(action);
    return {
      actions: sights.length,
      unchanged,
      stillWins: isStartKept ? (straight.outcome?.won ?? false) : undefined,
    };
  }

  private resumed(step: number, novelty: Novelty): Match {
    const run = this.begin([]);
    for (const action of this.actions.slice(0, step)) run.match.act(action);
    run.inject(novelty);
    return run.match;
  }

  private begin(novelties: Novelty[]): Run {
    const run = new Run(this.world, this.scenario, { games: this.game.index, novelties });
    run.startGame();
    return run;
  }
}

function sightOf(match: Match, action: Action): string {
  return JSON.stringify([match.act(action), match.observe(), match.outcome]);
}
