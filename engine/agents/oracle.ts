import { hashOf } from '../base/hash.ts';
import { canonicalJson, type Json } from '../base/json.ts';
import type { Task } from '../pddl/syntax.ts';
import type { CommonRules } from '../rules/common.ts';
import type { Outcome } from '../world/messages.ts';
import type { Agent, AgentContext, GameStart, ImaginedGame, Transition } from './agent.ts';
import { NO_REPORT, type Report } from './report.ts';
import type { Rival } from './prospect.ts';

/** Makes an agent that knows `rules`. One that rehearses is curious; one that plays for real is not. */
export type PlayerFactory<Rules, Observation, Act> = (
  rules: Rules,
  context: AgentContext<Rules>,
  isRehearsal: boolean,
) => Agent<Rules, Observation, Act>;

/** What its player knew, and the hash of the rules under which that holds. */
type Memory = { rules: string; player: Json };

/** Rehearsal ends after this many games in a row with nothing to learn, or at the limit. */
const REHEARSALS = { quiet: 3, most: 12 };

/**
 * Plays through an agent whose model is built from the true rules. No bridge can compile `events`
 * into a model, so where there are new ones that agent first rehearses on imagined maps.
 */
export class Oracle<Rules extends CommonRules, Observation, Act> implements Agent<
  Rules,
  Observation,
  Act
> {
  private rules: Rules;
  private imagine: ((index: number) => ImaginedGame<Observation, Act>) | undefined;
  private player: Agent<Rules, Observation, Act> | undefined;
  private game = 0;
  private saved: Memory | undefined;

  constructor(
    private readonly context: AgentContext<Rules>,
    private readonly playerFor: PlayerFactory<Rules, Observation, Act>,
  ) {
    this.rules = context.rules;
    this.saved = context.memory as Memory | undefined;
  }

  learnRules(rules: Rules, imagine: (index: number) => ImaginedGame<Observation, Act>): void {
    if (rules !== this.rules && canonicalJson(rules) !== canonicalJson(this.rules))
      this.player = undefined;
    this.rules = rules;
    this.imagine = imagine;
  }

  async startGame(start: GameStart<Observation>): Promise<void> {
    this.game = start.game;
    const { saved, rules } = this;
    this.saved = undefined;
    if (!this.player) {
      const memory = saved && saved.rules === hashOf(rules) ? saved.player : await this.rehearse();
      this.player = this.playerFor(rules, { ...this.context, memory }, false);
    }
    await this.player.startGame(start);
  }

  async decide(observation: Observation): Promise<Act> {
    if (!this.player) await this.startGame({ game: this.game, observation });
    return (this.player as Agent<Rules, Observation, Act>).decide(observation);
  }

  async observe(transition: Transition<Observation, Act>): Promise<void> {
    await this.player?.observe(transition);
  }

  async endGame(outcome: Outcome): Promise<Report> {
    await this.player?.endGame(outcome);
    return verdictOfOracle(this.rules, this.context);
  }

  memory(): Memory | undefined {
    const player = this.player?.memory?.();
    return player === undefined ? undefined : { rules: hashOf(this.rules), player };
  }

  async hear(line: string): Promise<string | undefined> {
    return this.player?.hear?.(line);
  }

  rivals(): readonly Rival[] {
    return this.player?.rivals?.() ?? [];
  }

  model(): Task | undefined {
    return this.player?.model?.();
  }

  /** Returns what was learned. */
  private async rehearse(): Promise<Json | undefined> {
    const { rules, context, imagine } = this;
    if (!imagine || canonicalJson(rules.events) === canonicalJson(context.rules.events))
      return undefined;
    let quiet = 0;
    const record: AgentContext['record'] = (event) => {
      if (event.type === 'hypothesis') quiet = -1;
    };
    const understudy = this.playerFor(rules, { ...context, memory: undefined, record }, true);
    for (let index = 0; index < REHEARSALS.most && quiet < REHEARSALS.quiet; index++, quiet++) {
      const game = imagine(index);
      let observation = game.observe();
      await understudy.startGame({ game: index, observation });
      while (!game.outcome) {
        const action = await understudy.decide(observation);
        const result = game.act(action);
        observation = game.observe();
        await understudy.observe({ action, result, observation });
        await context.pace?.();
      }
      await understudy.endGame(game.outcome);
    }
    return understudy.memory?.();
  }
}

/** Journals and gives the report of one who knows the true rules. */
export function verdictOfOracle<Rules>(
  truth: Rules,
  { rules, record }: Pick<AgentContext<Rules>, 'rules' | 'record'>,
): Report {
  const isNovel = canonicalJson(truth) !== canonicalJson(rules);
  const report = isNovel
    ? { reported: true, probability: 1, explanation: 'I was told.' }
    : NO_REPORT;
  record({ type: 'verdict', ...report });
  return report;
}
