/** A text in a URL: `#KEY=VERSION.LENGTH.CHECK.DATA`. docs/formats.md has the details. */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { InputError } from './errors.ts';
import { hashOf } from './hash.ts';
import { requireVersion } from './schema.ts';
import { percentDecoded, wholeNumber } from './text.ts';

export interface LinkFormat {
  /** A word that says what the link holds. */
  readonly key: string;
  readonly version: number;
}

export const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;
/** Deflate expands about 1,000 times at most, so one chunk overshoots the limit by 4 MB at most. */
const CHUNK_BYTES = 4096;

export function packLink({ key, version }: LinkFormat, text: string, page: string): string {
  const data = toBase64Url(deflateSync(strToU8(text), { level: 9 }));
  return `${page.replace(/#.*/s, '')}#${key}=${version}.${data.length}.${checkOf(data)}.${data}`;
}

/** Reads a URL or its fragment. Wrapped lines, percent-encoding and trailing text do no harm. */
export function unpackLink({ key, version }: LinkFormat, link: string): string {
  const tidy = percentDecoded(link).replace(/\s+/g, '');
  const fragment = new RegExp(`(?:^|#)${key}=(.*)`).exec(tidy)?.[1];
  if (fragment === undefined)
    throw new InputError(`this link holds no ${key}: it has no "#${key}=" part`);
  requireVersion({ version: Number(/^\d+(?=\.)/.exec(fragment)?.[0]) }, version, 'link');

  const [, length, check, rest] = /^\d+\.(\d+)\.(\w{8})\.(.*)/.exec(fragment) ?? [];
  if (rest === undefined) throw fragment.length < 20 ? cutOff('at its start') : damaged();
  const data = rest.slice(0, Number(length));
  if (data.length < Number(length)) {
    throw cutOff(`after ${wholeNumber(data.length)} of ${wholeNumber(Number(length))} characters`);
  }
  if (checkOf(data) !== check) throw damaged();
  return unpack(data);
}

function cutOff(where: string): InputError {
  return new InputError(`this link is cut off ${where}. Copy the whole link again.`);
}

function damaged(): InputError {
  return new InputError('this link is damaged: some characters were changed. Copy it again.');
}

function checkOf(data: string): string {
  return hashOf(data).slice(0, 8);
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(data: string): string {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    if ((size += chunk.length) > MAX_UNPACKED_BYTES) {
      throw new InputError(
        `this link unpacks to more than ${MAX_UNPACKED_BYTES >> 20} MB, the limit`,
      );
    }
    chunks.push(chunk);
  });
  try {
    const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      inflate.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
  const decoder = new TextDecoder();
  return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('') + decoder.decode();
}
