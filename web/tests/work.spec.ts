import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { hashOf } from '../../engine/base/hash.ts';
import { parseRecording } from '../../engine/runs/recording.ts';
import { FERRY_DOMAIN, FERRY_PROBLEM } from '../../engine/testing/tasks.ts';
import { TRIAL } from '../class/papers.ts';
import { makeSheetLink } from '../planner/sheet.ts';
import {
  button,
  downloaded,
  dropFiles,
  expectAccessible,
  fragment,
  optionNamed,
  progress,
  region,
  retype,
  test,
} from './testing/fixtures.ts';

const sample = (name) => readFileSync(`docs/samples/1/${name}`, 'utf8');
const editor = (page, name) => page.getByRole('textbox', { name, exact: true });
const names = (page, kind) => region(page, kind).locator('li b');
const toWork = (page) => page.getByRole('link', { name: 'My work' }).first().click();

async function open(page, kind) {
  await toWork(page);
  await button(region(page, kind), 'Open').first().click();
}

/** As the first release made its database, and wrote a Planner draft. */
async function storeAsVersion1(page) {
  const saves = sample('saves.jsonl').trim().split('\n').map(JSON.parse);
  const trial = saves.find(({ kind }) => kind === 'trial');
  const { scenario } = parseRecording(trial.text);
  trial.id = `trial ${hashOf(TRIAL.write({ title: trial.title, games: 3, scenario }))}`;
  const sheet = { domain: FERRY_DOMAIN, problem: FERRY_PROBLEM, plan: '; my notes' };
  await page.route('/old', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('/old');
  await page.evaluate(
    ([saves, sheet]) =>
      new Promise((resolve) => {
        const draft = JSON.stringify({ version: 1, savedAt: 1798372800000, sheet });
        localStorage.setItem('curveball.planner.draft.a1', draft);
        const request = indexedDB.open('curveball', 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore('saves', { keyPath: 'id' });
          for (const save of saves) store.put(save);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [saves, sheet],
  );
}

test('all that version 1 stored opens', async ({ page }) => {
  await storeAsVersion1(page);
  await page.goto('/#work');
  await expect(page.locator('.documents > li')).toHaveCount(10);
  await expectAccessible(page);

  await open(page, 'Runs');
  await expect(page.getByRole('status')).toHaveText('Your saved run, where you left it.');
  await open(page, 'Levels');
  await expect(page.getByRole('dialog')).toContainText('4 pieces');
  await button(page, 'Close').click();
  await open(page, 'Missions');
  await expect(button(page.getByRole('dialog'), /^T1/)).toBeVisible();
  await button(page, 'Close').click();
  await open(page, 'Studio work');
  await expect(region(page, 'Novelties')).toContainText('Trees need an axe');
  await open(page, 'Planner tasks');
  await expect(editor(page, 'Plan')).toHaveText('; my notes');
  await open(page, 'Lessons');
  await expect(page.getByLabel('Title')).toHaveValue('Hypotheses are experiments');
  await open(page, 'Class tables');
  await expect(page.getByRole('rowheader', { name: 'Seat 1' })).toBeVisible();
  await open(page, 'Blind trials');
  await expect(region(page, 'Blind trial')).toContainText('Game 1 of 3');
  await open(page, 'Lesson answers');
  await expect(page.getByRole('link', { name: /^4? ?Hypotheses are experiments/ })).toContainText(
    '1 of 3 answered',
  );
  await page.goto('/#world=craft');
  await button(page, 'Throw a curveball').click();
  await expect(button(page, 'Remove')).toHaveCount(1);

  await page.goto('/#work');
  await page.reload();
  await expect(page.locator('.documents > li')).toHaveCount(10);
});

test('a document is renamed, exported, deleted, restored and imported', async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => (globalThis.isPersistenceAsked = true);
  });
  await page.goto('/#work');
  await expect(region(page, 'Nothing yet')).toBeVisible();
  await dropFiles(page, { 'lesson.json': sample('lesson.json') });
  await button(page, 'Rename').click();
  await page.getByLabel('Name').fill('<b>Monday</b>');
  await page.keyboard.press('Enter');
  await expect(names(page, 'Lessons')).toHaveText(['<b>Monday</b>']);
  expect(await page.evaluate(() => globalThis.isPersistenceAsked)).toBe(true);
  const file = String(await downloaded(page, 'Export'));
  expect(JSON.parse(file)).toMatchObject(JSON.parse(sample('lesson.json')));

  await button(page, 'Delete').click();
  await expect(region(page, 'Nothing yet')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, /^Delete$/).click();
  await expect(page.getByText('Deleted (1)')).toBeVisible();
  await page.reload();
  await page.getByText('Deleted (1)').click();
  await button(page, 'Restore').click();
  await expect(names(page, 'Lessons')).toHaveCount(1);
  await dropFiles(page, { 'again.json': file });
  await expect(names(page, 'Lessons')).toHaveCount(2);
  await dropFiles(page, { 'notes.json': '{"title": 1,}' });
  await expect(page.getByRole('alert')).toContainText('"notes.json": line 1');
});

test('every kind of document is imported as it was exported', async ({ page, browser }) => {
  await storeAsVersion1(page);
  await page.goto('/#learn/write');
  await page.getByLabel('Question').selectOption('check');
  await toWork(page);
  await expect(page.locator('.documents > li')).toHaveCount(11);
  const files = { 'broken.json': '{' };
  for (const entry of await page.locator('.documents > li').all()) {
    // Chromium drops the eleventh download that one page starts within a second.
    await page.reload();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(entry, 'Export').click(),
    ]);
    files[download.suggestedFilename()] = readFileSync(await download.path(), 'utf8');
  }
  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(region(other, 'Nothing yet')).toBeVisible();
  await dropFiles(other, files);
  await expect(other.getByRole('alert')).toContainText('11 files added. The file "broken.json"');
  const listed = async (it) =>
    [...new Set(await it.locator('main h3, main li b').allTextContents())].sort();
  await expect.poll(() => listed(other)).toEqual(await listed(page));
  await open(other, 'Blind trials');
  await expect(region(other, 'Blind trial')).toContainText('Game 1 of 3');
  await other.close();
});

