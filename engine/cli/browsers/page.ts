/** The page's own figures, measured in Chromium on the built page. */
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { agentOf } from '../../agents/roster.ts';
import { sum } from '../../metrics/statistics.ts';
import { DEFAULT_AGENT, makeScenario } from '../../runs/scenario.ts';
import { DEFAULT_GAMES, playTrial } from '../../trials/protocol.ts';
import { trialOf } from '../../trials/trial.ts';
import type { Measurement } from '../../world/benchmark.ts';
import type { World } from '../../world/world.ts';
import type { CliHost } from '../host.ts';
import { warn } from '../output.ts';
import { BROWSERS, inBrowser } from './launch.ts';
import { Tab } from './tab.ts';

const WATCH_MS = 30_000;
/** Watching begins this long after the stage is first drawn, so that loading is not counted. */
const POISE_MS = 300;
const THROTTLE = 4;
const LAPTOP = { width: 1366, height: 700, deviceScaleFactor: 1, mobile: false };
const ONSET = 5;
/** Memory is compared between these counts. The first leaves time for code to load and for caches to fill. */
const GAMES = [50, 250] as const;
const SWITCHES = [10, 60] as const;

/** Notes long tasks, and the time between frames for as long as the stage asks for one after another. */
const PROBE = `
  window.probe = { tasks: [], frames: [] };
  new PerformanceObserver((list) => probe.tasks.push(...list.getEntries().map((it) => it.duration))).observe({ type: 'longtask' });
  const request = requestAnimationFrame;
  let within;
  window.requestAnimationFrame = (draw) => {
    const since = within;
    return request((now) => {
      if (since && now > probe.last) probe.frames.push(now - since);
      probe.last = within = now;
      draw(now);
      within = undefined;
    });
  };`;

const PROGRESS = `document.querySelector('[data-testid=progress]')?.textContent`;
const HAS_STAGE = `document.querySelector('.stage canvas')`;
const IS_MOVING = `${HAS_STAGE} && document.querySelector('.plan [aria-current]')`;
const choose = (label: string, value: string): string => `{
  const select = [...document.querySelectorAll('label')].find((it) => it.textContent.startsWith('${label}')).control;
  select.value = '${value}';
  select.dispatchEvent(new Event('change'));
}`;

export async function measurePage({ registry, pageFolder }: CliHost): Promise<Measurement[]> {
  const worlds = await registry.loadAll();
  const links = new Map<World, string>();
  for (const world of worlds) links.set(world, await ordinaryLink(world));
  return onPage(pageFolder, async (tab, origin, requested) => {
    await tab.send('Page.addScriptToEvaluateOnNewDocument', { source: PROBE });
    await tab.open(origin);
    const firstMotion = await tab.until(IS_MOVING);
    const bytes = sum(
      [...requested].map((path) => gzipSync(readFileSync(join(pageFolder, path))).length),
    );
    const results: Measurement[] = [
      { what: 'transfer until the first world moves', value: bytes / 1000, unit: 'kB, gzipped' },
      { what: 'time until then', value: firstMotion / 1000, unit: 's' },
    ];
    for (const [world, link] of links) {
      const address = `${origin}#world=${world.id}&novelty=${Object.keys(world.novelties)[0] ?? 'none'}`;
      const { tasks } = await watch(tab, address, 1);
      const { frames } = await watch(tab, address, THROTTLE);
      await tab.open(origin + link);
      const [shown, verified] = [
        await tab.until(`${HAS_STAGE} && ${PROGRESS}`),
        await tab.until('document.documentElement.dataset.hash'),
      ];
      results.push(
        {
          what: `${world.id}, main-thread tasks over 50 ms`,
          value: tasks.length,
          unit: `in ${WATCH_MS / 1000} s`,
          note: tasks.map(Math.round).join(' '),
        },
        {
          what: `${world.id}, with the CPU throttled ${THROTTLE} times`,
          value: (1000 * frames.length) / sum(frames),
          unit: 'frames a second',
          note: 'while anything moves',
        },
        {
          what: `${world.id}, a link to game ${DEFAULT_GAMES}`,
          value: link.length,
          unit: 'characters',
        },
        {
          what: `${world.id}, its moment on screen`,
          value: shown / 1000,
          unit: 's',
          note: `verified after ${(verified / 1000).toFixed(1)} s`,
        },
      );
    }
    return results;
  });
}

