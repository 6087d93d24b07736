/** The parts of a rulebook that every world has and that the engine interprets. */
import * as v from 'valibot';
import {
  byLabel,
  byName,
  colourSchema,
  described,
  flag,
  formulaSchema,
  group,
  labelSchema,
  name,
  real,
  whole,
  type Field,
} from './fields.ts';
import type { Path } from './patch.ts';

const formula = (meaning: string): Field<string> => described(formulaSchema, meaning);
const word = (meaning: string): Field<string> => described(labelSchema, meaning);

const eventSchema = group('A rule with one trigger: before, after, on or every.', {
  before: v.optional(word('Fires before each action with this verb, or "any".')),
  after: v.optional(word('Fires after each successful action with this verb, or "any".')),
  on: v.optional(word('Fires on this world event.')),
  every: v.optional(whole('Fires after every so many actions.', 'steps', 1, 1_000_000)),
  chance: v.optional(real('How likely the rule is to fire.', 'probability', 0, 1), 1),
  pick: v.optional(formula('Typed variables; one binding that meets "if" is drawn at random.')),
  if: v.optional(formula('A PDDL condition that must hold.')),
  do: v.optional(formula('PDDL effects.')),
  else: v.optional(formula('PDDL effects for when the trigger comes but the rule does not fire.')),
  delay: v.optional(whole('How much later the effects happen.', 'steps', 0, 1_000_000)),
  now: v.optional(formula('With a delay: PDDL effects that do not wait, such as a warning.')),
  forbid: v.optional(flag('Makes the action fail, or stops a preventable world event.'), false),
});

const amount = (meaning: string): Field<number> => real(meaning, 'number', -1e12, 1e12);

const counterSchema = group('A number that rules read and change. It starts anew in each game.', {
  start: v.optional(amount('Its first value.'), 0),
  shown: v.optional(flag('Whether the player sees it.'), false),
  perStep: v.optional(amount('What is added to it after each action.'), 0),
  min: v.optional(amount('It never falls below this.')),
  max: v.optional(amount('It never rises above this.')),
});

const goalSchema = group('A condition of winning; give "also" or "instead".', {
  also: v.optional(formula('A condition that a win needs too.')),
  instead: v.optional(formula("A condition that wins at once, in place of the world's own goal.")),
});

const senseEntries = {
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
};

const sensesSchema = group('What is done to observations.', {
  ...senseEntries,
  when: v.optional(
    byLabel(
      'Senses that hold only under a condition.',
      group('A condition, and what is done while it holds.', {
        if: formula('A PDDL condition.'),
        ...senseEntries,
      }),
    ),
  ),
});

export const commonEntries = {
  events: v.optional(byLabel('Rules that add a precondition, effect or event.', eventSchema), {}),
  senses: v.optional(sensesSchema, {}),
  state: v.optional(byName('Counters and timers.', counterSchema)),
  goals: v.optional(byLabel('Changed and extra goals.', goalSchema)),
};

/** Whether a place in a rulebook lies in a part that every world has. */
export function isCommon([top = '']: Path): boolean {
  return Object.hasOwn(commonEntries, top);
}

export type EventRule = v.InferOutput<typeof eventSchema>;
export type Counter = v.InferOutput<typeof counterSchema>;
export type Senses = v.InferOutput<typeof sensesSchema>;

export interface CommonRules {
  readonly events: Readonly<Record<string, EventRule>>;
  readonly senses: Senses;
  readonly state?: Readonly<Record<string, Counter>>;
  readonly goals?: Readonly<Record<string, v.InferOutput<typeof goalSchema>>>;
}

export type SenseName = keyof typeof senseEntries;
export const SENSE_NAMES = Object.keys(senseEntries) as SenseName[];

export const CLEAR_SENSES: Senses = v.parse(sensesSchema, {});
