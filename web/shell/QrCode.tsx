import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** Beyond this a code is too fine to be read off a screen. */
const MOST_CHARACTERS = 1800;

export function QrCode({ text }: { text: string }): JSX.Element {
  const code = useMemo(
    () => (text.length <= MOST_CHARACTERS ? encode(text, { border: 4 }) : undefined),
    [text],
  );
  if (!code) return <p class="muted">This link is too long for a QR code.</p>;
  const modules = code.data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label="QR code of the link"
      shape-rendering="crispEdges"
    >
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={modules.join('')} />
    </svg>
  );
}
