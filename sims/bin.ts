#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runCommandLine } from '../engine/cli/main.ts';
import { version } from '../package.json';
import { CATALOG } from './catalog.ts';

const pageFolder = fileURLToPath(new URL(/* @vite-ignore */ '../page', import.meta.url));
await runCommandLine({ catalog: CATALOG, version, pageFolder }, process.argv.slice(2));
