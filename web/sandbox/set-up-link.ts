/** A plain set-up as a fragment that people can read and write: `#world=birds&novelty=wind&seed=7`. */
import { InputError, quote, within } from '../../engine/base/errors.ts';
import { MAX_SEED } from '../../engine/base/random.ts';
import { suggest } from '../../engine/base/suggest.ts';
import { percentDecoded, wholeNumber } from '../../engine/base/text.ts';
import { MAX_GAMES } from '../../engine/runs/format.ts';
import type { Setting, Wishes } from '../worker/messages.ts';
import { FIRST_WORLD } from '../worlds/catalog.ts';

export const SET_UP_KEYS = [
  'world',
  'preset',
  'agent',
  'novelty',
  'onset',
  'seed',
  'beside',
  'version',
];
const VERSION = 1;
/** One normal game comes first, to compare with. */
const DEFAULT_ONSET = 1;

export interface SetUp {
  readonly wishes: Wishes;
  /** The agent on the second stage. */
  readonly beside?: string;
}

/** Whether a fragment is meant as one, well written or not. */
export function isSetUp(fragment: string): boolean {
  return /=|%3d/i.test(fragment);
}

/** Wrapped lines, percent-encoding, other case and trailing punctuation do no harm. */
export function parseSetUp(fragment: string): SetUp {
  const tidy = percentDecoded(fragment)
    .toLowerCase()
    .replace(/%[0-9a-f]{2}|\s|^#/g, '')
    .replaceAll('&amp;', '&');
  const end = [...tidy].findLastIndex((it) => /[a-z0-9]/.test(it)) + 1;
  const values = new Map<string, string[]>();
  return within('this link', () => {
    for (const pair of [...tidy].slice(0, end).join('').split('&').filter(Boolean)) {
      const [key = '', value = ''] = pair.split('=');
      values.set(key, [...(values.get(key) ?? []), ...value.split(',').filter(Boolean)]);
    }
    const last = (key: string): string | undefined => values.get(key)?.at(-1);
    const number = (key: string, most: number): number | undefined => {
      const text = last(key);
      if (text === undefined || (/^\d+$/.test(text) && Number(text) <= most))
        return text === undefined ? text : Number(text);
      throw new InputError(
        `${key} must be a whole number from 0 to ${wholeNumber(most)}, not ${quote(text)}`,
      );
    };
    if ((number('version', MAX_SEED) ?? VERSION) > VERSION)
      throw new InputError('it is from a later version. Update Curveball to open it.');
    const unknown = [...values.keys()].find(
      (key) => !SET_UP_KEYS.includes(key) && !key.startsWith('utm_'),
    );
    if (unknown !== undefined)
      throw new InputError(`the key ${quote(unknown)} is unknown.${suggest(unknown, SET_UP_KEYS)}`);
    const onset = number('onset', MAX_GAMES) ?? DEFAULT_ONSET;
    const novelties = values
      .get('novelty')
      ?.filter((it) => it !== 'none')
      .map((novelty) => ({ novelty, onset }));
    return {
      wishes: {
        world: last('world') ?? FIRST_WORLD,
        preset: last('preset'),
        agent: last('agent'),
        seed: number('seed', MAX_SEED),
        novelties,
      },
      beside: last('beside'),
    };
  });
}

/** Undefined where a scenario has more in it than such a link can say. */
export function writeSetUp(
  { scenario, presets, deck, agentVersion, usualWarmup }: Setting,
  beside?: string,
): string | undefined {
  const { world, preset, agent, seed, novelties, levels, warmup, announce } = scenario;
  const ids = novelties.map(
    ({ novelty }) => deck.find((it) => JSON.stringify(it.novelty) === JSON.stringify(novelty))?.id,
  );
  const [onset, otherOnset] = new Set(novelties.map((it) => it.onset));
  if (
    levels ||
    scenario.domain ||
    warmup !== usualWarmup ||
    announce ||
    agentVersion === undefined ||
    otherOnset !== undefined ||
    ids.includes(undefined)
  )
    return undefined;
  const parts = {
    world,
    preset: preset === presets[0]?.id ? undefined : preset,
    agent: agent === 'adaptive' ? undefined : agent,
    novelty: ids.join(',') || undefined,
    onset: onset === DEFAULT_ONSET ? undefined : onset,
    beside,
    seed,
  };
  return `#${Object.entries(parts)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${value}`))
    .join('&')}`;
}
