/** The agents that any world with a habitat gets. They share one player, and differ in the rules that they hand it. */
import type {
  Agent,
  AgentContext,
  AgentDefinition,
  GameStart,
  Transition,
} from '../agents/agent.ts';
import { BUILT_IN_VERSION } from '../agents/build/version.ts';
import { verdictOfOracle } from '../agents/oracle.ts';
import type { Rival } from '../agents/prospect.ts';
import { NO_REPORT, type Report } from '../agents/report.ts';
import { canonicalJson, type Json } from '../base/json.ts';
import { carryOut } from '../base/pace.ts';
import type { Task } from '../pddl/syntax.ts';
import type { CommonRules } from '../rules/common.ts';
import { Levers } from './levers.ts';
import type { Habitat, Player } from './player.ts';
import { Supposition } from './supposition.ts';
import { Theorist, type Theory } from './theorist.ts';

/** Plays by the normal rules, whatever happens. */
class Baseline<Rules extends CommonRules, Observation, Act, Episode> implements Agent<
  Rules,
  Observation,
  Act
> {
  private player!: Player<Rules, Observation, Act>;
  protected given: Supposition<Rules, Episode>;

  constructor(
    protected readonly habitat: Habitat<Rules, Observation, Act, Episode>,
    protected readonly context: AgentContext<Rules>,
  ) {
    this.given = new Supposition(habitat.simulator, context.rules);
  }

  startGame(): void {
    this.player = this.habitat.player(this.context);
  }

  decide(observation: Observation): Promise<Act> {
    return this.player.decide(observation, { believed: this.given.rulebook });
  }

  /** It learns nothing. */
  observe(): void {}

  endGame(): Report {
    this.context.record({ type: 'verdict', ...NO_REPORT });
    return NO_REPORT;
  }

  rivals(): Rival[] {
    return this.player.rivals();
  }

  model(): Task | undefined {
    return this.player.model?.();
  }
}

class Oracle<Rules extends CommonRules, Observation, Act, Episode> extends Baseline<
  Rules,
  Observation,
  Act,
  Episode
> {
  learnRules(rules: Rules): void {
    if (canonicalJson(rules) !== canonicalJson(this.given.rules))
      this.given = new Supposition(this.habitat.simulator, rules);
  }

  override endGame(): Report {
    return verdictOfOracle(this.given.rules, this.context);
  }
}

class Adaptive<Rules extends CommonRules, Observation, Act, Episode> implements Agent<
  Rules,
  Observation,
  Act
> {
  private readonly theorist: Theorist<Rules, Episode>;
  private readonly levers: Levers<Rules, Episode>;
  private player!: Player<Rules, Observation, Act>;
  private seen: Observation | undefined;
  private isOwnAction = false;

  constructor(
    private readonly habitat: Habitat<Rules, Observation, Act, Episode>,
    private readonly context: AgentContext<Rules>,
  ) {
    const { rules, record, memory } = context;
    this.theorist = new Theorist(
      habitat.simulator,
      rules,
      record,
      memory as Theory<Episode> | undefined,
    );
    this.levers = new Levers(this.theorist);
  }

  startGame({ observation, novel }: GameStart<Observation>): void {
    this.player = this.habitat.player(this.context);
    this.seen = undefined;
    if (novel) this.theorist.notebook.hearOfChange();
    this.look(observation);
  }

  decide(observation: Observation): Promise<Act> {
    // The world can look different with no action taken, when its rules change between turns.
    if (observation !== this.seen) this.look(observation);
    this.isOwnAction = true;
    return this.player.decide(observation, {
      believed: this.theorist.believed.rulebook,
      experiment: (levers) => this.levers.next(levers),
    });
  }

  async observe(transition: Transition<Observation, Act>): Promise<void> {
    const episodes = this.habitat.episodes(this.seen as Observation, transition);
    const wasTried = this.isOwnAction && this.player.isExperimenting === true;
    this.isOwnAction = false;
    this.look(transition.observation);
    for (const episode of episodes)
      this.levers.judge(await carryOut(this.theorist.weigh(episode), this.context.pace), wasTried);
  }

  endGame(): Report {
    const report = this.theorist.closeGame();
    this.context.record({ type: 'verdict', ...report });
    return report;
  }

  memory(): Json {
    return this.theorist.save() as unknown as Json;
  }

  rivals(): Rival[] {
    return this.player.rivals();
  }

  model(): Task | undefined {
    return this.player.model?.();
  }

  private look(observation: Observation): void {
    const { theorist } = this;
    for (const it of this.habitat.sightings(observation, this.seen, theorist.believed.rules))
      theorist.see(it);
    this.seen = observation;
  }
}

export function inductiveAgents<Rules extends CommonRules, Observation, Act, Episode>(
  habitat: Habitat<Rules, Observation, Act, Episode>,
): Record<'adaptive' | 'baseline' | 'oracle', AgentDefinition<Rules, Observation, Act>> {
  return {
    adaptive: {
      summary:
        'Checks every step against the rules that it believes, infers what has changed, and plays by that.',
      version: BUILT_IN_VERSION,
      create: (context) => new Adaptive(habitat, context),
    },
    baseline: {
      summary: 'Plays as well, but always by the normal rules, and never reports.',
      version: BUILT_IN_VERSION,
      create: (context) => new Baseline(habitat, context),
    },
    oracle: {
      summary: 'Is told the true rules and senses without distortion: the ceiling for the others.',
      version: BUILT_IN_VERSION,
      isOracle: true,
      create: (context) => new Oracle(habitat, context),
    },
  };
}
