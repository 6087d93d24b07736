export const EXIT = { done: 0, no: 1, badInput: 2, internalError: 70, interrupted: 130 } as const;

export interface JsonOption {
  readonly json?: boolean;
}

/** Prints a command's answer: one JSON value, or else the lines for people. */
export function answer({ json }: JsonOption, value: unknown, lines: () => string[]): void {
  process.stdout.write(
    `${json ? JSON.stringify(value, null, 2) : lines().map(printable).join('\n')}\n`,
  );
}

export function warn(message: string): void {
  process.stderr.write(`curveball: ${printable(message)}\n`);
}

/** Titles and explanations come from files, and must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

/** Aligns cells in columns: to the right where every cell below the heading is a figure. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const columns = (rows[0] ?? []).map((_heading, column) => {
    const cells = rows.map((row) => row[column] ?? '');
    const isNumeric = cells
      .slice(1)
      .every((cell) => /^[\d<-]/.test(cell) && !/\p{L}{3}/u.test(cell));
    return { width: cells.reduce((most, { length }) => Math.max(most, length), 0), isNumeric };
  });
  return rows.map((row) =>
    columns
      .map(({ width, isNumeric }, column) =>
        (row[column] ?? '')[isNumeric ? 'padStart' : 'padEnd'](width),
      )
      .join('  ')
      .trimEnd(),
  );
}
