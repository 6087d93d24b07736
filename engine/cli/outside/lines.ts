import type { Readable } from 'node:stream';
import { InputError } from '../../base/errors.ts';

const MAX_LINE_LENGTH = 16 * 1024 * 1024;

/** The lines of a stream that are not blank. Unlike `readline`, it will not buffer without end. */
export async function* linesOf(stream: Readable): AsyncGenerator<string, void> {
  let pending = '';
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    const parts = chunk.split('\n');
    parts[0] = pending + parts[0];
    pending = parts.pop() ?? '';
    for (const line of parts) if (line.trim()) yield line;
    if (pending.length > MAX_LINE_LENGTH)
      throw new InputError(`a line is longer than ${MAX_LINE_LENGTH >> 20} MB`);
  }
  if (pending.trim()) yield pending;
}
