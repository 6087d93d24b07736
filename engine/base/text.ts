/** Drops a byte-order mark and the DOS end-of-file mark, and makes every line end a line feed. */
export function normaliseText(text: string): string {
  const body = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  return body.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

/** "a", "a and b", "a, b and c". */
export function listInWords(parts: readonly string[]): string {
  if (parts.length <= 1) return parts.join('');
  return `${parts.slice(0, -1).join(', ')} and ${parts.at(-1) ?? ''}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 game", "2 games". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A whole number with thousands separators, the same in every locale. */
export function wholeNumber(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Undoes the percent-encoding of ASCII. Unlike `decodeURIComponent`, it refuses nothing. */
export function percentDecoded(text: string): string {
  return text.replace(/%([0-7][0-9a-f])/gi, (_all, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** A name as it is said: "pogo stick". */
export function spoken(name: string): string {
  return name.replace(/[_-]+/g, ' ').trim();
}

/** "a tree", "an empty safe". */
export function oneOf(kind: string): string {
  const name = spoken(kind);
  return `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}

/** "3,600", "0.25". */
export function shortNumber(value: number): string {
  return Math.abs(value) >= 1000 ? wholeNumber(value) : String(Number(value.toPrecision(3)));
}

/** Some worlds score in the hundred thousands and others from 0 to 1. */
export function scoreText(score: number): string {
  return Math.abs(score) >= 100 || score === 0 ? wholeNumber(score) : score.toFixed(2);
}
