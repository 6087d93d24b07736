import type { AgentDefinition } from '../../engine/agents/agent.ts';
import { BUILT_IN_VERSION } from '../../engine/agents/build/version.ts';
import { adaptiveAgent, baselineAgent, oracleAgent } from '../../engine/agents/planners.ts';
import { randomAgent } from '../../engine/agents/random-agent.ts';
import type { Random } from '../../engine/base/random.ts';
import { atan2, DEGREE } from '../../engine/base/trig.ts';
import { FULL_POWER, HALF_TURN, QUARTER_TURN, shotAngle, type BirdsAction } from './actions.ts';
import { birdsBridge, BIRDS_KINDS } from './bridge/index.ts';
import { recognise } from './bridge/recognition.ts';
import { traitsOf } from './kinds.ts';
import type { BirdsObservation } from './observation.ts';
import { FULL_PULL } from './physics/flight.ts';
import type { BirdsRules } from './rulebook.ts';
import { targetsIn } from './state.ts';

type BirdsAgent = AgentDefinition<BirdsRules, BirdsObservation, BirdsAction>;

const LONGEST_RANDOM_TAP = 3000;
/** The share of the flight after which the pig shooter taps. */
const TAP_SHARE = { from: 0.65, to: 0.9 };

const random: BirdsAgent = randomAgent(({ sling }, dice) => {
  const elevation = dice.between(-QUARTER_TURN / 3, QUARTER_TURN);
  const angle = shotAngle(sling[0] > 0 ? HALF_TURN - elevation : elevation);
  return {
    verb: 'shoot',
    angle,
    power: dice.between(FULL_POWER / 2, FULL_POWER),
    tap: dice.between(0, LONGEST_RANDOM_TAP),
  };
});

/** The classic of the competitions. */
const pigShooter: BirdsAgent = {
  summary: 'Shoots straight at a random pig, on the low or the high arc, whatever is in the way.',
  version: BUILT_IN_VERSION,
  create: (context) =>
    randomAgent<BirdsRules, BirdsObservation, BirdsAction>((observation, dice) =>
      atAPig(context.rules, observation, dice),
    ).create(context),
};

export const AGENTS: Record<string, BirdsAgent> = {
  adaptive: adaptiveAgent(birdsBridge, BIRDS_KINDS),
  baseline: baselineAgent(birdsBridge),
  oracle: oracleAgent(birdsBridge, BIRDS_KINDS),
  random,
  'pig-shooter': pigShooter,
};

function atAPig(rules: BirdsRules, observation: BirdsObservation, dice: Random): BirdsAction {
  const { field } = recognise(rules, observation);
  const pigs = targetsIn(rules, field);
  if (pigs.length === 0) return { verb: 'give-up' };
  const [pig, root] = [dice.pick(pigs), dice.pick([-1, 1])];
  const gravity = -rules.gravity[1] * traitsOf(rules, field.birds[0] ?? '').gravityScale;
  const squared = rules.launchSpeed * rules.launchSpeed;
  let [x, y, run] = [1, 0, 0];
  // The bird starts from behind the slingshot, in a place that depends on the angle.
  for (let round = 0; round < 4; round++) {
    run = pig.x - field.sling[0] + FULL_PULL * x;
    const rise = pig.y - field.sling[1] + FULL_PULL * y;
    const slack = squared * squared - gravity * (gravity * run * run + 2 * rise * squared);
    const [dx, dy] = [gravity * run, squared + root * Math.sqrt(Math.max(0, slack))];
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    [x, y] = [dx / length, dy / length];
  }
  const seconds = Math.min(10, Math.abs(run / (rules.launchSpeed * x || 1)));
  const tap = Math.round(
    1000 * seconds * (TAP_SHARE.from + (TAP_SHARE.to - TAP_SHARE.from) * dice.next()),
  );
  return { verb: 'shoot', angle: shotAngle((10 * atan2(y, x)) / DEGREE), power: FULL_POWER, tap };
}
