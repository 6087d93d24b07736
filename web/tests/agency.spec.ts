import { expect } from '@playwright/test';
import { curveballJson } from '../../sims/testing/cli.ts';
import {
  button,
  expectAccessible,
  progress,
  region,
  retype,
  shareLink,
  test,
} from './testing/fixtures.ts';

test('the rover justifies a breach, and plans again as its mission is edited', async ({ page }) => {
  await page.goto('/#world=rover&preset=emergency');
  await expect(region(page, 'Justification')).toContainText('because A1 is running out of air');
  await button(page, 'Level editor').click();
  const editor = page.getByRole('dialog');
  const stops = editor.getByRole('list', { name: 'Stops' }).getByRole('listitem');
  await editor.getByLabel('Start from').selectOption('scenario-1');
  await expect(stops).toHaveText(['Place a sensor at T1']);
  await button(editor, /^T2/).hover();
  await page.mouse.down();
  const { x, y, width, height } = await button(editor, /: rover at/).boundingBox();
  await page.mouse.move(x + 2 * width, y + height / 2, { steps: 2 });
  await page.mouse.up();
  await expect(stops).toHaveText(['Place a sensor at T2']);

  const file = { name: 'bad.json', mimeType: 'application/json', buffer: Buffer.from('hi') };
  await editor.getByLabel('Open JSON').setInputFiles(file);
  await expect(editor.getByRole('status')).toContainText('bad.json: line 1');

  await button(editor, 'Knowledge').click();
  await retype(editor.page(), 'Knowledge', '(achievment a)');
  await expect(editor.getByRole('status')).toContainText('achievement');
  await expect(button(editor, 'Play it yourself')).toBeDisabled();
  await button(editor, 'Undo').click();
  await button(editor, 'Search').click();
  await expect(region(editor, 'Search')).toContainText('2 plans compared');
  await expectAccessible(page);

  await button(editor, 'Play it yourself').click();
  await button(page, 'Go to T2').click();
  await button(page, 'Place a sensor at T2').click();
  await expect(region(page, 'Stage')).toContainText('0 sensors');
});

test('a reward is changed in mid-run, and the loop notices', async ({ page }) => {
  await page.goto('/#world=corners');
  await expect(progress(page)).toContainText('Warm-up 2');
  await page.getByLabel('North west pays').fill('-7');
  await button(page, /^Change$/).click();
  await expect(region(page, 'Beliefs')).toContainText('(0, 0) now pays -7');
});

test('an order is repaired in a talk, which travels in the link', async ({ page }) => {
  await page.goto('/#world=craft');
  const talk = region(page, 'Talk');
  const say = async (line) => {
    await talk.getByRole('combobox').fill(line);
    await button(talk, 'Say').click();
  };
  await say('make 4 <b>twigs');
  await expect(talk).toContainText('make 4 <b>twigs');
  await expect(talk).toContainText('Which is it');
  await say('stick');
  await expect(talk).toContainText('Done.');
  const link = await shareLink(page);
  expect(curveballJson('replay', link).matches).toBe(true);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(talk).toContainText('means “stick”');
});

test('in the arena the agent finds a rule, and a person takes over', async ({ page }) => {
  await page.goto('/#world=arena&novelty=tiring-steps&onset=0');
  await expect(region(page, 'Beliefs')).toContainText("the player's health goes down by 1");
  await button(page, 'Your turn').click();
  const ammo = async () =>
    Number(/ammo (\d+)/.exec(await page.getByTestId('tally').innerText())[1]);
  await expect(button(page, /^Shoot/)).toBeVisible();
  const before = await ammo();
  await page.keyboard.press('f');
  await expect.poll(ammo).toBeLessThan(before);
  expect(curveballJson('replay', await shareLink(page)).matches).toBe(true);
});

test('on the board a person rolls, trades and hands back, and the agent weighs its choice', async ({
  page,
}) => {
  await page.goto('/#world=board&preset=duel');
  await button(page, 'Your turn').click();
  const choices = page.getByRole('group', { name: 'Choices' }).getByRole('button');
  const next = async (control) => {
    const step = await progress(page).innerText();
    await control.click();
    await expect(progress(page)).not.toHaveText(step);
  };
  // The agent's last move may still be on its way.
  await expect(async () => {
    await choices.first().click();
    await expect(page.getByLabel('Since your last move')).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0] });
  await next(choices.first());
  const theirs = page.locator('select[name=take] option').nth(1);
  while (!(await theirs.count())) await next(choices.first());
  await page.getByText('Offer a trade').click();
  await page.getByLabel('Take').selectOption({ index: 1 });
  await page.getByLabel('Cash', { exact: true }).fill('500');
  await expectAccessible(page);
  const deed = (await theirs.innerText()).replace(/ \(.*/, '');
  await next(button(page, /^Offer$/));
  await expect(region(page, 'Stage')).toContainText(new RegExp(`owns [^.]*${deed}`));
  await button(page, 'Hand back').click();
  await expect(page.getByText(/I expect to hold about/)).toBeVisible();
});
