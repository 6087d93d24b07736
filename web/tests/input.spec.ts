import { expect } from '@playwright/test';
import { button, dropFiles, progress, region, test } from './testing/fixtures.ts';

test('Your turn hands over the moment that is showing, also while the agent thinks', async ({
  page,
}) => {
  await page.goto('/#world=birds');
  await expect(region(page, 'Stage').locator('canvas')).toBeVisible();
  // In the very frame in which the agent is first seen to think.
  const moment = await page.waitForFunction(() => {
    if (!document.querySelector('.thinking')) return undefined;
    const buttons = [...document.querySelectorAll('button')];
    buttons.find((it) => it.textContent.includes('Your turn')).click();
    return document.querySelector('[data-testid=progress]').textContent;
  });
  await expect(region(page, 'Your controls')).toBeVisible();
  // A link is made only once all that was under way is over.
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(progress(page)).toHaveText(await moment.jsonValue());
});

test('a double tap on the board decides nothing', async ({ page }) => {
  await page.goto('/#world=board&seed=2');
  await button(page, 'Your turn').click();
  await page.getByRole('slider').press('Home');
  await expect(progress(page)).toContainText('Game 1 · step 0');
  const choices = page.getByRole('group', { name: 'Choices' });
  await button(choices, /^Roll/).dblclick({ delay: 120 });
  await expect(button(choices, /^Buy/)).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(progress(page)).toHaveText('Game 1 · step 1');
});

test("a game's key is no pick in the menu that has the focus", async ({ page }) => {
  await page.goto('/#world=craft');
  await button(page, 'Your turn').click();
  await page.getByRole('slider').press('Home');
  await expect(progress(page)).toContainText('Game 1 · step 0');
  const menu = page.getByRole('combobox', { name: 'World' });
  await menu.press('b');
  await expect(progress(page)).toHaveText('Game 1 · step 1');
  await expect(menu).toHaveValue('craft');
});

test('the person is asked for the physics of a level that does not tell it', async ({ page }) => {
  await page.goto('/#world=craft');
  await expect(progress(page)).toBeVisible();
  await dropFiles(page, {
    'level.xml': `<Level><Camera x="0" y="0" minWidth="25" maxWidth="35"/>
      <Birds><Bird type="BirdRed"/></Birds><Slingshot x="-12" y="-2.5"/>
      <GameObjects><Pig type="BasicSmall" x="2" y="1"/></GameObjects></Level>`,
  });
  await button(page.getByRole('dialog', { name: /Which game/ }), 'NovPhy').click();
  await expect(page.getByRole('combobox', { name: 'Rules' })).toHaveValue('sail-on');
});

test.describe('after a new deployment', () => {
  test.use({ allowedErrors: [/404|dynamically imported module/] });

  /** The parts that the tab has yet to load are gone, until it loads the page anew. */
  async function deploy(page, context) {
    let isStale = true;
    page.on('request', (it) => it.isNavigationRequest() && (isStale = false));
    await context.route('**/assets/*', (route) =>
      isStale ? route.fulfill({ status: 404 }) : route.continue(),
    );
  }

  test('a view opens, and the run is still there', async ({ page, context }) => {
    await page.goto('/#world=craft');
    await button(page, 'Your turn').click();
    await page.getByRole('slider').press('Home');
    await button(page, /^Wait/).click();
    await expect(progress(page)).toHaveText('Game 1 · step 1');
    await deploy(page, context);
    await page.getByRole('link', { name: 'Planner' }).click();
    await expect(button(page, 'Solve')).toBeVisible();
    await page.goBack();
    await expect(progress(page)).toHaveText('Game 1 · step 1');
  });

  test('another world opens', async ({ page, context }) => {
    await page.goto('/#world=craft');
    await expect(region(page, 'Plan')).toBeVisible();
    await deploy(page, context);
    await page.getByRole('combobox', { name: 'World' }).selectOption('corners');
    await expect(page).toHaveURL(/world=corners/);
    await expect(page.getByRole('combobox', { name: 'World' })).toHaveValue('corners');
    await expect(region(page, 'Stage').locator('canvas')).toBeVisible();
  });
});
