/** Starts an installed browser, headless and with a profile of its own, on a server of our own. */
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const BROWSERS = {
  Chromium: {
    programs: ['chromium', 'chromium-browser', 'google-chrome', 'chromium-headless-shell'],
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
      '--js-flags=--expose-gc',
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

export function installed(programs: readonly string[]): string | undefined {
  return programs.find((it) => spawnSync(it, ['--version']).status === 0);
}

/** Opens `path` on the server, and closes both once `use` is done. Undefined where the browser is not installed. */
export async function inBrowser<Result>(
  { programs, args }: (typeof BROWSERS)[keyof typeof BROWSERS],
  server: Server,
  path: string,
  use: (browser: ChildProcess, origin: string) => Promise<Result>,
): Promise<Result | undefined> {
  const program = installed(programs);
  if (!program) return undefined;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const profile = mkdtempSync(join(tmpdir(), 'curveball-browser-'));
  writeFileSync(
    join(profile, 'user.js'),
    Object.entries(FIREFOX_PREFERENCES)
      .map((it) => `user_pref(${JSON.stringify(it).slice(1, -1)});`)
      .join('\n'),
  );
  const browser = spawn(program, [...args(profile), origin + path], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const closed = once(browser, 'exit');
  try {
    return await use(browser, origin);
  } finally {
    browser.kill();
    // Where the program is a wrapper script, the browser outlives it, until its pipes close.
    for (const pipe of browser.stdio) pipe?.destroy();
    await closed;
    server.close().closeAllConnections();
    // The browser's own helpers write to the profile for a moment longer.
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
