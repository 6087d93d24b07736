/** The parts of a rulebook that every world has and that the engine interprets. */
import * as v from 'valibot';
import { byName, colourSchema, described, flag, group, name, real, whole } from './fields.ts';

export const MAX_FORMULA_LENGTH = 20_000;

const formula = (meaning: string): v.GenericSchema<unknown, string> =>
  described(v.pipe(v.string(), v.maxLength(MAX_FORMULA_LENGTH)), meaning);

const eventSchema = group('A rule with one trigger: before, after, on or every.', {
  before: v.optional(name('Fires before each action with this verb, or "any".')),
  after: v.optional(name('Fires after each successful action with this verb, or "any".')),
  on: v.optional(name('Fires on this world event.')),
  every: v.optional(whole('Fires after every so many actions.', 'steps', 1, 1_000_000)),
  chance: v.optional(real('How likely the rule is to fire.', 'probability', 0, 1), 1),
  pick: v.optional(formula('Typed variables; one binding that meets "if" is drawn at random.')),
  if: v.optional(formula('A PDDL condition that must hold.')),
  do: v.optional(formula('PDDL effects.')),
  forbid: v.optional(flag('Makes the action fail. Only with "before".'), false),
});

const sensesSchema = group('What is done to observations.', {
  rename: v.optional(byName('True name to the name that is seen.', name('The name seen.')), {}),
  hide: v.optional(
    byName('Kinds of thing that cannot be seen.', flag('Whether it is hidden.')),
    {},
  ),
  ghosts: v.optional(
    byName('Things that are seen but are not there.', whole('How many.', 'things', 0, 1000)),
    {},
  ),
  rotate: v.optional(whole('How far the view is turned clockwise.', 'quarter turns', 0, 3), 0),
  recolour: v.optional(byName('The colour in which a kind of thing is seen.', colourSchema), {}),
  noise: v.optional(real('The most by which a seen coordinate is off.', 'world units', 0, 100), 0),
});

export const commonEntries = {
  events: v.optional(byName('Rules that add a precondition, effect or event.', eventSchema), {}),
  senses: v.optional(sensesSchema, {}),
};

export type EventRule = v.InferOutput<typeof eventSchema>;
export type Senses = v.InferOutput<typeof sensesSchema>;

export interface CommonRules {
  readonly events: Readonly<Record<string, EventRule>>;
  readonly senses: Senses;
}

export const CLEAR_SENSES: Senses = v.parse(sensesSchema, {});
