import { expect } from '@playwright/test';
import { parseLink } from '../../engine/runs/link.ts';
import { curveballJson } from '../../sims/testing/cli.ts';
import {
  button,
  expectAccessible,
  dropFiles,
  region,
  shareLink,
  test,
  throwCard,
} from './testing/fixtures.ts';

const tally = (page) => page.getByTestId('tally');
const xml = (bird, objects) =>
  `<Level width="2"><Birds>${`<Bird type="${bird}"/>`.repeat(3)}</Birds><Slingshot x="-12" y="-2.5"><GameObjects>${objects}</GameObjects></Level>`;

async function drop(page, name, text) {
  await expect(tally(page)).toBeVisible();
  await dropFiles(page, { [name]: text });
}

test('the page opens on birds; when gravity weakens, the agent is surprised and finds the new value', async ({
  page,
}) => {
  await page.goto('/');
  await expect(region(page, 'Plan')).toContainText('Destroy the');
  await throwCard(page, 'Gravity weakens');
  await page.getByLabel('Speed').selectOption('16');
  await expect(region(page, 'Surprises')).toContainText('I expected the bird to land here');
  await expect(region(page, 'Beliefs')).toContainText(
    /Gravity is weaker: about 6.4.*Gravity weakens/,
  );
  await button(page, 'Compare with the truth').click();
  for (const side of ["The agent's guess", 'The truth'])
    await expect(region(page, side)).toContainText('"gravity": [0, -6.4]');
});

test('a person plays a dropped level by dragging and by keys, tapping in flight', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('/');
  await button(page, 'Your turn').click();
  await drop(
    page,
    'mine.xml',
    xml('BirdBlue', '<Pig type="BasicSmall" x="16" y="-3.2"/><Trigger/>'),
  );
  await expect(page.getByRole('status')).toContainText(
    'Playing mine.xml, under the classic rules. Line 1: the element <Trigger> is unknown',
  );
  await expect(button(page, 'Shoot')).toBeEnabled();
  await page.mouse.move(500, 300);
  await page.mouse.down();
  await page.mouse.move(500 - 50, 300 + 50, { steps: 3 });
  await page.mouse.up();
  await expect(tally(page)).toContainText('2 birds');

  await expect(button(page, 'Shoot')).toBeEnabled();
  for (const key of ['ArrowUp', 'Shift+ArrowDown', 'ArrowRight', 'f'])
    await page.keyboard.press(key);
  await expect(button(page, 'Use its power')).toBeVisible();
  // A tap counts only once the bird is clear of the slingshot.
  while (await button(page, 'Use its power').isVisible()) await page.keyboard.press('f');
  await expect(tally(page)).toContainText('1 bird ');
  const link = await shareLink(page);
  expect(parseLink(link).games[0].actions).toEqual([
    'shoot 450 64 0',
    expect.stringMatching(/^shoot 459 69 [1-9]\d+$/),
  ]);
  expect(curveballJson('replay', link).matches).toBe(true);
});

test('a file that is no level gets a clear message, and the run goes on', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Pause').click();
  await drop(page, '<b>.xml', xml('BirdRed', '<Pig type="BasicSmall" x="far" y="0"/>'));
  await expect(page.getByRole('alert')).toContainText('The file "<b>.xml": line 1');
  await expect(tally(page)).toBeVisible();
});

test('a level is built with snapping and undo, played, and travels in a link', async ({
  page,
  context,
}) => {
  await page.goto('/');
  await button(page, 'Level editor').click();
  await page.getByLabel('Start from').selectOption('Nothing');
  await expect(button(page, 'Let the agent play')).toBeDisabled();
  for (const name of ['Add square hole', 'Add TNT crate', 'Undo', 'Redo', 'Undo'])
    await button(page, name).click();
  await page.getByRole('application').press('n');
  await page.getByRole('application').press('Shift+ArrowLeft');
  await button(page, 'Add small pig').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Let the agent play' }).click();
  await expect(region(page, 'Stage')).toContainText('Won, with');

  const link = await shareLink(page);
  const near = (value) => expect.closeTo(value, 2);
  expect(parseLink(link).scenario.levels[0].level.pieces).toEqual([
    { kind: 'wood', shape: 'square-hole', x: -0.5, y: near(-3.103), angle: 0 },
    { kind: 'small', x: -0.5, y: near(-2.481), angle: 0 },
  ]);
  const fresh = await context.newPage();
  await fresh.goto(link);
  await expect(fresh.locator('html')).toHaveAttribute(
    'data-hash',
    curveballJson('replay', link).hash,
  );
});

test('tower collapses recorded in Node replay to the same bits in the page and in a worker', async ({
  page,
}) => {
  const { link, hash } = curveballJson('trial', 'birds', '--agent', 'pig-shooter', '--games', 4);
  await page.goto(`/verify.html${link.slice(link.indexOf('#'))}`);
  for (const host of ['page', 'worker'])
    await expect(page.locator('html')).toHaveAttribute(`data-${host}`, hash);
});
