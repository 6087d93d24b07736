import { expect, test } from 'vitest';
import { writeDomain, writeProblem } from '../engine/pddl/write.ts';
import { makeScenario } from '../engine/runs/scenario.ts';
import { Session } from '../engine/runs/session.ts';
import { loadWorld, plan } from './index.ts';

test.each([
  ['craft', 'need-axe'],
  ['craft', 'scrambled-names'],
  ['craft', 'busy-traders'],
  ['birds', 'pink-pigs'],
  ['arena', 'bleeding'],
  ['domain', 'dry-sowing'],
])("the agent's model of %s under %s can be read back and solved", async (id, name) => {
  const world = await loadWorld(id);
  const novelty = world.novelties[name];
  const scenario = makeScenario(world, {
    preset: novelty.preset,
    novelties: [{ novelty, onset: 0 }],
  });
  const session = new Session(world, scenario, world.agents.adaptive);
  await session.startGame();
  const statuses = [];
  for (let last; !session.run.match.outcome;) {
    await session.step();
    const task = await session.model();
    if (task && task !== last)
      statuses.push(
        (await plan(writeDomain(task.domain), writeProblem(task), { expansions: 5000 })).status,
      );
    last = task;
  }
  expect(statuses).toContain('solved');
});
