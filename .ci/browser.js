// Finds a Chromium for the browser tests. Run as a script, it installs one where there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const SETTING = 'CURVEBALL_BROWSER';
/** The headless shell opens no window for each test, and so takes far less time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** The setting, then PATH, then Playwright's own download. */
export function findBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (
    process.env[SETTING] || [...onPath, chromium.executablePath()].find((path) => existsSync(path))
  );
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function install() {
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
  const attempts = ['npx playwright install chromium --no-shell'];
  if (existsSync('/etc/debian_version')) {
    const apt = (name) =>
      `${asRoot}apt-get update -qq && ${asRoot}apt-get install -y -qq --no-install-recommends ${name} fonts-liberation`;
    attempts.unshift(apt('chromium-headless-shell'));
    attempts.push(apt('chromium'));
  }
  for (const command of attempts) {
    console.log(`No browser found; trying: ${command}`);
    spawnSync(command, { stdio: 'inherit', shell: true, timeout: 300_000 });
    if (findBrowser()) return;
  }
  fail(
    `The browser tests need Chromium or Chrome, and none could be installed. Install one and put it on PATH, or set ${SETTING} to its full path.`,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = findBrowser();
  if (!browser) install();
  else if (!existsSync(browser))
    fail(`${SETTING} is set to ${browser}, but there is no such file.`);
}
