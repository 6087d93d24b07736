import { expect } from '@playwright/test';
import { FERRY_DOMAIN, FERRY_PROBLEM } from '../../engine/testing/tasks.ts';
import {
  button,
  expectAccessible,
  dropFiles,
  optionNamed,
  region,
  retype,
  shareLink,
  test,
} from './testing/fixtures.ts';

const editor = (page, name) => page.getByRole('textbox', { name });
const solver = (page) => region(page, 'Solver');

const ENDLESS = {
  'a.pddl': `(define (domain d) (:functions (n ?c))
    (:action up :parameters (?c) :effect (increase (n ?c) 2))
    (:action down :parameters (?c) :effect (decrease (n ?c) 2)))`,
  'b.pddl': `(define (problem p) (:domain d) (:objects a b) (:init (= (n a) 0) (= (n b) 0))
    (:goal (= (n a) (+ (n b) 1))))`,
};

test('an example is solved, stepped through, and shared without harm to a draft', async ({
  page,
}) => {
  await page.goto('/#planner');
  await page.getByLabel('Task').selectOption('Three jugs');
  await page.getByLabel('Look for').selectOption('The best plan');
  await button(page, 'Solve').click();
  await expect(solver(page)).toContainText('Found a plan of 11 steps, cost 11. No plan is better.');
  await button(page, 'Next').click();
  await expect(region(page, 'Steps')).toContainText('(water big) 12 → 5');
  await expectAccessible(page);
  const link = await shareLink(page);
  await button(page, 'Close').click();

  await retype(page, 'Problem', '(define (problem mine) (:goal (and)))');
  await page.goto(link);
  await expect(region(page, 'Steps')).toContainText('Valid: 11 steps');
  await expect(page).toHaveURL(/#planner$/);
  await page.getByLabel('Task').selectOption(await optionNamed(page.getByLabel('Task'), 'mine'));
  await expect(editor(page, 'Problem')).toContainText('problem mine');
});

test('dropped files are told apart, and faults in them and in a typed plan are shown in place', async ({
  page,
}) => {
  await page.goto('/#planner');
  await expect(solver(page)).toBeVisible();
  await dropFiles(page, {
    'a.txt': FERRY_PROBLEM.replace('(at blue far)', '(att blue far)'),
    'b.txt': FERRY_DOMAIN,
  });
  await expect(region(page, 'Problem editor').getByRole('alert')).toContainText(
    /Unknown predicate "att".*"at".*Line 6/,
  );
  await expect(page.locator('.cm-lintRange-error')).toHaveText('att');
  await expect(button(page, 'Solve')).toBeDisabled();

  await retype(page, 'Problem', FERRY_PROBLEM);
  await retype(page, 'Plan', '(load red home)\n(sail home far)');
  await expect(region(page, 'Plan editor').getByRole('alert')).toContainText(
    'Step 2 fails: it needs (>= (fuel) (width home far)), but (fuel) is 0',
  );
  await expect(region(page, 'Steps')).toContainText('(aboard red)');
});

test('a search shows its progress, and can be cancelled', async ({ page }) => {
  await page.goto('/#planner');
  await page.getByLabel('Time limit').selectOption('600');
  await dropFiles(page, ENDLESS);
  await expect(editor(page, 'Domain')).toContainText('(:action up');
  await button(page, 'Solve').click();
  await expect(solver(page)).toContainText(/Searching….*States expanded: \d+,\d{3}/);
  await button(page, 'Cancel').click();
  await expect(solver(page)).toContainText('Cancelled.');
  await expect
    .poll(() => page.workers().filter((it) => it.url().includes('planner')).length)
    .toBe(1);
});

test("the agent's model opens in the Planner, and is solved there", async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'See its model as PDDL' }).click();
  await expect(editor(page, 'Domain')).toContainText('(domain birds)');
  await button(page, 'Solve').click();
  await expect(region(page, 'Steps')).toContainText('Valid');
});
