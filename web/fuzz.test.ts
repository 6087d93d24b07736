/** Damages real files, and has each reader refuse them or use them. `CURVEBALL_FUZZ=N` does N times as much, on other seeds. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../engine/base/errors.ts';
import { parseJson } from '../engine/base/parse-json.ts';
import { packLink } from '../engine/base/links.ts';
import { Random } from '../engine/base/random.ts';
import { computeMetrics } from '../engine/metrics/summary.ts';
import { parseNovelty } from '../engine/rules/novelty.ts';
import { rulebookOf } from '../engine/rules/rulebook.ts';
import { parseLink } from '../engine/runs/link.ts';
import { parseRecording } from '../engine/runs/recording.ts';
import { faultyBranch, replay } from '../engine/runs/replay.ts';
import { makeScenario } from '../engine/runs/scenario.ts';
import { Session } from '../engine/runs/session.ts';
import { damaged } from '../engine/testing/damage.ts';
import { respond } from '../engine/trials/requests.ts';
import { parseResult } from '../engine/trials/result.ts';
import { readModel } from '../engine/tsal/read.ts';
import { Registry } from '../engine/world/registry.ts';
import { CATALOG } from '../sims/catalog.ts';
import { createEnvironment, plan, validate } from '../sims/index.ts';
import { ANSWERS } from './class/papers.ts';
import { LESSON } from './learn/lesson.ts';
import { PROJECT } from './studio/project.ts';

const TIMES = Number(process.env.CURVEBALL_FUZZ ?? 1);
const registry = new Registry(CATALOG);
const worlds = await registry.loadAll();

const read = (path) => readFileSync(path, 'utf8');
const sample = (name) => read(`docs/samples/1/${name}`);
const saved = (kind) =>
  sample('saves.jsonl')
    .trim()
    .split('\n')
    .map((it) => JSON.parse(it))
    .find((it) => it.kind === kind).text;
const tasksIn = (folder, type) =>
  readdirSync(folder).map((it) =>
    ['domain', 'problem'].map((part) => read(`${folder}/${it}/${part}.${type}`)).join('\n;;;;\n'),
  );
const recordings = worlds.map(({ id }) => sample(`recordings/${id}.json`));

/** A few steps of a game, with all that the page would ask of it. */
async function play(world, choices, steps = 4, agent = 'random') {
  const session = new Session(
    world,
    makeScenario(world, { agent, warmup: 0, ...choices }),
    world.agents[agent],
  );
  await session.startGame();
  const { match } = session.run;
  while (!match.outcome && match.steps < steps) await session.step();
  expect(
    JSON.stringify([match.depict(), match.hash()], (_key, it) =>
      typeof it === 'number' && !Number.isFinite(it) ? 'not finite' : it,
    ),
  ).not.toContain('not finite');
  return session;
}

async function playLevel(id, text) {
  const world = await registry.load(id);
  const { level, preset, novelty } = (await world.levels.loadFormat()).read(text);
  await play(
    world,
    { preset, levels: [{ level, onset: 0 }], novelties: novelty && [{ novelty, onset: 0 }] },
    1,
  );
}

async function replayed(recording) {
  const world = await registry.load(recording.scenario.world, recording.scenario.domain);
  return replay(world, recording).matches && faultyBranch(world, recording);
}

/** Each has its count of tries, the texts to start from, and what is done with one. */
const READERS = {
  PDDL: [
    60,
    tasksIn('web/planner/examples', 'pddl'),
    async (text) => {
      const [domain, problem = ''] = text.split(';;;;');
      validate(domain, problem, (await plan(domain, problem, { expansions: 50 })).plan ?? []);
    },
  ],
  TSAL: [
    60,
    tasksIn('sims/domain/examples', 'tsal'),
    async (text) => {
      const [domain, problem] = text.split(';;;;');
      await play(await registry.load('domain', readModel({ domain, problem }).model), {});
    },
  ],
  'level XML': [20, [sample('level.xml')], (text) => playLevel('birds', text)],
  missions: [40, [sample('mission.json')], (text) => playLevel('rover', text)],
  'novelty files': [
    100,
    worlds.flatMap((world) => Object.values(world.novelties).map((it) => JSON.stringify(it))),
    async (text) => {
      const novelty = parseNovelty(text);
      await play(
        await registry.load(novelty.world),
        { novelties: [{ novelty, onset: 0 }] },
        novelty.world === 'birds' ? 1 : 20,
      );
    },
  ],
  'whole rulebooks': [
    40,
    worlds.map((world) =>
      JSON.stringify({
        world: world.id,
        title: 'All',
        level: 'objects',
        rules: rulebookOf(world).rules,
      }),
    ),
    (text) => READERS['novelty files'][2](text),
  ],
  recordings: [30, recordings, (text) => replayed(parseRecording(text))],
  links: [60, [sample('links.txt').split('\n')[0]], (text) => replayed(parseLink(text))],
  'packed links': [
    10,
    recordings,
    (text) => replayed(parseLink(packLink({ key: 'run', version: 1 }, text, ''))),
  ],
  results: [
    60,
    [sample('results/trials/need-axe.json')],
    (text) => computeMetrics([parseResult(text)]),
  ],
  'lessons, cards and answers': [
    100,
    ['lesson', 'studio', 'answers'].map(saved),
    (text) =>
      (text.includes('-lesson') ? LESSON : text.includes('-studio') ? PROJECT : ANSWERS).parse(
        text,
      ),
  ],
  orders: [
    20,
    ['make 4 sticks\nno, the north tree\ntwig means stick\nbreak the tree at (4, 7)\nstop'],
    async (text) => {
      const session = await play(await registry.load('craft'), {}, 0, 'adaptive');
      for (const line of text.split('\n').slice(0, 8))
        expect(await session.tell(line)).not.toMatch(/undefined|\[object/);
    },
  ],
  'the agent protocol': [
    100,
    [
      [
        { type: 'reset' },
        { type: 'step', action: { verb: 'teleport', x: 4, y: 7 } },
        { type: 'report', reported: true, probability: 0.5, explanation: 'Odd.' },
        { type: 'trial' },
      ],
    ].map((it) => JSON.stringify(it)),
    async (text) => {
      const environment = createEnvironment(await registry.load('craft'));
      for (const request of [parseJson(text)].flat()) respond(environment, JSON.stringify(request));
    },
  ],
};

test.each(Object.keys(READERS))(
  '%s: damaged, each is used or refused',
  { timeout: TIMES * 120_000 },
  async (name) => {
    const [tries, texts, use] = READERS[name];
    await use(texts[0]);
    for (let index = 0; index < tries * TIMES; index++) {
      const dice = new Random(TIMES, name, index);
      const text = damaged(dice.pick(texts), dice);
      try {
        await use(text);
      } catch (error) {
        if (!(error instanceof InputError))
          throw new Error(`try ${index} gave ${text.slice(0, 3000)}`, { cause: error });
      }
    }
  },
);
