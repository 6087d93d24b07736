import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { persistence } from '../docs/examples/hypothesis.ts';
import { adaptiveAgent } from '../engine/agents/planners.ts';
import { parseNovelty } from '../engine/rules/novelty.ts';
import { Registry } from '../engine/world/registry.ts';
import { CATALOG } from '../sims/catalog.ts';
import { craftBridge } from '../sims/craft/bridge/index.ts';
import { runTrial } from '../sims/index.ts';
import { noveltyIn } from '../sims/testing/trials.ts';
import { LESSON } from './learn/lesson.ts';
import { faultsOf } from './learn/scenes.ts';
import { SandboxHost } from './worker/sandbox-host.ts';

const registry = new Registry(CATALOG);
const read = (path) => readFileSync(path, 'utf8');
const jsonIn = (page) =>
  [...read(`docs/${page}.md`).matchAll(/^```json\n(.*?)^```/gms)].map(([, text]) => text);

test('the novelties in the guides can be played', async () => {
  for (const novelty of ['novelties', 'birds'].flatMap(jsonIn).map(parseNovelty)) {
    const { games } = await runTrial(await registry.load(novelty.world), {
      novelty,
      agent: 'random',
      games: 1,
      onset: 0,
    });
    expect(games).toMatchObject([{ novel: true }]);
    expect(games[0].forfeit).toBeUndefined();
  }
});

test("the guide's kind of hypothesis wins where no kind at all does not", async () => {
  const craft = await registry.load('craft');
  const novelty = noveltyIn(craft, {
    events: { slip: { before: 'break', chance: 0.6, forbid: true } },
  });
  const winsWith = async (...kinds) => {
    const { games } = await runTrial(craft, {
      novelty,
      agent: adaptiveAgent(craftBridge, kinds),
      games: 3,
      onset: 0,
    });
    return games.filter(({ won }) => won).length;
  };
  expect(await winsWith(persistence)).toBe(3);
  expect(await winsWith()).toBeLessThan(3);
});

test("the guide's lesson claims only what happens", async () => {
  const host = new SandboxHost(registry);
  expect(
    await faultsOf(LESSON.parse(read('docs/examples/lesson.json')), (...args) =>
      host.told(...args),
    ),
  ).toEqual([]);
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((it) => it.endsWith('.md'))
      .map((it) => `docs/${it}`),
  ];
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(
      ([link, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor))
          ? []
          : `${page} ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});
