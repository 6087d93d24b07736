/** Replays the same recordings in every JavaScript engine that is installed, and compares the hashes. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { agentOf } from '../../agents/roster.ts';
import { within } from '../../base/errors.ts';
import { makeLink } from '../../runs/link.ts';
import { hashOfGames, parseRecording } from '../../runs/recording.ts';
import { makeScenario } from '../../runs/scenario.ts';
import { playTrial } from '../../trials/protocol.ts';
import { trialOf } from '../../trials/trial.ts';
import type { Measurement, Workbench } from '../../world/benchmark.ts';
import type { Registry } from '../../world/registry.ts';
import type { CliHost } from '../host.ts';
import { BROWSERS, inBrowser, installed } from './launch.ts';

interface Sample {
  readonly name: string;
  readonly link: string;
  readonly hash: string;
}

const GAMES = 10;
const PATIENCE_MS = 120_000;

/** Opens the page that verifies a link, and passes its verdict on. */
const RELAY = `<script>
const frame = document.documentElement.appendChild(document.createElement('iframe'));
frame.src = 'verify.html' + location.hash;
const timer = setInterval(() => {
  const { page, worker } = frame.contentDocument.documentElement?.dataset ?? {};
  if (page && worker) fetch('verdict?' + page + ',' + worker), clearInterval(timer);
}, 100);
</script>`;

/** With `--data`, the recordings in its folder `recordings`; else ten new games of each world. */
export async function compareHosts(
  { registry, pageFolder, entry }: CliHost,
  bench: Workbench,
): Promise<Measurement[]> {
  const given = bench.files('recordings', /\.json$/i)?.map(({ name, text }) => {
    const recording = within(name, () => parseRecording(text));
    return { name, link: makeLink(recording), hash: hashOfGames(recording.games) };
  });
  const results: Measurement[] = [];
  for (const trial of given ?? (await freshTrials(registry))) {
    const note = (host: string, hash: string | undefined): void =>
      void results.push({
        what: `${trial.name}, ${host}`,
        value: hash === undefined ? null : Number(hash === trial.hash),
        unit: 'same hash',
        note: hash ?? 'not installed',
      });
    note('Node', replayIn(process.execPath, entry, trial));
    note('Bun (JavaScriptCore)', replayIn(installed(['bun']), entry, trial));
    for (const [name, browser] of Object.entries(BROWSERS)) {
      const [page, worker] = (await openIn(browser, pageFolder, trial)) ?? [];
      note(`${name}, page`, page);
      note(`${name}, worker`, worker);
    }
  }
  return results;
}

async function freshTrials(registry: Registry): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const world of await registry.loadAll()) {
    const id = world.agents.baseline ? 'baseline' : 'random';
    const agent = agentOf(world.agents, id);
    const run = await playTrial(world, makeScenario(world, { agent: id }), agent, GAMES);
    samples.push({ name: world.id, ...trialOf(run, agent.version) });
  }
  return samples;
}

function replayIn(
  program: string | undefined,
  entry: string,
  { link }: Sample,
): string | undefined {
  if (!program) return undefined;
  const { stdout } = spawnSync(program, [entry, 'replay', link, '--json'], { encoding: 'utf8' });
  return /"hash": "(\w+)"/.exec(stdout)?.[1] ?? 'no answer';
}

function openIn(
  browser: Parameters<typeof inBrowser>[0],
  pageFolder: string,
  { link }: Sample,
): Promise<string[] | undefined> {
  const files = sirv(pageFolder, { dev: true });
  const server = createServer((request, response) => {
    const [path, verdict] = (request.url ?? '').split('?');
    if (path === '/verdict') server.emit('verdict', verdict);
    if (path === '/verdict' || path === '/relay')
      response.setHeader('content-type', 'text/html').end(RELAY);
    else files(request, response);
  });
  return inBrowser(browser, server, `relay${link.slice(link.indexOf('#'))}`, async () => {
    const [verdict] = (await once(server, 'verdict', {
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => ['no answer,no answer'])) as [string];
    return verdict.split(',');
  });
}
