/** The fragments that name a view, and where the page stands in the browser's history. */
import { signal } from '@preact/signals';

export const SANDBOX = '#sandbox';
export const LEARN = '#learn';
export const LAB = '#lab';
export const STUDIO = '#studio';
export const PLANNER = '#planner';
/** A blind trial for a person. */
export const CHALLENGE = '#challenge';
/** The Lab's page for a class. */
export const GROUP = '#lab/group';
/** The Planner, opened on what the Sandbox's agent is planning with. */
export const AGENT_MODEL = '#planner-agent';

/** By the first word of a fragment. Any other belongs to the Sandbox. */
const VIEWS: ReadonlyMap<string, string> = new Map([
  ['learn', LEARN],
  ['lesson', LEARN],
  ['challenge', CHALLENGE],
  ['trial', CHALLENGE],
  ['lab', LAB],
  ['answers', LAB],
  ['studio', STUDIO],
  ['planner', PLANNER],
  ['task', PLANNER],
]);

export function wordOf(address: string): string {
  return /^#([a-z]+)/i.exec(address)?.[1]?.toLowerCase() ?? '';
}

export function viewAt(address: string): string {
  return VIEWS.get(wordOf(address)) ?? SANDBOX;
}

/** An entry of the browser's history. `run` is the id of the Sandbox's run there. */
export interface Place {
  readonly address: string;
  readonly run?: string;
}

const here = (): Place => ({ address: location.hash, run: (history.state as Place | null)?.run });

export const place = signal(here());

addEventListener('popstate', () => (place.value = here()));

/** Adds an entry to the browser's history, or else rewrites the present one. */
export function go({ address, run }: Place, how: 'push' | 'replace' = 'push'): void {
  history[`${how}State`]({ run }, '', location.pathname + location.search + address);
  place.value = here();
}

/** The page's own URL, as a link to it should begin. */
export function pageUrl(): string {
  return location.href.replace(/[?#].*/s, '');
}
