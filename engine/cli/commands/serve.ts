import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Command } from 'commander';
import sirv from 'sirv';
import { InputError, messageOf } from '../../base/errors.ts';
import { DEFAULT_PAGE } from '../../runs/link.ts';
import type { CliHost } from '../host.ts';
import { addCommand, wholeNumberOption } from '../options.ts';
import { answer, type JsonOption } from '../output.ts';

const { hostname: HOST, port: DEFAULT_PORT } = new URL(DEFAULT_PAGE);

export function addServe(program: Command, { pageFolder }: CliHost): void {
  addCommand(program, 'serve', `serve the page on ${HOST}`, ['serve', 'serve --port 8000'])
    .option(
      '--port <N>',
      `the port; by default ${DEFAULT_PORT}, or any free one`,
      wholeNumberOption(0, 65535),
    )
    .action(async (options: JsonOption & { port?: number }) => {
      if (!existsSync(join(pageFolder, 'index.html'))) {
        throw new InputError(`${pageFolder}: the page has not been built; run "npm run build"`);
      }
      // In this mode files are looked up on each request, so a rebuild needs no restart.
      const server = createServer(sirv(pageFolder, { dev: true, etag: true }));
      await listen(server, options.port ?? Number(DEFAULT_PORT)).catch((error: unknown) => {
        if (options.port === undefined) return listen(server, 0);
        throw new InputError(`cannot listen on port ${options.port}: ${messageOf(error)}`);
      });
      const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
      answer(options, { url }, () => [`Curveball is at ${url}`]);
    });
}

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => server.once('error', reject).listen(port, HOST, resolve));
}
