/** The agents that any world with a habitat gets. They share one player, and differ in the rules that they hand it. */
import type {
  Agent,
  AgentContext,
  AgentDefinition,
  GameStart,
  Transition,
} from '../agents/agent.ts';
import { verdictOfOracle } from '../agents/oracle.ts';
import type { Rival } from '../agents/prospect.ts';
import { NO_REPORT, type Report } from '../agents/report.ts';
import { canonicalJson, type Json } from '../base/json.ts';
import { carryOut } from '../base/pace.ts';
import { deriveSeed } from '../base/random.ts';
import type { Task } from '../pddl/syntax.ts';
import type { CommonRules } from '../rules/common.ts';
import { Levers } from './levers.ts';
import type { Counsel, Habitat, Player } from './player.ts';
import { Supposition } from './supposition.ts';
import { Theorist, type Theory } from './theorist.ts';

/** Plays by the normal rules, whatever happens. */
class Baseline<Rules extends CommonRules, Observation, Act, Episode> implements Agent<
  Rules,
  Observation,
  Act
> {
  protected player!: Player<Rules, Observation, Act>;
  protected given: Supposition<Rules, Episode>;

  constructor(
    protected readonly habitat: Habitat<Rules, Observation, Act, Episode>,
    protected readonly context: AgentContext<Rules>,
  ) {
    this.given = new Supposition(habitat.simulator, context.rules);
  }

  startGame({ game }: GameStart<Observation>): void {
    const { context } = this;
    this.player = this.habitat.player({ ...context, seed: deriveSeed(context.seed, game) });
  }

  decide(observation: Observation): Promise<Act> {
    return this.player.decide(observation, { believed: this.given });
  }

  observe: Agent<Rules, Observation, Act>['observe'] = () => undefined;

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

class Adaptive<Rules extends CommonRules, Observation, Act, Episode> extends Baseline<
  Rules,
  Observation,
  Act,
  Episode
> {
  private readonly theorist = new Theorist(
    this.habitat.simulator,
    this.context.rules,
    this.context.record,
    this.context.memory as Theory<Episode> | undefined,
  );
  private readonly levers = new Levers(this.theorist);
  private seen: Observation | undefined;
  private isOwnAction = false;

  override startGame(start: GameStart<Observation>): void {
    super.startGame(start);
    this.seen = undefined;
    if (start.novel) this.theorist.notebook.hearOfChange();
    this.look(start.observation);
  }

  override decide(observation: Observation): Promise<Act> {
    // The world can look different with no action taken, when its rules change between turns.
    if (observation !== this.seen) this.look(observation);
    this.isOwnAction = true;
    const counsel: Counsel<Rules> = {
      believed: this.theorist.believed,
      experiment: (levers) => this.levers.next(levers),
    };
    return this.player.decide(observation, counsel);
  }

  override observe = async (transition: Transition<Observation, Act>): Promise<void> => {
    const episodes = this.habitat.episodes(this.seen as Observation, transition);
    const wasTried = this.isOwnAction && this.player.isExperimenting === true;
    this.isOwnAction = false;
    this.look(transition.observation);
    for (const episode of episodes)
      this.levers.judge(await carryOut(this.theorist.weigh(episode), this.context.pace), wasTried);
  };

  override endGame(): Report {
    const report = this.theorist.closeGame();
    this.context.record({ type: 'verdict', ...report });
    return report;
  }

  memory(): Json {
    return this.theorist.save() as unknown as Json;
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
      version: 1,
      create: (context) => new Adaptive(habitat, context),
    },
    baseline: {
      summary: 'Plays as well, but always by the normal rules, and never reports.',
      version: 1,
      create: (context) => new Baseline(habitat, context),
    },
    oracle: {
      summary: 'Is told the true rules and senses without distortion: the ceiling for the others.',
      version: 1,
      isOracle: true,
      create: (context) => new Oracle(habitat, context),
    },
  };
}
