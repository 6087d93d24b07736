import type { JSX } from 'preact';

export function CardBack(): JSX.Element {
  return (
    <span class="card-art">
      <svg viewBox="0 0 160 100" aria-hidden="true">
        <rect width="160" height="100" fill="#bb1d57" />
        <g fill="none" stroke="#fff" stroke-linecap="round">
          <rect
            x="7"
            y="7"
            width="146"
            height="86"
            rx="6"
            stroke-dasharray="1 6"
            stroke-width="2"
          />
          <path d="M66 38a14 14 0 1121 12q-7 4-7 11M80 75v.1" stroke-width="8" />
        </g>
      </svg>
    </span>
  );
}
