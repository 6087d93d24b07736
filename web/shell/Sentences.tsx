import type { JSX } from 'preact';

export function Sentences({ of: sentences = [] }: { of?: readonly string[] }): JSX.Element | null {
  return sentences.length === 0 ? null : (
    <ul class="sentences" aria-label="The rules in words">
      {sentences.map((it) => (
        <li key={it}>{it}</li>
      ))}
    </ul>
  );
}
