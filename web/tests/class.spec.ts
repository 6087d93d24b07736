import { expect } from '@playwright/test';
import {
  button,
  downloaded,
  dropFiles,
  expectAccessible,
  fragment,
  region,
  shownLink,
  test,
} from './testing/fixtures.ts';

const link = (page, name) => page.getByRole('link', { name });
const cells = (page, name) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name }) })
    .getByRole('cell');

test("a blind trial goes from the teacher's link to the group's table", async ({
  page,
  context,
}) => {
  await page.goto('/#lab/group');
  await page.getByLabel('World').selectOption('craft');
  await page.getByLabel('Novelty').selectOption('tough-trees');
  await page.getByLabel('Games').fill('3');
  await page.getByLabel('First changed game').fill('2');
  await button(page, 'Make the link').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const trial = await shownLink(page);
  await button(page, 'Close').click();

  const pupil = await context.newPage();
  await pupil.goto('/#learn/novelty/4');
  await button(pupil, 'Some parcels now stick').click();
  await pupil.goto(trial);
  for (const game of [1, 2]) {
    await expect(region(pupil, 'Blind trial')).toContainText(`Game ${game} of 3`);
    await button(pupil, 'Give up').click();
    await button(pupil, 'Nothing has changed').click();
  }
  await expect(region(pupil, 'Blind trial')).toContainText('Game 3 of 3');
  expect(await pupil.locator('body').innerHTML()).not.toMatch(/blow|tough/i);
  await expectAccessible(pupil);
  await link(pupil, 'Sandbox').click();
  await button(pupil, 'Saved runs').click();
  await expect(pupil.getByRole('dialog')).toContainText('There are none yet');
  await pupil.goBack();
  await pupil.reload();
  await button(pupil, 'Give up').click();
  await button(pupil, 'Something has changed').click();
  await pupil.getByLabel('Your guess').fill('=Harder <i>trees</i>');
  await button(pupil, 'Report it').click();
  await expect(region(pupil, 'The truth')).toContainText('A tree falls only at the third blow');
  await expect(cells(pupil, 'Delay')).toHaveText(['2', '1']);
  await expect(cells(pupil, 'Games to recover')).toHaveText(['Did not', '0']);
  await pupil.getByLabel('Your name').fill('Pupil 1');
  await button(pupil, 'Make a link to send').click();
  const answers = await shownLink(pupil);
  const file = String(await downloaded(pupil, 'Save as a file'));

  await page
    .getByLabel('Paste the links')
    .fill(`Here: ${answers.replace(/(.{72})/g, '$1\n')}. And ${answers.slice(0, 200)}`);
  await button(page, 'Add the links').click();
  await expect(page.getByRole('alert')).toContainText(/Link 2, on line \d+: this link is cut off/);
  await dropFiles(page, { 'other.json': file.replace('Pupil 1', 'Élève 2') });
  await expect(cells(page, 'Élève 2')).toHaveCount(10);
  await page.reload();
  await expect(cells(page, 'Pupil 1')).toHaveText([
    '',
    'Blind trial',
    'Yes',
    'No',
    '2',
    '0 of 2',
    'Did not',
    '=Harder <i>trees</i>',
    /^1 of \d right/,
    '',
  ]);
  await expect(cells(page, 'The agent').nth(5)).toHaveText('2 of 2');
  const csv = String(await downloaded(page, 'Export CSV'));
  expect(csv).toContain(`"'=Harder <i>trees</i>"`);
  expect(csv).toMatch(/^\uFEFF.*Élève 2/s);
  await expectAccessible(page);
  await button(page, 'Remove the row of Élève 2').click();
  await expect(cells(page, 'Élève 2')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(cells(page, 'Élève 2')).toHaveCount(10);
  await button(page, "Show the trial's link").click();
  expect(await shownLink(page)).toBe(trial);
});

test('a world that loads late leaves the novelties of the one chosen since', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/birds-*.js', (route) => released.then(() => route.continue()));
  const starting = page.waitForEvent('worker', (it) => it.url().includes('sandbox'));
  await page.goto('/#lab/group');
  const worker = await starting;
  await page.getByLabel('World').selectOption('craft');
  await page.getByLabel('Novelty').selectOption('tough-trees');
  release();
  const downloads = () => performance.getEntriesByType('resource').map(({ name }) => name);
  await expect.poll(async () => (await worker.evaluate(downloads)).join()).toContain('/birds-');
  await button(page, 'Make the link').click();
  await button(page, 'Close').click();
  await expect(page.getByLabel('Novelty')).toHaveValue('tough-trees');
});

