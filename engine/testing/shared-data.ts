import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Public test files are not part of the project. */
const folder = resolve(process.env.CURVEBALL_DATA ?? '../shared/data');

export const sharedPath = (...parts) => join(folder, ...parts);

export function needSharedData(context) {
  context.skip(!existsSync(folder), `no public test files at ${folder}; set CURVEBALL_DATA`);
}
