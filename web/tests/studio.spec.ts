import { FERRY_DOMAIN, FERRY_PROBLEM } from '../../engine/testing/tasks.ts';
import { expect } from '@playwright/test';
import {
  button,
  downloaded,
  dropFiles,
  expectAccessible,
  region,
  retype,
  shareLink,
  test,
} from './testing/fixtures.ts';

const cards = (page) => region(page, 'Novelties').locator('.studio-cards > li');
const choose = (page, name, option) => page.getByRole('combobox', { name }).selectOption(option);
const allTested = (page) =>
  expect(region(page, 'Novelties').getByRole('status')).toHaveText(/^All tested/, {
    timeout: 60_000,
  });

test('from an empty studio to a tested, revised and shared novelty', async ({ page, browser }) => {
  await page.goto('/#studio');
  await choose(page, 'World', 'craft');
  await expect(page.getByRole('heading', { name: 'Invent a curveball' })).toBeVisible();
  await choose(page, 'About', 'tree');
  await choose(page, 'Level', 'attributes');
  await choose(page, 'How many', '6');
  await button(page, 'Generate').click();
  await expect(cards(page)).toHaveCount(6);
  await allTested(page);
  await expect(cards(page).first()).toContainText(/costs 36,000 points.*High viability/);
  await expect(cards(page).nth(1)).toContainText(/gives 3 logs.*Medium viability/);
  await expect(cards(page).last()).toContainText('not winnable');

  await button(cards(page).last(), 'Discard').click();
  await expect(cards(page)).toHaveCount(5);
  await button(page, 'Undo').click();
  await expect(cards(page)).toHaveCount(6);

  await button(page, /^Breaking a tree gives 3 logs/).click();
  const bench = region(page, 'The novelty in hand');
  const enter = async (logs) => {
    await bench.getByRole('spinbutton').fill(logs);
    await page.keyboard.press('Enter');
  };
  await enter('-5');
  await expect(bench.getByRole('alert')).toContainText('-5');
  await enter('2');
  await expect(bench.getByRole('heading')).toContainText('gives 2 logs');
  await expect(bench.locator('[aria-busy=false]')).toContainText('in score');
  await expectAccessible(page);

  await button(bench, 'Sweep').click();
  await expect(bench.getByRole('status')).toContainText('Viability turns', { timeout: 60_000 });
  await button(bench, 'Use 3').click();
  await expect(bench.getByRole('heading')).toContainText('gives 3 logs');
  const title = await bench.getByRole('heading').textContent();

  await button(bench, 'Save to your deck').click();
  const link = await shareLink(page);
  expect(JSON.parse(await downloaded(page, 'Save as a file'))).toMatchObject({
    world: 'craft',
    title,
  });

  const stranger = await browser.newPage();
  await stranger.goto(link);
  await expect(cards(stranger)).toHaveText([new RegExp(title)]);
  await stranger.close();

  await page.goto('/#world=craft');
  await button(page, 'Throw a curveball').click();
  await expect(button(page, title).first()).toBeVisible();
});

test('a pasted domain is a world: faults show in place, and its novelties can be watched', async ({
  page,
}) => {
  await page.goto('/#studio');
  await expect(button(page, 'Paste a domain')).toBeVisible();
  await dropFiles(page, {
    'ferry.pddl': FERRY_DOMAIN,
    'cars.pddl': FERRY_PROBLEM.replace('(moored home)', '(moored)'),
  });
  await button(page, 'Use this domain').click();
  await expect(page.getByRole('alert')).toHaveText(/takes 1 argument.*Line 4/);
  await retype(page, 'Problem', FERRY_PROBLEM);
  await button(page, 'Use this domain').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await button(page, 'Write one').click();
  const bench = region(page, 'The novelty in hand');
  await button(bench, 'Text').click();
  const write = (init) =>
    retype(
      page,
      'The novelty as text',
      JSON.stringify({
        world: 'domain',
        title: 'Red is across',
        level: 'relations',
        rules: { problem: { init } },
      }),
    );
  await write({ '(at red fat)': true });
  await expect(bench).toContainText('unknown object "fat"');
  await write({ '(at red home)': null, '(at red far)': true });
  await expect(bench.locator('[aria-busy=false]')).toContainText('High viability');

  await button(bench, 'Watch it').click();
  await expect(region(page, 'Mind')).toContainText('red', { timeout: 30_000 });
  await button(page, 'Your turn').click();
  await button(page.getByRole('group', { name: 'Steps that can be taken' }), /./)
    .first()
    .click();
  await expectAccessible(page);
});