test('a lesson is played: hands first, a prediction before the reveal, a check; progress is kept and reset', async ({
  page,
}) => {
  await page.goto('/#learn');
  await expectAccessible(page);
  await link(page, 'Hypotheses are experiments').click();
  await expect(region(page, 'Your controls')).toBeVisible();
  for (const option of ['Yes: it breaks', 'It tries the same tree']) {
    await link(page, 'Next').click();
    await expect(page.getByTestId('progress')).toHaveText('Game 1 · step 0');
    await expect(button(page, 'Pause')).toHaveCount(0);
    await button(page, option).click();
    await button(page, 'Hurry up').click();
    await expect(region(page, 'Lesson')).toContainText(
      option.startsWith('Yes') ? 'Not what you predicted.' : 'As you predicted.',
    );
  }
  await expectAccessible(page);
  await link(page, 'Next').click();
  await button(page, 'B, which').click();
  await page.getByText('Notes for teachers').click();
  await link(page, 'Learn').click();
  await expect(link(page, 'Hypotheses are experiments')).toContainText('done');
  await page.reload();
  await expect(link(page, 'Hypotheses are experiments')).toContainText('done');
  await button(page, 'Start as a new person').click();
  await expect(link(page, 'Hypotheses are experiments')).not.toContainText('done');
  await page.getByLabel('You are').selectOption({ index: 1 });
  await expect(link(page, 'Hypotheses are experiments')).toContainText('done');
  await button(page, 'Reset progress').click();
  await expect(link(page, 'Hypotheses are experiments')).not.toContainText('done');
});

test('the widgets answer to the hand, and the handbook is there', async ({ page }) => {
  const reading = (name) => page.locator('.readings > div', { hasText: name }).locator('dd');
  await page.goto('/#learn/alarms/2');
  await button(page, /^No$/).click();
  await expect(reading('Missed')).toHaveText('0 of 12');
  await page
    .getByRole('img', { name: 'How far each score fell' })
    .click({ position: { x: 200, y: 3 } });
  await expect(reading('Missed')).toHaveText('12 of 12');
  await expectAccessible(page);
  await page.goto('/#learn/metrics/3');
  await expect(reading('Detected')).toHaveText('Yes');
  await button(page, 'Game 2:').click();
  await expect(reading('Detected')).toHaveText('No');
  await page.goto('/#learn/levels/3');
  await expect(cells(page, 'Attributes').nth(1)).toHaveText('Objects');
  await page.goto('/#learn/class');
  await expect(page.getByRole('heading', { name: 'A class of 50 minutes' })).toBeVisible();
  await page.goto('/#learn/glossary');
  await expect(page.getByText('Correctly detected trials')).toBeVisible();
});

test('a teacher writes a lesson, and it opens from its link', async ({ page }) => {
  await page.goto('/#learn/write');
  await page.getByLabel('Title').fill('<img src=x> Fences');
  await button(page, 'Share it').click();
  await expect(page.getByRole('alert')).toHaveText('Page 1, heading: this must not be empty');
  await page.getByLabel('Heading').fill('Guess');
  await page.getByLabel(/^Scene/).selectOption('craft');
  await page.getByLabel('Novelty').selectOption('fences');
  await page.getByLabel('Question').selectOption('predict');
  await page.getByLabel('What you ask').fill('Will it win?');
  await page.getByLabel('Options').fill('Surely\n\nNever');
  await page.getByLabel('The right one').selectOption('Never');
  await page.getByLabel('Options').press('ControlOrMeta+Home');
  await page.keyboard.type('Nearly\n');
  await expect(page.getByLabel('The right one').locator(':checked')).toHaveText('Never');
  await button(page, 'Check it').click();
  await expect(page.getByRole('status')).toContainText('Every scene plays');
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Share it').click();
  await page.goto(`/${fragment(await shownLink(page))}`);
  await expect(region(page, 'Lesson')).toContainText('<img src=x> Fences · 1 of 1');
  await button(page, 'Surely').click();
  await expect(page.getByTestId('progress')).toContainText(/step [1-9]/);
});
