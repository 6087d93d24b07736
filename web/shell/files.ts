import { InputError, quote } from '../../engine/base/errors.ts';

const MAX_MEGABYTES = 64;
/** Long enough for any browser to have started the download. */
const KEEP_URL_MS = 60_000;

export function checkSize(file: File, megabytes: number): void {
  if (file.size > megabytes << 20)
    throw new InputError(`the file ${quote(file.name)} is larger than ${megabytes} MB, the limit`);
}

export async function textOf(file: File, megabytes = MAX_MEGABYTES): Promise<string> {
  checkSize(file, megabytes);
  const { decodeText } = await import('../../engine/base/decode.ts');
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function download(name: string, type: string, contents: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** Lets files be dropped anywhere on the page. Returns what stops that. */
export function acceptDrops(onDrop: (files: [File, ...File[]]) => void): () => void {
  const listening = new AbortController();
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [first, ...others] = event.dataTransfer.files;
    if (event.type === 'drop' && first) onDrop([first, ...others]);
  };
  for (const type of ['dragover', 'drop'] as const)
    addEventListener(type, onDrag, { signal: listening.signal });
  return () => listening.abort();
}
