import { expect, test } from 'vitest';
import { agentOf } from '../engine/agents/roster.ts';
import { pastOf } from '../engine/runs/past.ts';
import { makeScenario } from '../engine/runs/scenario.ts';
import { Session } from '../engine/runs/session.ts';
import { Registry } from '../engine/world/registry.ts';
import { CATALOG } from './catalog.ts';

const registry = new Registry(CATALOG);

test.each([
  ['craft', 'fences', 'adaptive', 5],
  ['craft', 'scrambled-names', 'adaptive', 4],
  ['craft', 'frost', 'adaptive', 6],
  ['craft', 'busy-traders', 'baseline', 4],
  ['craft', 'tough-trees', 'oracle', 4],
  ['birds', 'bouncy-birds', 'adaptive', 2],
  ['rover', 'veer', 'adaptive', 2],
  ['arena', 'hiders', 'adaptive', 2],
  ['board', 'jail-cash', 'adaptive', 2],
  ['domain', 'one-at-a-time', 'adaptive', 3],
  ['domain', 'thirsty-van', 'adaptive', 3],
])(
  '%s, %s: %s thinks and acts alike when it is made anew from its memory for each game',
  async (id, name, agent, games) => {
    const world = await registry.load(id);
    const scenario = makeScenario(world, {
      agent,
      novelties: [{ novelty: world.novelties[name], onset: id === 'craft' ? 1 : 0 }],
    });
    const [whole, pieces] = [[], []];
    const session = new Session(world, scenario, agentOf(world.agents, agent), {
      onJournal: (it) => whole.push(it),
    });
    const records = [];
    let memory;
    while (records.length < games) {
      await session.playGame();
      const fresh = new Session(world, scenario, agentOf(world.agents, agent), {
        past: pastOf(scenario, records),
        memory: memory && JSON.parse(JSON.stringify(memory)),
        onJournal: (it) => pieces.push(it),
      });
      await fresh.playGame();
      records.push(fresh.run.lastRecord());
      ({ memory } = fresh);
    }
    expect(records).toEqual(session.recording().games);
    expect(JSON.stringify(pieces)).toBe(JSON.stringify(whole));
  },
);
