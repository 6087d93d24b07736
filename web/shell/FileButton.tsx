import type { ComponentChildren, JSX } from 'preact';

interface FileButtonProps {
  accept?: string;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
  children: ComponentChildren;
}

export function FileButton({ onFiles, children, ...input }: FileButtonProps): JSX.Element {
  return (
    <label class="button">
      {children}
      <input
        {...input}
        class="visually-hidden"
        type="file"
        onChange={({ currentTarget }) => {
          const [first, ...others] = currentTarget.files ?? [];
          if (first) onFiles([first, ...others]);
          // Or the same file could not be picked twice.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
