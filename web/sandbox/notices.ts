import { messageOf } from '../../engine/base/errors.ts';
import { capitalise, counted } from '../../engine/base/text.ts';
import type { LevelImport } from '../../engine/world/level-files.ts';

const MOST_WARNINGS = 3;

export interface Notice {
  readonly tone: 'info' | 'problem';
  readonly text: string;
  /** Offers to replay the opened link from this game. */
  readonly watchFrom?: { readonly game: number; readonly label: string };
}

export function problem(error: unknown): Notice {
  return { tone: 'problem', text: capitalise(messageOf(error)) };
}

/** The caption for someone who arrives by a link. */
export function arrival(onset: number | undefined, wasTold: boolean): Notice {
  if (onset === undefined) {
    const watchFrom = { game: 0, label: 'Watch from the start' };
    return { tone: 'info', text: 'A shared run, replayed and verified.', watchFrom };
  }
  return {
    tone: 'info',
    text: `A shared run, replayed and verified. The rules changed in game ${onset + 1}; the agent was ${wasTold ? '' : 'not '}told.`,
    watchFrom: { game: onset, label: `Watch from game ${onset + 1}` },
  };
}

export function imported(name: string, { preset, warnings }: LevelImport): Notice {
  const assumed = warnings.map((it) => ` ${capitalise(it).replace(/(?<![.?])$/, '.')}`);
  const more =
    warnings.length > MOST_WARNINGS
      ? ` And ${counted(warnings.length - MOST_WARNINGS, 'more warning')}.`
      : '';
  return {
    tone: 'info',
    text: `Playing ${name}, with ${preset} physics.${assumed.slice(0, MOST_WARNINGS).join('')}${more}`,
  };
}
