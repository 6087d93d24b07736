import { canonicalJson } from '../base/json.ts';
import type { Outcome } from '../world/messages.ts';
import type { Agent, AgentContext, GameStart, Transition } from './agent.ts';
import { NO_REPORT, type Report } from './report.ts';

/** Plays through an agent that knows the true rules, and takes a new one whenever they change. */
export class Oracle<Rules, Observation, Act> implements Agent<Rules, Observation, Act> {
  private rules: Rules;
  private player: Agent<Rules, Observation, Act>;
  private game = 0;
  private hasStarted = false;
  private readonly revealed = new WeakMap<object, Observation>();

  constructor(
    private readonly context: AgentContext<Rules>,
    private readonly reveal: (observation: Observation, rules: Rules) => Observation,
    private readonly playerFor: (rules: Rules) => Agent<Rules, Observation, Act>,
  ) {
    this.rules = context.rules;
    this.player = playerFor(this.rules);
  }

  learnRules(rules: Rules): void {
    if (canonicalJson(rules) === canonicalJson(this.rules)) return;
    this.rules = rules;
    this.player = this.playerFor(rules);
    this.hasStarted = false;
  }

  async startGame({ game, observation }: GameStart<Observation>): Promise<void> {
    this.game = game;
    this.hasStarted = true;
    await this.player.startGame({ game, observation: this.truthOf(observation) });
  }

  async decide(observation: Observation): Promise<Act> {
    if (!this.hasStarted) await this.startGame({ game: this.game, observation });
    return this.player.decide(this.truthOf(observation));
  }

  async observe(transition: Transition<Observation, Act>): Promise<void> {
    const observation = this.truthOf(transition.observation);
    if (this.hasStarted) await this.player.observe({ ...transition, observation });
  }

  async endGame(outcome: Outcome): Promise<Report> {
    if (this.hasStarted) await this.player.endGame(outcome);
    const isNovel = canonicalJson(this.rules) !== canonicalJson(this.context.rules);
    const report = isNovel
      ? { reported: true, probability: 1, explanation: 'I was told.' }
      : NO_REPORT;
    this.context.record({ type: 'verdict', ...report });
    return report;
  }

  /** The same object each time, since players tell a new observation from an old one by identity. */
  private truthOf(observation: Observation): Observation {
    const truth = this.revealed.get(observation as object) ?? this.reveal(observation, this.rules);
    this.revealed.set(observation as object, truth);
    return truth;
  }
}
