import type {
  Agent,
  AgentContext,
  AgentDefinition,
  GameStart,
  Transition,
} from '../agents/agent.ts';
import { BUILT_IN_VERSION } from '../agents/build/version.ts';
import type { Rival } from '../agents/prospect.ts';
import { NO_REPORT, type Report } from '../agents/report.ts';
import type { Json } from '../base/json.ts';
import { Random } from '../base/random.ts';
import { lookUp } from '../base/suggest.ts';
import { Learner, type Learned, type Method } from './learner.ts';
import { Narrator } from './narrator.ts';
import { REMEDIES, Supervisor, type RemedyId, type Supervision } from './supervisor.ts';
import type { Terrain } from './terrain.ts';

interface Memory {
  readonly learned: Learned;
  readonly supervision?: Supervision;
}

const NAMES: Readonly<Record<Method, string>> = {
  'q-learning': 'Q-learning',
  sarsa: 'SARSA',
  sweeping: 'Prioritised sweeping',
};

export function plainLearner<Rules, Observation, Act>(
  terrain: Terrain<Observation, Act>,
  method: Method,
): AgentDefinition<Rules, Observation, Act> {
  return {
    summary: `${NAMES[method]} alone. It goes on learning, but never asks whether the rules have changed.`,
    version: BUILT_IN_VERSION,
    create: (context) => new LearningAgent(terrain, method, undefined, context),
  };
}

export function supervisedLearner<Rules, Observation, Act>(
  terrain: Terrain<Observation, Act>,
  method: Method,
  remedies = Object.keys(REMEDIES) as RemedyId[],
): AgentDefinition<Rules, Observation, Act> {
  return {
    summary: `${NAMES[method]} under the metacognitive loop, which watches its rewards and changes how it learns.`,
    version: BUILT_IN_VERSION,
    create: (context) => new LearningAgent(terrain, method, remedies, context),
    without(part) {
      lookUp(REMEDIES, part, 'response');
      return supervisedLearner(
        terrain,
        method,
        remedies.filter((it) => it !== part),
      );
    },
  };
}

class LearningAgent<Rules, Observation, Act> implements Agent<Rules, Observation, Act> {
  private readonly learner: Learner;
  private readonly supervisor: Supervisor | undefined;
  private readonly narrator: Narrator | undefined;
  private dice = new Random(0);
  private state = 0;
  private chosen = 0;

  /** Without `remedies` it has no loop. */
  constructor(
    private readonly terrain: Terrain<Observation, Act>,
    method: Method,
    remedies: readonly RemedyId[] | undefined,
    private readonly context: AgentContext<Rules>,
  ) {
    const { record, isHeard } = context;
    const memory = context.memory as Memory | undefined;
    const learner = new Learner(method, terrain.states, terrain.actions.length, memory?.learned);
    this.learner = learner;
    this.supervisor =
      remedies && new Supervisor(learner, terrain, remedies, record, memory?.supervision);
    this.narrator = isHeard ? new Narrator(learner, terrain, record) : undefined;
  }

  startGame({ game, observation, novel }: GameStart<Observation>): void {
    this.dice = new Random(this.context.seed, game);
    this.state = this.terrain.stateOf(observation);
    this.learner.breakOff();
    this.narrator?.startGame();
    if (novel) this.supervisor?.notebook.hearOfChange();
  }

  decide(observation: Observation): Act {
    this.state = this.terrain.stateOf(observation);
    const { action, isGreedy } = this.learner.choose(this.state, this.dice);
    this.chosen = action;
    this.narrator?.chose(this.state, action, isGreedy);
    return this.terrain.actions[action]?.action as Act;
  }

  observe({ action: taken, observation }: Transition<Observation, Act>): void {
    const { learner, terrain, supervisor, state } = this;
    const action = terrain.indexOf(taken);
    const { reward, source } = terrain.paymentIn(observation);
    const next = (this.state = terrain.stateOf(observation));
    if (action < 0) return learner.breakOff();
    const { learned } = learner;
    learner.learn({ state, action, reward, next });
    supervisor?.watch({ state, action, reward, next }, source);
    this.narrator?.saw(state, action, { next, reward }, learner.learned !== learned);
  }

  endGame(): Report {
    const report = this.supervisor?.report() ?? NO_REPORT;
    this.context.record({ type: 'verdict', ...report });
    return report;
  }

  memory(): Json {
    const supervision = this.supervisor?.save();
    const memory: Memory = {
      learned: structuredClone(this.learner.learned),
      ...(supervision && { supervision }),
    };
    return memory as unknown as Json;
  }

  rivals(): Rival[] {
    return this.narrator?.rivals(this.state, this.chosen) ?? [];
  }
}