test('starting or opening another level replaces no draft', async ({ page }) => {
  await page.goto('/#world=birds');
  await button(page, 'Level editor').click();
  await page.getByLabel('Start from').selectOption('Nothing');
  await button(page, 'Add small pig').click();
  await page.getByLabel('Start from').selectOption('Nothing');
  for (const name of ['Add TNT crate', 'Add small pig']) await button(page, name).click();
  await page.getByLabel('Open XML').setInputFiles('docs/samples/1/level.xml');
  await expect(page.getByRole('status')).toContainText('Playing level.xml');
  await button(page, 'Level editor').click();
  await button(page, 'Add small pig').click();
  await button(page, 'Close').click();
  await toWork(page);
  await expect(names(page, 'Levels')).toHaveCount(3);
  for (const size of [1, 2, 5])
    await expect(region(page, 'Levels')).toContainText(`of ${size} piece`);
});

test("in the Planner, undo stays in its task, and edits to a link's task are kept", async ({
  page,
}) => {
  const link = makeSheetLink({ domain: FERRY_DOMAIN, problem: FERRY_PROBLEM, plan: '' }, '');
  await page.goto(`/${fragment(link)}`);
  await expect(editor(page, 'Domain')).toContainText('ferry');
  await retype(page, 'Problem', '(define (problem mine) (:goal (and)))');
  await page.reload();
  await expect(editor(page, 'Problem')).toContainText('problem mine');

  await editor(page, 'Problem').press('End');
  await page.keyboard.insertText(' ; more');
  const menu = page.getByLabel('Task');
  await menu.selectOption('Three jugs');
  await expect(editor(page, 'Problem')).toContainText('problem halves');
  await editor(page, 'Problem').press('ControlOrMeta+z');
  await expect(editor(page, 'Problem')).toContainText('problem halves');
  await menu.selectOption(await optionNamed(menu, 'mine'));
  await expect(editor(page, 'Problem')).toContainText('; more');
  await editor(page, 'Problem').press('ControlOrMeta+z');
  await expect(editor(page, 'Problem')).toHaveText('(define (problem mine) (:goal (and)))');
});

