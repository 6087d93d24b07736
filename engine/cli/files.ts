import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '../base/decode.ts';
import { InputError, messageOf, within } from '../base/errors.ts';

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

/** The files that this command was given, by what they are and not by name, since links give a file many. */
const inputs = new Set<string>();

function identityOf(stats: BigIntStats): string | undefined {
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

function identityAt(path: string): string | undefined {
  return existsSync(path) ? identityOf(statSync(path, { bigint: true })) : undefined;
}

/** Marks a file, given by its path or its descriptor, as one that this command must not write. */
export function protectInput(file: string | number): void {
  const identity =
    typeof file === 'string' ? identityAt(file) : identityOf(fstatSync(file, { bigint: true }));
  if (identity) inputs.add(identity);
}

/** Refuses a path that could not be written later. Call it once the inputs are read, and before long work. */
export function checkOutput(path: string | undefined): void {
  if (path === undefined) return;
  onFile(path, () => {
    if (inputs.has(identityAt(path) ?? ''))
      throw new InputError(
        'this command reads that file, and would overwrite it; choose another --out',
      );
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new InputError(SYSTEM_ERRORS.EISDIR);
  });
}

/** Reads and parses an input in any common encoding. Every error starts with the path. */
export function readFile<T>(path: string, parse: (text: string) => T): T {
  protectInput(path);
  return readOutput(path, parse);
}

/** The same for a file that a command has written, and that this one may write again. */
export function readOutput<T>(path: string, parse: (text: string) => T): T {
  return onFile(path, () => parse(decodeText(readBytes(path))));
}

/** In chunks, since a pipe or a device has no size to check beforehand. */
function readBytes(path: string): Uint8Array<ArrayBuffer> {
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
  checkOutput(path);
  onFile(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming would put a file in the place of a device or a pipe.
    if (existing && !existing.isFile()) return writePieces(path, text);
    const target = existing ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    mkdirSync(dirname(target), { recursive: true });
    try {
      writePieces(draft, text, existing?.mode);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function writePieces(path: string, text: string | Iterable<string>, mode?: number): void {
  const file = openSync(path, 'w', mode);
  try {
    for (const piece of typeof text === 'string' ? [text] : text) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}
