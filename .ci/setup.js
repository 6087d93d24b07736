// Brings a checkout up to date: installs the dependencies if the lock file has changed, and builds.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Curveball needs Node 20.19 or later; this is ${process.versions.node}.`);
  process.exit(1);
}

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;
const isInstalled =
  changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json') - 2000;

// `npm ci` builds too, through the `prepare` script.
const command = isInstalled ? 'npm run --silent build' : 'npm ci --include=dev --loglevel=error';
console.log(isInstalled ? 'Building...' : 'Installing and building...');
process.exit(spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1);
