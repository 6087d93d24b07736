import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test as base, expect } from '@playwright/test';
import { BIN } from '../../../sims/testing/cli.ts';

/** Each test gets the production build from `curveball serve`, and fails on any console error. */
export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--json']);
      const [output] = await once(server.stdout, 'data');
      await use(JSON.parse(output).url);
      server.kill();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server),
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name });
export const region = (page, name) => page.getByRole('region', { name });

export async function throwCard(page, title) {
  await button(page, 'Throw a curveball').click();
  await button(page, title).click();
}

export async function shareLink(page) {
  await button(page, 'Share').click();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

/** Texts by file name. */
export async function dropFiles(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new globalThis.DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}