test('a reload keeps the second stage, and whose turn it is', async ({ page }) => {
  await page.goto('/#world=craft');
  await page.getByRole('combobox', { name: 'Beside' }).selectOption('baseline');
  await button(page, 'Your turn').click();
  await button(page, 'Pause').waitFor({ state: 'detached' });
  await page.getByRole('slider').press('Home');
  await button(page, /^Wait/).click();
  await expect(progress(page)).toHaveText('adaptive · Game 1 · step 1');
  await page.reload();
  await expect(region(page, 'Second stage')).toContainText('baseline');
  await button(page, /^Wait/).click();
  await expect(progress(page)).toHaveText('adaptive · Game 1 · step 2');
});

test.describe('the Studio keeps', () => {
  const cards = (page) => region(page, 'Novelties').locator('.studio-cards > li');
  const bench = (page) => region(page, 'The novelty in hand');
  const novelty = (yields) =>
    JSON.stringify({
      world: 'craft',
      title: 'Twins',
      level: 'attributes',
      rules: { events: { gift: { after: 'break', do: `(increase (held planks) ${yields})` } } },
    });

  async function write(page, text) {
    await button(page, 'Write one').click();
    await expect(bench(page).getByRole('heading')).toHaveText('A novelty of my own');
    await button(bench(page), 'Text').click();
    await retype(page, 'The novelty as text', text);
  }

  async function toStudio(page) {
    await page.goto('/#studio');
    await page.getByRole('combobox', { name: 'World' }).selectOption('craft');
    await expect(page.getByRole('combobox', { name: 'About' })).toContainText('tree');
  }

  test('text that cannot yet be read, and two cards of one title', async ({ page }) => {
    await toStudio(page);
    for (const yields of [1, 2]) {
      await write(page, novelty(yields));
      await expect(bench(page).getByRole('heading')).toHaveText('Twins');
      await button(page, 'Save to your deck').click();
      await expect(button(page, 'In your deck')).toBeVisible();
    }
    await write(page, '{"title": "Half a tho');
    await button(bench(page), 'Close').click();
    await page.reload();
    await button(page, /^A novelty of my own/).click();
    await expect(editor(page, 'The novelty as text')).toHaveText('{"title": "Half a tho');
    await page.goto('/#world=craft');
    await button(page, 'Throw a curveball').click();
    await expect(button(page, 'Twins')).toHaveCount(2);
  });

  test('the work of two tabs', async ({ page, context }) => {
    await toStudio(page);
    await write(page, novelty(1));
    await expect(cards(page)).toHaveText([/Twins/]);
    const other = await context.newPage();
    await other.goto('/#work');
    await toWork(page);
    await open(page, 'Studio work');
    await open(other, 'Studio work');
    await expect(cards(other)).toHaveText([/Twins/]);
    await button(other, 'Write one').click();
    await toWork(other);
    await expect(names(other, 'Studio work')).toHaveCount(1);
    await button(cards(page).first(), 'Discard').click();
    await expect(page.getByRole('alert')).toContainText('Both are kept');
    await expect(names(other, 'Studio work')).toHaveText([/\(copy\)/, /Crafting/]);
  });

  test('a pasted domain, finished or not', async ({ page }) => {
    await page.goto('/#studio');
    await button(page, 'Paste a domain').click();
    await retype(page, 'Domain', '(define (domain half');
    await button(page.getByRole('dialog'), 'Close').click();
    await page.reload();
    await open(page, 'Pasted domains');
    await expect(editor(page, 'Domain')).toHaveText('(define (domain half');
  });
});
