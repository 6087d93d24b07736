import { expect } from '@playwright/test';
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

const slider = (page) => page.getByRole('slider', { name: 'Moment' });
const answer = (page) => page.getByRole('group', { name: 'Answer' });
const pixels = (page) =>
  region(page, 'Stage')
    .locator('canvas')
    .evaluate((canvas) => canvas.toDataURL());

test('the timeline is scrubbed by marker, key and pointer, and the mind goes back with it', async ({
  page,
}) => {
  await openTrial(page);
  for (const name of [
    /^Thrown: Fences/,
    /^First surprise/,
    /^Confirmed/,
    /^Reported/,
    /^Recovered/,
  ])
    await expect(button(page, name)).toBeVisible();
  await button(page, /^Confirmed/).click();
  await expect(region(page, 'Reasoning')).toContainText(/Note.*Assess.*Guide/);
  await expect(region(page, 'Beliefs')).toContainText('Wherever a fence');
  await slider(page).press('Home');
  await expect(region(page, 'Surprises')).toContainText('None');
  for (const key of ['Shift+ArrowRight', 'ArrowLeft', 'ArrowLeft']) await slider(page).press(key);
  await expect(progress(page)).toHaveText('Game 1 · step 17 · replay');
  await button(page, 'Next marker').click();
  await expect(slider(page)).toHaveAttribute('aria-valuetext', /^Game 2, step 0. Thrown/);
  const { width } = await slider(page).boundingBox();
  await slider(page).click({ position: { x: 0.85 * width, y: 20 } });
  await expect(progress(page)).toContainText('Game 3');
});

test('history branches; branches are named, walked by key, and restored by a link', async ({
  page,
  context,
}) => {
  const branch = page.getByRole('combobox', { name: 'Branch' }).locator('option:checked');
  await openTrial(page);
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await slider(page).press(key);
  await throwCard(page, 'A tree gives three logs');
  await expect(branch).toHaveText('Game 1: A tree gives three logs');
  await expect(region(page, 'Surprises')).toContainText('+3 logs');
  await slider(page).press('Home');
  await button(page, 'Your turn').click();
  await button(page, /^Wait/).click();
  await expect(branch).toHaveText('Game 1: Your moves');
  await button(page, 'Rename or delete').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Idle</b>');
  await page.keyboard.press('Enter');
  await expect(branch).toHaveText('<b>Idle</b>');
  await slider(page).press('ArrowUp');
  await expect(branch).toHaveText('Game 1: A tree gives three logs');
  await expectAccessible(page);

  const link = await shareLink(page);
  expect(curveballJson('replay', link).matches).toBe(true);
  const fresh = await context.newPage();
  await fresh.goto(link);
  await expect(fresh.getByRole('combobox', { name: 'Branch' }).locator('option')).toHaveText([
    'Game 1: A tree gives three logs',
    'Main line',
    '<b>Idle</b>',
  ]);
  await expect(progress(fresh)).toHaveText('Game 1 · step 1 · replay');
  await button(fresh, 'Rename or delete').click();
  await button(fresh, 'Delete the branch').click();
  await expect(fresh.getByRole('combobox', { name: 'Branch' }).locator('option')).toHaveCount(2);
  await slider(fresh).press('End');
  await expect(progress(fresh)).toHaveText(`Game 3 · step ${craftTrial().games[2].steps}`);
  await button(fresh, 'Undo').click();
  await expect(fresh.getByRole('combobox', { name: 'Branch' }).locator('option')).toHaveCount(3);
  await expect(progress(fresh)).toHaveText('Game 1 · step 1 · replay');
});

test('two agents play the same games side by side', async ({ page }) => {
  await openTrial(page);
  await page.getByRole('combobox', { name: 'Beside' }).selectOption('baseline');
  await expect(region(page, 'Second stage')).toContainText('Lost.');
  await slider(page).press('Home');
  await button(page, 'Step').click();
  await expect(region(page, 'Second stage')).toContainText('baseline · step 1');
  await expect(progress(page)).toContainText('Game 1 · step 1');
  const [own, other] = await page.locator('.stage-canvas').all();
  await expect(other).toHaveAccessibleName(await own.getAttribute('aria-label'));
});

test('the agent answers each question for the moment on the stage', async ({ page }) => {
  await openTrial(page, craftTrial('need-axe'));
  await button(page, /^Confirmed: I can only/).click();
  await expect(region(page, 'Beliefs')).toContainText('axe in hand');
  for (const [question, text] of [
    ['Why this?', 'It tests a guess: I can only break a tree with the axe in hand'],
    ['What else?', 'I passed over “To break a tree takes several tries.”'],
    ['Why suspect', 'My first surprise came in game 2'],
    ['Your beliefs?', 'I believe: I can only break a tree with the axe in hand'],
  ]) {
    await button(page, question).click();
    await expect(answer(page)).toContainText(text);
  }
  await slider(page).press('Home');
  await slider(page).press('ArrowRight');
  await expect(answer(page)).toContainText('I believe the rules that I started with');
  await button(page, 'Why not').click();
  await page.getByLabel('Another action').selectOption('Break the tree at (20, 6)');
  await expect(answer(page)).toContainText(
    /Had I chosen to break the tree at \(20, 6\).*costs \d.*My own choice.*cheaper by \d/,
  );
  await expectAccessible(page);
});

test('in birds another shot is imagined, and the answer is drawn on the stage', async ({
  page,
}) => {
  await openTrial(page, curveballJson('trial', 'birds', '--games', 1));
  await button(page, 'Why not').click();
  await expect(page.getByLabel('Another action')).toBeVisible();
  const before = await pixels(page);
  const last = (await page.getByLabel('Another action').locator('option').count()) - 1;
  await page.getByLabel('Another action').selectOption({ index: last });
  await expect(answer(page)).toContainText(
    /Had I chosen to shoot at.*that wins.*So mine is better/,
  );
  await expect.poll(() => pixels(page)).not.toBe(before);
  await button(page, 'What else?').click();
  await expect(answer(page)).toContainText(/A shot at [\d.]+° destroys/);
});

test('a face-down link gives nothing away until it is revealed', async ({ page }) => {
  const { link, hash } = craftTrial('tough-trees');
  const recording = parseLink(link);
  await openTrial(page, {
    link: makeLink({ ...recording, faceDown: [recording.scenario.novelties[0].novelty.title] }),
    hash,
  });
  await expect(region(page, 'Scores').getByRole('img')).toHaveAccessibleName(
    /Game 3: [\d,]+, baseline/,
  );
  expect(await page.locator('body').innerHTML()).not.toMatch(
    /blow|several tries|surprise|changed rules:|rules changed/i,
  );
  expect(fragment(page.url())).toMatch(/^#run=[\w.-]+$/);
  await button(page, 'Reveal').click();
  await expect(button(page, /^Thrown: A tree falls only at the third blow/)).toBeVisible();
  await expect(region(page, 'Verdict')).toContainText('The rules have changed');
  await button(page, 'Share').click();
  await page.getByLabel('Keep the cards face down').click();
  await expect
    .poll(
      async () => parseLink(await page.getByLabel('Link', { exact: true }).inputValue()).faceDown,
    )
    .toHaveLength(1);
});
