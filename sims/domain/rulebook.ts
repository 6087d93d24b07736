import * as v from 'valibot';
import { commonEntries } from '../../engine/rules/common.ts';
import { group, real, whole } from '../../engine/rules/fields.ts';
import { modelEntries } from '../../engine/tsal/model.ts';

export const domainSchema = group('The rules of a planning domain.', {
  ...modelEntries,
  layout: group('How games differ from the problem.', {
    shuffle: whole('Steps taken at random before a game starts.', 'steps', 0, 1000),
  }),
  scoring: group('What a win scores. A loss scores nothing.', {
    par: real('The metric at which a win scores 500. At 0 it scores 1,000.', 'metric', 0.001, 1e12),
  }),
  limits: group('When a game ends as a loss.', {
    steps: whole('After this many actions.', 'steps', 1, 100_000),
  }),
  ...commonEntries,
});

export type DomainRules = v.InferOutput<typeof domainSchema>;
