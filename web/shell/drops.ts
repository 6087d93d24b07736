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
