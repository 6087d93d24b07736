/** `?embed` leaves out the page's frame, and `?controls=` chooses what is shown round the stage. */
export const CONTROLS = {
  throw: 'Throw a curveball',
  turn: 'Your turn',
  play: 'Play, step and speed',
  timeline: 'Timeline',
  scores: 'Scores',
  mind: 'Mind',
  ask: 'Ask why',
  talk: 'Orders in words',
  pickers: 'World, agent and seed',
} as const;

export type Control = keyof typeof CONTROLS;
export const ALL_CONTROLS = Object.keys(CONTROLS) as Control[];
export const EMBED_CONTROLS: readonly Control[] = ['throw', 'turn', 'play'];

const query = new URLSearchParams(location.search.toLowerCase());
const named = query
  .get('controls')
  ?.split(/[\s,]+/)
  .filter(Boolean);

export const isEmbedded = query.has('embed');
export const chosenControls: readonly Control[] = named
  ? ALL_CONTROLS.filter((it) => named.includes(it))
  : isEmbedded
    ? EMBED_CONTROLS
    : ALL_CONTROLS;
export const unknownControl = named?.find((it) => !Object.hasOwn(CONTROLS, it));

export function embedCode(link: string, controls: readonly Control[]): string {
  const source = link.replace('#', `?embed&amp;controls=${controls.join(',')}#`);
  return `<iframe src="${source}" title="Curveball" width="900" height="600"></iframe>`;
}
