import { sentenceOf } from '../../engine/base/errors.ts';
import { capitalise, counted } from '../../engine/base/text.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import type { LevelImport } from '../../engine/world/level-files.ts';
import {
  isVeiled,
  beside,
  chaptersOf,
  gameName,
  PERSON,
  START,
  type History,
} from '../history/history.ts';
import { markersOf } from '../history/markers.ts';
import { plainly } from '../shell/deployment.ts';

const MOST_WARNINGS = 3;

export interface Notice {
  readonly tone: 'info' | 'problem';
  readonly text: string;
  /** For someone who arrives by a link: where to watch it from, and where its rules changed. */
  readonly watchFrom?: Moment;
  readonly onset?: Moment;
}

export const RESUMED: Notice = { tone: 'info', text: 'Your saved run, where you left it.' };
export const RESTARTED: Notice = {
  tone: 'info',
  text: 'The simulation stopped, and was restarted. Nothing was lost.',
};

export function problem(error: unknown): Notice {
  return { tone: 'problem', text: sentenceOf(plainly(error)) };
}

/** The caption for someone who arrives by a link. */
export function arrival(history: History): Notice {
  const text = 'A shared run, replayed and verified.';
  if (isVeiled(history))
    return {
      tone: 'info',
      text: 'A shared run with a card face down. Can you tell what changed?',
      watchFrom: START,
    };
  const card = markersOf(history).find(({ kind }) => kind === 'injection');
  const first = chaptersOf(history).findIndex(({ novel }) => novel);
  if (!card || first < 0) return { tone: 'info', text, watchFrom: START };
  const onset = { game: first, step: card.game === first ? card.step : 0 };
  const { announce, agent } = history.setting.scenario;
  const told = `the ${agent === PERSON ? 'player' : 'agent'} was ${announce ? '' : 'not '}told`;
  return {
    tone: 'info',
    text: `The rules changed in ${gameName(history, first).toLowerCase()}; ${told}.`,
    watchFrom: beside(history, beside(history, onset, -1), -1),
    onset,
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
    text: `Playing ${name}, under the ${preset} rules.${assumed.slice(0, MOST_WARNINGS).join('')}${more}`,
  };
}
