import { expect } from '@playwright/test';
import { packLink } from '../../engine/base/links.ts';
import { makeLink, parseLink } from '../../engine/runs/link.ts';
import { curveballJson } from '../../sims/testing/cli.ts';
import {
  button,
  craftTrial,
  expectAccessible,
  fragment,
  openTrial,
  progress,
  region,
  shareLink,
  test,
  throwCard,
} from './testing/fixtures.ts';

async function openCraft(page) {
  await page.goto('/#world=craft');
  await expect(page.getByRole('list', { name: 'Inventory' })).toBeVisible();
}

/** A run at its very start, with the person in charge. */
async function takeOver(page) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openCraft(page);
  await button(page, 'Your turn').click();
  await page.getByLabel('Seed', { exact: true }).fill('5');
  await page.getByLabel('Seed', { exact: true }).press('Enter');
  await expect(progress(page)).toHaveText('Game 1 · step 0');
  await page.getByRole('heading', { name: 'Your turn' }).click();
}

test('the agent plays at once, meets fences, recovers, and outscores the baseline', async ({
  page,
}) => {
  await openCraft(page);
  await expect(region(page, 'Plan').locator('[aria-current]')).toBeVisible();
  await button(page, 'Throw a curveball').click();
  await expect(button(page, /^Fences surround the trees/)).toContainText('From the next game');
  await expect(button(page, 'Some trees will not break')).toContainText('From the next action');
  await button(page, /^Fences surround the trees/).click();
  await expect(page.getByRole('list', { name: 'Novelties' })).toContainText('Next game: Fences');
  await page.getByLabel('Speed').selectOption('16');
  await expect(region(page, 'Surprises')).toContainText('Game 2');
  await expect(region(page, 'Beliefs')).toContainText('Wherever a fence is in my way');
  await expect(region(page, 'Verdict')).toContainText('The rules have changed');
  await expect(region(page, 'Scores').getByRole('img')).toHaveAccessibleName(
    /changed rules: 1\d\d,\d{3}, baseline 0\./,
  );
});

test("the agent's guess stands beside the true patch", async ({ page }) => {
  await openTrial(page, craftTrial('need-axe'));
  await expect(region(page, 'Beliefs')).toContainText('with the axe in hand');
  await button(page, 'Compare with the truth').click();
  await expect(region(page, "The agent's guess").locator('.added')).toContainText('(selected axe)');
  await expect(region(page, 'The truth')).toContainText('"needs": "axe"');
  await expectAccessible(page);
});

test('a surprise card stays face down until it is turned over', async ({ page }) => {
  await takeOver(page);
  await button(page, 'Throw a curveball').click();
  await button(page, /^Goals$/).click();
  await expectAccessible(page);
  await button(page, 'Surprise me').click();
  await expect(button(page, /^A face-down card/)).toBeVisible();
  await button(page, 'Saved runs').click();
  await expect(button(page, 'Export')).toBeVisible();
  await page.reload();
  await button(page, /^A face-down card/).click();
  await expect(page.locator('body')).not.toContainText('Two pogo sticks are wanted');
  await button(page, 'Turn the card over').click();
  await expect(region(page, 'The truth')).toContainText('Two pogo sticks are wanted');
});

test('in phase 2 a person can go to a trader, and the agent wins', async ({ page }) => {
  await takeOver(page);
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('phase-2');
  await button(page, /Buy 1 titanium.*smith/).click();
  await expect(region(page, 'Stage')).toContainText('Some items are missing');
  await expect(region(page, 'Stage').getByRole('img')).toHaveAccessibleName(/at the smith/);
  await page.getByLabel('Speed').selectOption('16');
  await button(page, 'Hand back').click();
  await expect(region(page, 'Scores').getByRole('img')).toHaveAccessibleName(
    /Game 1.*: 1\d\d,\d{3}/,
  );
});

test('Step takes one action of the agent', async ({ page }) => {
  await takeOver(page);
  await button(page, 'Step').click();
  await expect(progress(page)).toHaveText('Game 1 · step 1');
  await expect(button(page, 'Hand back')).toBeVisible();
  await button(page, 'Step').click();
  await expect(progress(page)).toHaveText('Game 1 · step 2');
  expect(parseLink(await shareLink(page)).games[0].actions).toHaveLength(2);
});

