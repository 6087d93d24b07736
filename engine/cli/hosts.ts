/** Replays the same recordings in every JavaScript engine that is installed, and compares the hashes. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { agentOf } from '../agents/roster.ts';
import { makeScenario } from '../runs/scenario.ts';
import { playTrial, trialOf, type Trial } from '../trials/protocol.ts';
import type { Measurement } from '../world/benchmark.ts';
import type { CliHost } from './host.ts';

const GAMES = 10;
const PATIENCE_MS = 120_000;

const BROWSERS = {
  Chromium: {
    programs: ['chromium', 'chromium-browser', 'google-chrome'],
    args: (profile: string) => [
      '--headless',
      // Chromium refuses to start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--remote-debugging-pipe',
      `--user-data-dir=${profile}`,
    ],
  },
  Firefox: {
    programs: ['firefox', 'firefox-esr'],
    args: (profile: string) => ['--headless', '--no-remote', '--profile', profile],
  },
};

/** With no name lookups, a fresh profile calls no one. */
const FIREFOX_PREFERENCES = {
  'network.proxy.type': 0,
  'network.dns.disabled': true,
  'browser.shell.checkDefaultBrowser': false,
};

/** Opens the page that verifies a link, and passes its verdict on. */
const RELAY = `<script>
const frame = document.documentElement.appendChild(document.createElement('iframe'));
frame.src = 'verify.html' + location.hash;
const timer = setInterval(() => {
  const { page, worker } = frame.contentDocument.documentElement?.dataset ?? {};
  if (page && worker) fetch('verdict?' + page + ',' + worker), clearInterval(timer);
}, 100);
</script>`;

export async function compareHosts({
  registry,
  pageFolder,
  entry,
}: CliHost): Promise<Measurement[]> {
  const results: Measurement[] = [];
  for (const world of await registry.loadAll()) {
    const id = world.agents.baseline ? 'baseline' : 'random';
    const agent = agentOf(world.agents, id);
    const trial = trialOf(
      await playTrial(world, makeScenario(world, { agent: id }), agent, GAMES),
      agent.version,
    );
    const note = (host: string, hash: string | undefined): void =>
      void results.push({
        what: `${world.id}, ${host}`,
        value: hash === undefined ? null : Number(hash === trial.hash),
        unit: 'same hash',
        note: hash ?? 'not installed',
      });
    note('Node', replayIn(process.execPath, entry, trial));
    note('Bun (JavaScriptCore)', replayIn(installed(['bun']), entry, trial));
    for (const [name, { programs, args }] of Object.entries(BROWSERS)) {
      const program = installed(programs);
      const [page, worker] = program ? await openIn(program, args, pageFolder, trial) : [];
      note(`${name}, page`, page);
      note(`${name}, worker`, worker);
    }
  }
  return results;
}

function installed(programs: readonly string[]): string | undefined {
  return programs.find((it) => spawnSync(it, ['--version']).status === 0);
}

function replayIn(program: string | undefined, entry: string, { link }: Trial): string | undefined {
  if (!program) return undefined;
  const { stdout } = spawnSync(program, [entry, 'replay', link, '--json'], { encoding: 'utf8' });
  return /"hash": "(\w+)"/.exec(stdout)?.[1] ?? 'no answer';
}

async function openIn(
  program: string,
  args: (profile: string) => string[],
  pageFolder: string,
  { link }: Trial,
): Promise<string[]> {
  const files = sirv(pageFolder, { dev: true });
  const server = createServer((request, response) => {
    const [path, verdict] = (request.url ?? '').split('?');
    if (path === '/verdict') server.emit('verdict', verdict);
    if (path === '/verdict' || path === '/relay')
      response.setHeader('content-type', 'text/html').end(RELAY);
    else files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const profile = mkdtempSync(join(tmpdir(), 'curveball-browser-'));
  writeFileSync(
    join(profile, 'user.js'),
    Object.entries(FIREFOX_PREFERENCES)
      .map((it) => `user_pref(${JSON.stringify(it).slice(1, -1)});`)
      .join('\n'),
  );
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/relay${link.slice(link.indexOf('#'))}`;
  const browser = spawn(program, [...args(profile), url], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const closed = once(browser, 'exit');
  const [verdict] = (await once(server, 'verdict', {
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => ['no answer,no answer'])) as [string];
  browser.kill();
  await closed;
  server.close().closeAllConnections();
  // The browser's own helpers write to the profile for a moment longer.
  await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  return verdict.split(',');
}
