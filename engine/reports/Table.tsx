import type { ComponentChildren, JSX } from 'preact';

interface TableProps {
  name: string;
  headings: readonly ComponentChildren[];
  look?: 'table' | 'figures';
  children?: ComponentChildren;
}

/** It can be scrolled by keyboard where it is wider than the screen. */
export function Table({ name, headings, look = 'table', children }: TableProps): JSX.Element {
  return (
    <div class={look} tabIndex={0} role="group" aria-label={name}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, column) =>
              heading === null ? (
                <td key={column} />
              ) : (
                <th key={column} scope="col">
                  {heading}
                </th>
              ),
            )}
          </tr>
        </thead>
        {children}
      </table>
    </div>
  );
}