export async function measureSwitches({ registry, pageFolder }: CliHost): Promise<Measurement[]> {
  const ids = (await registry.loadAll()).map(({ id }) => id);
  return onPage(pageFolder, async (tab, origin) => {
    await tab.open(origin);
    return growth(tab, 'switches of world', SWITCHES, async (count) => {
      const id = ids[count % ids.length] ?? '';
      await tab.until(IS_MOVING);
      await tab.evaluate(choose('World', id));
      await tab.until(`location.hash.includes('${id}') && ${IS_MOVING}`);
    });
  });
}

export function measureGames({ pageFolder }: CliHost, world: string): Promise<Measurement[]> {
  return onPage(pageFolder, async (tab, origin) => {
    await tab.open(`${origin}#world=${world}`);
    await tab.until(IS_MOVING);
    await tab.evaluate(choose('Speed', '16'));
    return growth(tab, 'games', GAMES, (count) =>
      tab.until(`parseInt(${PROGRESS}.slice('Game'.length)) > ${count}`),
    );
  });
}

/** `reach` does the thing once more, so that it has been done `count` times. */
async function growth(
  tab: Tab,
  what: string,
  [first, last]: readonly [number, number],
  reach: (count: number) => Promise<unknown>,
): Promise<Measurement[]> {
  const heaps: Awaited<ReturnType<Tab['heaps']>>[] = [];
  for (let count = 1; count <= last; count++) {
    await reach(count);
    if (count % 10 === 0) warn(`${count} of ${last} ${what}`);
    if (count === first || count === last) heaps.push(await tab.heaps());
  }
  return (['page', 'workers'] as const).map((part) => {
    const [before = 0, after = 0] = heaps.map((it) => it[part] / 1e6);
    return {
      what: `growth of the ${part} over ${last - first} ${what}`,
      value: after - before,
      unit: 'MB',
      note: `from ${before.toFixed(1)} to ${after.toFixed(1)}`,
    };
  });
}

/** `requested` gathers the paths of the files that are served. */
async function onPage(
  pageFolder: string,
  measure: (tab: Tab, origin: string, requested: ReadonlySet<string>) => Promise<Measurement[]>,
): Promise<Measurement[]> {
  const requested = new Set<string>();
  const files = sirv(pageFolder, {
    dev: true,
    setHeaders: (_response, path) => requested.add(path === '/' ? 'index.html' : path),
  });
  const results = await inBrowser(
    BROWSERS.Chromium,
    createServer(files),
    'icon.svg',
    async (browser, origin) => {
      const tab = await Tab.of(browser);
      await tab.send('Emulation.setDeviceMetricsOverride', LAPTOP);
      // Its download for use offline runs beside the page, and is no part of these figures.
      await tab.send('Page.addScriptToEvaluateOnNewDocument', {
        source: 'delete Navigator.prototype.serviceWorker',
      });
      return measure(tab, origin, requested);
    },
  );
  return results ?? [{ what: 'Chromium', value: null, unit: '', note: 'not installed' }];
}

async function watch(
  tab: Tab,
  url: string,
  rate: number,
): Promise<{ tasks: number[]; frames: number[] }> {
  await tab.open(url);
  await tab.until(`${HAS_STAGE} && probe.last`);
  await tab.send('Emulation.setCPUThrottlingRate', { rate });
  await setTimeout(POISE_MS);
  await tab.evaluate('probe.tasks = []; probe.frames = []');
  await setTimeout(WATCH_MS);
  await tab.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return (await tab.evaluate('probe')) ?? { tasks: [], frames: [] };
}

async function ordinaryLink(world: World): Promise<string> {
  const agent = agentOf(world.agents, DEFAULT_AGENT);
  const novelties = Object.values(world.novelties)
    .slice(0, 1)
    .map((novelty) => ({ novelty, onset: ONSET }));
  const { link } = trialOf(
    await playTrial(world, makeScenario(world, { novelties }), agent, DEFAULT_GAMES),
    agent.version,
  );
  return link.slice(link.indexOf('#'));
}
