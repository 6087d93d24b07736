#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { runCommandLine } from '../engine/cli/main.ts';
import { Registry } from '../engine/world/registry.ts';
import { version } from '../package.json';
import { CATALOG } from './catalog.ts';

const registry = new Registry(CATALOG);
const entry = fileURLToPath(import.meta.url);
const pageFolder = fileURLToPath(new URL(/* @vite-ignore */ '../page', import.meta.url));

// Not awaited: lazily loaded worlds import this very module, and would wait for it for ever.
if (isMainThread)
  void runCommandLine({ registry, version, pageFolder, entry }, process.argv.slice(2));
else void import('../engine/cli/battery/threads.ts').then((it) => it.serveTrials(registry));
