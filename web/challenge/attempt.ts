/** One person's try at a blind trial, as a document and as a file. */
import * as v from 'valibot';
import { InputError } from '../../engine/base/errors.ts';
import { parseRecording, recordingSchema } from '../../engine/runs/recording.ts';
import { MOST_TRIAL_GAMES, TRIAL, trialEntries, trialIdOf } from '../class/papers.ts';
import type { Contents, StoredDocument } from '../documents/document.ts';
import { Format, type ContentOf } from '../documents/format.ts';

export const ATTEMPT = new Format('attempt', {
  trial: v.strictObject(trialEntries),
  recording: recordingSchema,
});

export type Attempt = ContentOf<typeof ATTEMPT>;

export function attemptContents({ trial, recording }: Attempt): Contents {
  const state = { link: TRIAL.link(trial, '') };
  return { kind: 'trial', title: trial.title, text: JSON.stringify(recording), state };
}

export function attemptOf({ id, title, text, state }: StoredDocument): Attempt {
  const recording = parseRecording(text);
  if (typeof state?.link === 'string') return { trial: TRIAL.parse(state.link), recording };
  // Version 1 did not store the number of games, but its id was a hash of the whole trial.
  const trial = Array.from({ length: MOST_TRIAL_GAMES }, (_it, index) =>
    TRIAL.parse(TRIAL.write({ title, games: index + 1, scenario: recording.scenario })),
  ).find((it) => id.endsWith(trialIdOf(it)));
  if (!trial) throw new InputError('this trial goes on where you left it when you open its link.');
  return { trial, recording };
}
