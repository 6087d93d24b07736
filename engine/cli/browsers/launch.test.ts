import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it } from 'vitest';
import { inBrowser } from './launch.ts';

/** As Chromium does, it writes to descriptor 4, and leaves when descriptor 3 is closed. */
const BROWSER = `
  require('fs').writeSync(4, 'ready');
  new (require('net').Socket)({ fd: 3 }).resume();`;
const WRAPPER = `
  const stdio = ['ignore', 'ignore', 'ignore', 3, 4];
  require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(BROWSER)}], { stdio });`;

it('lets go of a browser that was started by a wrapper, which is all that a kill ends', async () => {
  const wrapped = { programs: [process.execPath], args: () => ['-e', WRAPPER] };
  const browser = await inBrowser(wrapped, createServer(), '', async (browser) => {
    await once(browser.stdio[4], 'data');
    return browser;
  });
  expect(browser.stdio.slice(3).map((pipe) => pipe.destroyed)).toEqual([true, true]);
});
