import { expect, test } from 'vitest';
import { REMEDIES } from '../../learning/supervisor.ts';
import { RESPONSES as MENDINGS } from '../../pug/mender.ts';
import { bounds } from '../hypotheses/bounds.ts';
import { guard } from '../hypotheses/guard.ts';
import { KINDS } from '../hypotheses/kinds.ts';
import { assess } from './assess.ts';
import { DIAGNOSES, FAILURES, PRESCRIPTIONS, RESPONSES } from './ontologies.ts';

test('every failure has a diagnosis and a response, and every kind of hypothesis is prescribed', () => {
  const failures = new Set(Object.keys(FAILURES));
  expect(new Set(DIAGNOSES.map(([, failure]) => failure))).toEqual(failures);
  expect(new Set(PRESCRIPTIONS.map(([failure]) => failure))).toEqual(failures);
  expect(new Set(PRESCRIPTIONS.map(([, response]) => response))).toEqual(
    new Set(Object.keys(RESPONSES)),
  );
  const kinds = [...KINDS, bounds, guard].map(({ id }) => id);
  const hosted = [...kinds, ...MENDINGS, ...Object.keys(REMEDIES)];
  const ofDialog = ['guess-word', 'other-referent', 'ask', 'explain', 'take-hint'];
  expect(new Set([...hosted, ...ofDialog])).toEqual(new Set(Object.keys(RESPONSES)));
});

test('links combine as a noisy OR, and an indication raises its ancestors', () => {
  // "refusal" is an "action-failed": 1 - 0.995 x 0.8.
  const { failures, responses } = assess(['refusal']);
  expect(failures.get('odd-object')).toBeCloseTo(0.204);
  expect(responses.get('bad-args')).toBeCloseTo(0.9 * 0.204);
});

test('something new in sight makes a hidden condition likelier than bad luck', () => {
  const likeliest = (noted) => [...assess(noted).failures].sort(([, a], [, b]) => b - a)[0][0];
  expect(likeliest(['refusal'])).toBe('chance');
  expect(likeliest(['refusal', 'unknown-thing'])).toBe('hidden-condition');
  expect(assess([]).responses.size).toBe(0);
});
