import {
  closeSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf, within } from '../base/errors.ts';
import { decodeText } from '../base/text.ts';

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  ENOTDIR: 'part of this path is not a folder',
  EEXIST: 'part of this path is not a folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
};

/** Runs a file operation, turning the system's errors into input errors that name the path. */
export function onFile<T>(path: string, operation: () => T): T {
  return within(path, () => {
    try {
      return operation();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === undefined) throw error;
      throw new InputError(SYSTEM_ERRORS[code] ?? messageOf(error));
    }
  });
}

/** Reads and parses a text file in any common encoding. Every error starts with the path. */
export function readFile<T>(path: string, parse: (text: string) => T): T {
  return onFile(path, () => parse(decodeText(readBytes(path))));
}

/** In chunks, since a pipe or a device has no size to check beforehand. */
function readBytes(path: string): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let size = 0, read; (read = readSync(file, buffer)) > 0;) {
      if ((size += read) > MAX_FILE_BYTES) {
        throw new InputError(`it is larger than ${MAX_FILE_BYTES >> 20} MB, the limit`);
      }
      chunks.push(Buffer.from(buffer.subarray(0, read)));
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

/** Writes beside the target and then renames, so that a failure never leaves half a file. */
export function writeFile(path: string, text: string | Iterable<string>): void {
  const draft = `${path}.${process.pid}.tmp`;
  onFile(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    try {
      const file = openSync(draft, 'w');
      try {
        for (const piece of typeof text === 'string' ? [text] : text) writeFileSync(file, piece);
      } finally {
        closeSync(file);
      }
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
