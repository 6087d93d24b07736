/** The fragments that name a view, and where the page stands in the browser's history. */
import { signal } from '@preact/signals';

export const SANDBOX = '#sandbox';
export const LEARN = '#learn';
export const LAB = '#lab';
export const STUDIO = '#studio';
export const PLANNER = '#planner';
/** The list of all that is saved in this browser. */
export const WORK = '#work';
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
  ['work', WORK],
]);

export function wordOf(address: string): string {
  return /^#([a-z]+)/i.exec(address)?.[1]?.toLowerCase() ?? '';
}

export function viewAt(address: string): string {
  return VIEWS.get(wordOf(address)) ?? SANDBOX;
}

/** An entry of the browser's history. It outlasts a reload. */
export interface Place {
  readonly address: string;
  /** The id of the document that is open there. */
  readonly document?: string;
  /** In the Sandbox: the agent on the second stage, and whether the person is playing. */
  readonly beside?: string;
  readonly isByHand?: boolean;
}

function here(): Place {
  // Version 1 had only runs there.
  const { run, ...state } = (history.state ?? {}) as Partial<Place> & { run?: string };
  return { document: run, ...state, address: location.hash };
}

export const place = signal(here());

addEventListener('popstate', () => (place.value = here()));

/** Adds an entry to the browser's history, or else rewrites the present one. */
export function go({ address, ...state }: Place, how: 'push' | 'replace' = 'push'): void {
  history[`${how}State`](state, '', location.pathname + location.search + address);
  place.value = here();
}

/** Notes which document a view now shows, unless the person has left that view. */
export function noteDocument(address: string, document: string | undefined): void {
  const now = place.peek();
  const isNews = now.address !== address || now.document !== document;
  if (isNews && viewAt(now.address) === viewAt(address)) go({ address, document }, 'replace');
}

/** The page's own URL, as a link to it should begin. */
export function pageUrl(): string {
  return location.href.replace(/[?#].*/s, '');
}
