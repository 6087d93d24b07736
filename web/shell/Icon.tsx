import type { JSX } from 'preact';

const PATHS = {
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  step: 'M5 5v14l10-7.5zM19 5v14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4 13l5 5L20 7',
  link: 'M10 14l4-4M8 11l-3 3a3.5 3.5 0 005 5l3-3M16 13l3-3a3.5 3.5 0 00-5-5l-3 3',
  ball: 'M3 21c1-7 4-11 8-12M21 8a4.5 4.5 0 11-9 0 4.5 4.5 0 019 0z',
  hand: 'M8 13V5a1.5 1.5 0 013 0v6l6 1a2 2 0 012 2l-1 7H9l-5-6 1.5-1.5z',
  dice: 'M5 4h14a1 1 0 011 1v14a1 1 0 01-1 1H5a1 1 0 01-1-1V5a1 1 0 011-1zM8.5 8.5h.01M15.5 15.5h.01M12 12h.01',
  zoom: 'M17 10.5a6.5 6.5 0 11-13 0 6.5 6.5 0 0113 0zM15.5 15.5L21 21M8 10.5h5M10.5 8v5',
  arrow: 'M12 19V5M6 11l6-6 6 6',
  sound: 'M4 9h4l5-4v14l-5-4H4zM17 9a4 4 0 010 6',
  silence: 'M4 9h4l5-4v14l-5-4H4zM17 9.5l4 5M21 9.5l-4 5',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  alert: 'M12 5v9M12 19h.01',
  flask: 'M9 3h6M10 3v6l-5 10a1.4 1.4 0 001 2h12a1.4 1.4 0 001-2L14 9V3',
  clock: 'M21 12a9 9 0 11-18 0 9 9 0 0118 0zM12 7v5l3 2',
  flag: 'M6 21V4M6 5h12l-3 4 3 4H6',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6l6.3-.6z',
  branch: 'M7 3v18M7 15c0-5 10-3 10-10M14 7l3-3 3 3',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  speech: 'M4 5h16v11h-9l-4 4v-4H4z',
  folder: 'M3 6h6l2 3h10v10H3z',
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: the control that holds it carries the label. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