test("a link with a person's moves and an injection replays in a fresh browser and on the command line", async ({
  page,
  browser,
}) => {
  await takeOver(page);
  await page.keyboard.press('1');
  await expect(region(page, 'Stage')).toContainText('Some items are missing');
  await region(page, 'Stage').locator('canvas').click();
  await expect(progress(page)).toHaveText('Game 1 · step 2');
  await throwCard(page, 'fewer planks');
  await button(page, 'Go north').click();
  await expect(progress(page)).toHaveText('Game 1 · step 3');
  await page.getByLabel('Speed').selectOption('16');
  await button(page, 'Hand back').click();
  await expect(progress(page)).toContainText(/Game [2-9]/);
  await button(page, 'Pause').click();
  const link = await shareLink(page);
  expect(parseLink(link).games[0]).toMatchObject({ byHand: [0, 1, 2], injections: [{ step: 2 }] });
  const { matches, hash } = curveballJson('replay', link);
  expect(matches).toBe(true);

  const fresh = await browser.newPage();
  await fresh.goto(link);
  await expect(fresh.locator('html')).toHaveAttribute('data-hash', hash);
  await expect(progress(fresh)).toHaveText(await progress(page).innerText());
  await expect(region(fresh, 'Surprises')).toContainText('+3 planks');
  expect(await shareLink(fresh)).toBe(link);
  await fresh.close();
});

test('a link from the command line opens, and can be watched from its novelty', async ({
  page,
}) => {
  const { link, hash } = curveballJson(
    'trial',
    'craft',
    '--novelty',
    'fences',
    '--games',
    3,
    '--onset',
    2,
  );
  await page.goto(`/${fragment(link)}`);
  await expect(page.locator('html')).toHaveAttribute('data-hash', hash);
  await expect(page.getByRole('status')).toContainText('The rules changed in game 3');
  await expect(page.getByRole('link', { name: 'What is novelty?' })).toBeVisible();
  await button(page, 'Watch from just before').click();
  await expect(progress(page)).toContainText(/Game 2 · step 1\d · replay/);
  await expect(progress(page)).toContainText(/Game 3 · step \d · replay/);
});

test("where today's agent would act otherwise, the page says so and keeps to the recording", async ({
  page,
}) => {
  const { link, hash } = curveballJson(
    'trial',
    'craft',
    '--agent',
    'baseline',
    '--novelty',
    'fences',
    '--games',
    2,
    '--onset',
    1,
  );
  const recording = parseLink(link);
  await page.goto(
    `/${fragment(makeLink({ ...recording, scenario: { ...recording.scenario, agent: 'adaptive' } }))}`,
  );
  await expect(page.getByRole('alert')).toContainText(
    "step 1 of game 2, today's agent would have acted otherwise",
  );
  expect(curveballJson('replay', await shareLink(page)).hash).toBe(hash);
});

test('a bad link gets a clear message, and a working page', async ({ page }) => {
  const { link } = craftTrial();
  const recording = parseLink(link);
  for (const [spoilt, message] of [
    [link.slice(0, -40), 'This link is cut off'],
    [`${link.slice(0, -9)}AAAAAAAAA`, 'This link is damaged'],
    [link.replace('#run=1.', '#run=2.'), 'Update Curveball'],
    ['#world=craft&novelty=fence', 'Did you mean "fences"?'],
    [packLink({ key: 'run', version: 1 }, ' '.repeat(65 << 20), ''), 'unpacks to more than 64 MB'],
    [
      makeLink({ ...recording, scenario: { ...recording.scenario, seed: 2 } }),
      'game 1 does not replay',
    ],
  ]) {
    await page.goto(`/${fragment(spoilt)}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page).toHaveURL(/#world=birds/);
    await expect(page.getByTestId('tally')).toBeVisible();
    await expect(page.locator('html')).not.toHaveAttribute('data-hash');
    if (await button(page, 'Pause').isVisible()) await button(page, 'Pause').click();
  }
});

test('the server keeps to its folder', async ({ request }) => {
  expect((await request.get('/..%2f..%2fpackage.json')).status()).toBe(404);
});

test.describe('on a phone, in the dark', () => {
  test.use({
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
  });

  test('the game is played by touch, and nothing overflows', async ({ page }) => {
    await takeOver(page);
    await region(page, 'Stage')
      .locator('canvas')
      .tap({ position: { x: 90, y: 120 } });
    await expect(progress(page)).toHaveText('Game 1 · step 1');
    await button(page, 'Go west').tap();
    await expect(progress(page)).toHaveText('Game 1 · step 2');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });
});

test("a rule's signs are on the stage, and its sentences on its card and beside the guess", async ({
  page,
}) => {
  await page.goto('/#world=craft');
  await button(page, 'Your turn').click();
  await page.getByRole('slider').press('Home');
  await button(page, 'Throw a curveball').click();
  const card = button(page, 'Each tree costs more than the last');
  await expect(card).toContainText('After breaking a tree, the cost of the step rises');
  await card.click();
  await expect(region(page, 'Stage').getByText('Ache 0')).toBeVisible();
  await throwCard(page, 'A tree that is felled by night');
  for (let step = 1; step <= 7; step++) {
    await button(page, /^Wait/).click();
    await expect(progress(page)).toHaveText(`Game 1 · step ${step}`);
  }
  await expect(region(page, 'Stage')).toContainText('The scene is tinted blue.');
  await button(page, 'Compare with the truth').click();
  await expect(region(page, 'The truth')).toContainText(
    'After waiting, the ache counter falls by 1.',
  );
  await expectAccessible(page);
});
