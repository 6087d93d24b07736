import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { BIN, curveballJson } from '../../../sims/testing/cli.ts';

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
  /** Patterns of the errors that a test provokes. */
  allowedErrors: [[], { option: true }],
  context: async ({ context, allowedErrors }, use) => {
    const errors = [];
    context.on('weberror', (it) => errors.push(it.error().message));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(context);
    expect(errors.filter((text) => !allowedErrors.some((it) => it.test(text)))).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name });
export const region = (page, name) => page.getByRole('region', { name });

export async function throwCard(page, title) {
  await button(page, 'Throw a curveball').click();
  await button(page, title).click();
}

export const progress = (page) => page.getByTestId('progress');
export const fragment = (link) => link.slice(link.indexOf('#'));
export const shownLink = (page) =>
  page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();

export async function shareLink(page) {
  await button(page, 'Share').click();
  return shownLink(page);
}

const trials = new Map();

/** Three games of crafting, with this novelty from the second on. */
export function craftTrial(novelty = 'fences', ...options) {
  const args = ['trial', 'craft', '--novelty', novelty, '--games', 3, '--onset', 1, ...options];
  if (!trials.has(args.join())) trials.set(args.join(), curveballJson(...args));
  return trials.get(args.join());
}

export async function openTrial(page, { link, hash } = craftTrial()) {
  await page.goto(`/${fragment(link)}`);
  await expect(page.locator('html')).toHaveAttribute('data-hash', hash);
}

export async function expectAccessible(page) {
  // Describing every check that passes would take most of the time.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  expect((await axe.analyze()).violations).toEqual([]);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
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

/** Replaces the text of a code editor: by keys, since `fill` changes the selection behind its back. */
export async function retype(page, name, text) {
  await page.getByRole('textbox', { name, exact: true }).press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await page.keyboard.insertText(text);
}

/** The value of the first option of a menu that holds `text`. */
export const optionNamed = (menu, text) =>
  menu.locator('option', { hasText: text }).first().getAttribute('value');
