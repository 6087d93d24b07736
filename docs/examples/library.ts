import {
  computeMetrics,
  createEnvironment,
  loadWorld,
  plan,
  runBattery,
  runTrial,
  type AgentDefinition,
  type CraftAction,
  type CraftObservation,
  type CraftRules,
} from 'curveball-sandbox';

const craft = await loadWorld('craft');

// Step a world by hand.
const environment = createEnvironment(craft, { seed: 7 });
const [x, y] = environment.reset().observation.blocks.find(({ kind }) => kind === 'tree')?.at ?? [
  0, 0,
];
environment.step({ verb: 'teleport', x, y });
console.log(environment.step({ verb: 'break' }).observation.inventory);

// Run a trial.
const trial = await runTrial(craft, { novelty: 'fences', games: 4, onset: 2 });
console.log(trial.games.map(({ reported }) => reported));

// Measure an agent of one's own. This one only looks, and reports blocks that it does not know.
const lookout: AgentDefinition<CraftRules, CraftObservation, CraftAction> = {
  summary: 'Reports unknown blocks.',
  version: 1,
  create({ rules }) {
    let reported = false;
    return {
      startGame({ observation }) {
        reported ||= observation.blocks.some(({ kind }) => !(kind in rules.blocks));
      },
      decide: () => ({ verb: 'give-up' }),
      observe() {},
      endGame: () => ({ reported }),
    };
  },
};
const results = await runBattery(craft, {
  agent: lookout,
  novelties: ['fences'],
  trials: 2,
  games: 4,
});
const { cdt, winRate } = computeMetrics(results).overall;
console.log({ cdt, winRate });

// Plan.
const domain = '(define (domain d) (:functions (n)) (:action add :effect (increase (n) 2)))';
const problem = '(define (problem p) (:domain d) (:init (= (n) 0)) (:goal (= (n) 4)))';
console.log((await plan(domain, problem)).plan);
