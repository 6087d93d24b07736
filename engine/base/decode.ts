// Node 20's own decoder reads Windows-1252 as Latin-1, and so loses dashes and curly quotes.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Encoding from 'encoding-japanese';

const LABELS: Readonly<Record<string, string>> = {
  UTF16BE: 'utf-16be',
  UTF16LE: 'utf-16le',
  UTF8: 'utf-8',
  false: 'windows-1252',
};

/** Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array<ArrayBuffer>): string {
  return legacyHookDecode(
    bytes,
    LABELS[String(Encoding.detect(bytes, ['UTF16BE', 'UTF16LE', 'UTF8']))],
  );
}
