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
