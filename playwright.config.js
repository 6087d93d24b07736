import { defineConfig } from '@playwright/test';
import { findBrowser } from './.ci/browser.js';

export default defineConfig({
  testDir: 'web/tests',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 25_000 },
  use: {
    actionTimeout: 25_000,
    // Or every test would download the whole page for use offline.
    serviceWorkers: 'block',
    // Drawing in software is most of the cost of a test. Those of play by hand switch motion on.
    contextOptions: { reducedMotion: 'reduce' },
    viewport: { width: 1200, height: 760 },
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--disable-gpu',
      ],
    },
  },
});
