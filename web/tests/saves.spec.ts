import { expect } from '@playwright/test';
import {
  button,
  craftTrial,
  downloaded,
  dropFiles,
  expectAccessible,
  fragment,
  openTrial,
  progress,
  region,
  test,
} from './testing/fixtures.ts';

/** Leaves a run that is one move long, which the person made. */
async function work(page) {
  await page.goto('/#world=craft&seed=5');
  await button(page, 'Your turn').click();
  await page.getByLabel('Seed', { exact: true }).fill('6');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#world=craft&seed=6$/);
  await wait(page, 1);
}

async function wait(page, step) {
  await button(page, /^Wait/).click();
  await expect(progress(page)).toHaveText(`Game 1 · step ${step}`);
}

async function expectSaves(page, titles) {
  await button(page, 'Saved runs').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(titles);
}

test('work outlasts a reload and a link, and back and forward go between runs', async ({
  page,
}) => {
  await work(page);
  await expectSaves(page, [/Crafting, seed 6: 1 game/]);
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole('status')).toHaveText('Your saved run, where you left it.');
  await expect(progress(page)).toHaveText('Game 1 · step 1');

  const { link, hash } = craftTrial();
  await page.goto(`/${fragment(link).replace(/(.{70})/g, '$1%0A')}).`);
  await expect(page.locator('html')).toHaveAttribute('data-hash', hash);
  await page.goBack();
  await expect(progress(page)).toHaveText('Game 1 · step 1');
  await page.goForward();
  await expect(progress(page)).toContainText('Game 3');
  await expectSaves(page, [/seed 6/]);
  await button(page, /^Open$/).click();
  await expect(progress(page)).toHaveText('Game 1 · step 1');
});

test('a run that two tabs change is kept twice', async ({ page, context }) => {
  await work(page);
  const other = await context.newPage();
  await other.goto('/#world=craft');
  await expectSaves(other, [/seed 6/]);
  await button(other, /^Open$/).click();
  await expect(progress(other)).toHaveText('Game 1 · step 1');
  await button(other, 'Your turn').click();
  await wait(other, 2);
  await wait(page, 2);
  await expect(page.getByRole('alert')).toContainText('was changed in another tab. Both are kept');
  await expectSaves(page, [/\(copy\)/, /seed 6/]);
});

for (const [name, sabotage, message] of [
  [
    'denied',
    () =>
      (IDBFactory.prototype.open = () => {
        throw new DOMException('', 'SecurityError');
      }),
    'does not let the page save',
  ],
  [
    'full',
    () =>
      (IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      }),
    'storage is full',
  ],
]) {
  test(`where storage is ${name} the page says so, and the work can still be exported`, async ({
    page,
  }) => {
    await page.addInitScript(sabotage);
    await work(page);
    await expect(page.getByRole('alert')).toContainText(message);
    await expectSaves(page, [/seed 6/]);
    expect(JSON.parse(await downloaded(page, 'Export')).games[0].actions).toEqual(['wait']);
  });
}

test('a run is saved as a file and dropped back, and its stage as a picture and a clip', async ({
  page,
}) => {
  await openTrial(page);
  for (const key of ['Home', 'ArrowRight']) await page.getByRole('slider').press(key);
  await button(page, 'Share').click();
  const file = String(await downloaded(page, 'Save as a file'));
  const picture = await downloaded(page, 'Picture');
  expect([String(picture.subarray(1, 4)), picture.length > 10_000]).toEqual(['PNG', true]);
  expect((await downloaded(page, 'Clip')).subarray(0, 4).toString('hex')).toBe('1a45dfa3');

  await dropFiles(page, { 'notes.json': '{"games": 1}' });
  await expect(page.getByRole('alert')).toContainText('The file "notes.json": format');
  await page.goto('/#world=craft&seed=9');
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('9');
  await dropFiles(page, { 'run.json': `\uFEFF${file}` });
  await expect(page.locator('html')).toHaveAttribute('data-hash', craftTrial().hash);
  await expect(progress(page)).toHaveText('Game 1 · step 1 · replay');
});

test('a long run offers a file', async ({ page }) => {
  await openTrial(page, craftTrial('fences', '--agent', 'random', '--games', 2));
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('a file is safer');
});

test('the embed code plays in a frame, with the chosen controls only', async ({ page }) => {
  await openTrial(page);
  await button(page, 'Share').click();
  await page.getByText('Embed in a page').click();
  await page.getByRole('checkbox', { name: 'Throw a curveball' }).uncheck();
  await page.getByRole('checkbox', { name: 'Timeline' }).check();
  const code = await page.getByLabel('Embed code').inputValue();
  await page.route('/blog', (route) => route.fulfill({ contentType: 'text/html', body: code }));
  await page.goto('/blog');
  const frame = page.frameLocator('iframe');
  await button(frame, 'Watch from just before').click();
  await expect(progress(frame)).toContainText('Game 2');
  await expect(region(frame, 'Timeline')).toBeVisible();
  for (const absent of [
    button(frame, 'Throw a curveball'),
    region(frame, 'Mind'),
    frame.getByRole('navigation'),
  ])
    await expect(absent).toHaveCount(0);
});
