import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { button, expectAccessible, openTrial, progress, region, test } from './testing/fixtures.ts';

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
const canvas = (page) => region(page, 'Stage').locator('canvas');
const isFlat = (page) => canvas(page).evaluate((it) => it.getContext('2d') !== null);

test('the first world moves after at most 400 kB', async ({ page, context, request }) => {
  const urls = new Set();
  context.on('request', (it) => urls.add(it.url().replace(/#.*/, '')));
  await page.goto('/');
  await expect(region(page, 'Plan')).toContainText('Destroy the');
  await expect(canvas(page)).toBeVisible();
  const sizes = await Promise.all(
    [...urls].map(async (url) => gzipSync(await (await request.get(url)).body()).length),
  );
  expect([...urls].join()).toContain('sandbox.worker');
  expect(sizes.reduce((sum, it) => sum + it)).toBeLessThan(400_000);
  await expect(region(page, 'Stage').getByRole('img')).toHaveAccessibleName(
    /A slingshot with \d birds?/,
  );
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('under a sub-path and a strict policy it can be installed, and works offline after one visit', async ({
    page,
  }) => {
    const files = sirv('dist/page', { dev: true });
    const server = createServer((request, response) => {
      if (!request.url.startsWith('/school/app/')) return response.writeHead(404).end();
      request.url = request.url.replace('/school/app', '');
      files(request, response.setHeader('Content-Security-Policy', POLICY));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const home = `http://127.0.0.1:${server.address().port}/school/app/`;
    await page.goto(`${home}#learn`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { errors, data } = await (
      await page.context().newCDPSession(page)
    ).send('Page.getAppManifest');
    expect([errors, JSON.parse(data)]).toMatchObject([
      [],
      { name: 'Curveball', display: 'standalone', start_url: './', icons: [{ sizes: 'any' }] },
    ]);
    server.close().closeAllConnections();

    await page.goto(`${home}?controls=play#world=craft`);
    await expect(progress(page)).toContainText(/step [1-9]/);
    await page.getByRole('link', { name: 'Planner' }).click();
    await expect(button(page, 'Solve')).toBeVisible();
  });
});

test('a worker that dies is replaced, and the agent goes on with all that it knew', async ({
  page,
}) => {
  await openTrial(page);
  await expect(region(page, 'Scores').getByRole('img')).toHaveAccessibleName(/Game 3.*baseline/);
  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await expect(page.getByRole('status')).toContainText('was restarted');
  await page.getByLabel('Speed').selectOption('16');
  await button(page, /^Play$/).click();
  await expect(region(page, 'Scores').getByRole('img')).toHaveAccessibleName(
    /Game 4, changed rules: 1\d\d,\d{3}/,
  );
  await expect(region(page, 'Beliefs').getByText('Wherever a fence')).toHaveCount(1);
});

test('software WebGL is passed over, and a lost context is replaced by the canvas renderer', async ({
  page,
}) => {
  await openTrial(page);
  expect(await isFlat(page)).toBe(true);
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    const { getParameter } = WebGL2RenderingContext.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return getContext.call(this, type, { ...options, failIfMajorPerformanceCaveat: false });
    };
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      const value = getParameter.call(this, name);
      return /swiftshader/i.test(value) ? 'A real card' : value;
    };
  });
  await page.reload();
  expect(await isFlat(page)).toBe(false);
  await canvas(page).evaluate((it) =>
    it.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await expect.poll(() => isFlat(page)).toBe(true);
  await button(page, 'Step').click();
  await expect(progress(page)).toHaveText('Game 4 · step 0');
});

test('with no WebGL at all, the first minute is played by keyboard', async ({ page }) => {
  const tabTo = async (name) => {
    while (!(await button(page, name).evaluate((it) => it === document.activeElement)))
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  };
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === '2d' ? getContext.call(this, type, options) : null;
    };
  });
  await page.goto('/#world=craft');
  await expect(canvas(page)).toBeVisible();
  await tabTo('Throw a curveball');
  await tabTo('Surprise me');
  await expect(page.getByRole('list', { name: 'Novelties' })).toContainText('A face-down card');
  await tabTo('Your turn');
  await expect(region(page, 'Your controls')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('upright or on its side, the stage stays in view while the agent is asked', async ({
    page,
  }) => {
    await openTrial(page);
    for (const [width, height, question] of [
      [360, 740, 'Why this?'],
      [740, 360, 'Your beliefs?'],
    ]) {
      await page.setViewportSize({ width, height });
      await button(page, question).tap();
      await page.getByRole('group', { name: 'Answer' }).scrollIntoViewIfNeeded();
      await expect(canvas(page)).toBeInViewport({ ratio: 0.95 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    await expectAccessible(page);
    await button(page, 'Throw a curveball').tap();
    await expect(button(page, 'Surprise me')).toBeInViewport();
    expect(await page.getByRole('dialog').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(
      0,
    );
  });
});
