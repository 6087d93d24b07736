import { expect } from '@playwright/test';
import { curveballJson } from '../../sims/testing/cli.ts';
import { button, downloaded, expectAccessible, region, test } from './testing/fixtures.ts';

async function setUp(page, titles, trials) {
  await page.goto('/#lab');
  const craft = page.getByRole('group', { name: 'Crafting' });
  await craft.getByLabel(/^All/).check();
  await craft.getByLabel(/^All/).uncheck();
  for (const title of titles) await craft.getByLabel(title).check();
  await page.getByLabel('Trials each').fill(String(trials));
  await page.getByLabel('Games a trial').fill('4');
}

const exported = async (page, name) => String(await downloaded(page, name));

test('a battery gives the numbers of the command line, and a trial can be watched', async ({
  page,
}) => {
  await setUp(page, ['Some trees will not break', 'No novelty'], 2);
  await button(page, 'Run 4 trials').click();
  await expect(page.getByRole('status')).toHaveText('All 4 trials are done.');
  const expected = curveballJson(
    'eval',
    'craft',
    '--novelty',
    'stubborn-trees',
    '--novelty',
    'none',
    '--trials',
    2,
    '--games',
    4,
  );
  expect(JSON.parse(await exported(page, 'JSON'))).toEqual(expected);
  expect((await exported(page, 'CSV')).trim().split('\n')).toHaveLength(17);
  expect(await exported(page, 'HTML report')).toContain('Some trees will not break');
  await expectAccessible(page);

  const watch = page.getByRole('link', { name: 'Watch' }).last();
  const { hash } = curveballJson('replay', await watch.getAttribute('href'));
  await watch.click();
  await expect(page.locator('html')).toHaveAttribute('data-hash', hash);
  await expect(region(page, 'Stage').locator('canvas')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('status')).toHaveText('All 4 trials are done.');
  await page.reload();
  expect(JSON.parse(await exported(page, 'JSON'))).toEqual(expected);
});

test('charts fill in while a battery runs, and cancelling keeps what is done', async ({ page }) => {
  await setUp(page, ['fewer planks'], 5000);
  await button(page, 'Run 10000 trials').click();
  await expect(page.getByRole('img', { name: /Scores and reports/ })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('status')).toContainText('Cancelled after');
  await expect(region(page, 'Crafting results')).toContainText('These results lack');
  await expect(button(page, 'Run 10000 trials')).toBeEnabled();
});

test('the two axes: one raises the score for good, the other lowers it once', async ({ page }) => {
  await page.goto('/#lab');
  await button(page, 'Run this study').click();
  await expect(page.getByRole('status')).toHaveText('All 15 trials are done.', { timeout: 60_000 });
  const { curves } = JSON.parse(await exported(page, 'JSON'));
  const gains = (id) =>
    curves
      .find(({ novelty }) => novelty === id)
      .points.filter(({ offset }) => offset > 0)
      .map(({ score, baseline }) => score - baseline);
  expect(Math.min(...gains('axe-in-inventory'))).toBeGreaterThan(4000);
  expect(gains('axe-recipe').filter((gain) => gain < -1000)).toHaveLength(1);
});
