/** The `events` rules that could account for a gap, made from the world's vocabulary alone. */
import { hashOf } from '../base/hash.ts';
import { capitalise, listInWords, shortNumber, spoken } from '../base/text.ts';
import type { Binding, Situation } from '../pddl/evaluate.ts';
import type { EventRule } from '../rules/common.ts';
import { ANY_VERB } from '../rules/compile.ts';
import type { Vocabulary } from '../rules/vocabulary.ts';
import type { Moment } from '../world/event-runner.ts';
import type { Test } from './contrast.ts';
import type { Amendment, Gap } from './simulator.ts';
import { inWords, phraseOf, phrasesOf, type Phrase } from './terms.ts';

type Trigger = Pick<EventRule, 'before' | 'after' | 'on' | 'every'>;

interface Consequence {
  /** Absent where the rule forbids. */
  readonly formula?: string;
  readonly text: string;
  readonly size: number;
}

export interface Draft {
  readonly trigger: Trigger;
  readonly consequence: Consequence;
  readonly tests: readonly Test[];
  readonly chance: number;
}

const SIZES = { trigger: 1, period: 0.25, change: 1, assignment: 1.3, scaling: 1.6, chance: 3 };
const LONGEST_PERIOD = 500;
const PREVENTION: Consequence = { text: 'it does not happen', size: SIZES.change };

/** Unconditional rules that would fire at this moment. */
export function draftsAt(
  vocabulary: Vocabulary,
  [moment, binding, situation]: readonly [Moment, Binding, Situation],
  gaps: readonly Gap[],
): Draft[] {
  const effects = [
    ...changesFor(vocabulary, binding, gaps),
    ...phrasesOf(vocabulary.verbs, binding, situation).map(({ formula, text }) => ({
      formula,
      text,
      size: SIZES.change,
    })),
  ];
  const consequences =
    'before' in moment
      ? [PREVENTION]
      : 'on' in moment && vocabulary.worldEvents[moment.on]?.preventable
        ? [PREVENTION, ...effects]
        : effects;
  return triggersAt(moment).flatMap((trigger) =>
    consequences.map((consequence) => ({ trigger, consequence, tests: [], chance: 1 })),
  );
}

function triggersAt(moment: Moment): Trigger[] {
  if ('before' in moment) return [moment, { before: ANY_VERB }];
  if (!('step' in moment)) return [moment];
  const longest = Math.min(moment.step, LONGEST_PERIOD);
  return Array.from({ length: longest }, (_, index) => ({ every: longest - index })).filter(
    ({ every }) => moment.step % every === 0,
  );
}

export function firesAt({ before, after, on, every }: Trigger, moment: Moment): boolean {
  if ('step' in moment) return every !== undefined && moment.step % every === 0;
  if ('on' in moment) return on === moment.on;
  return 'after' in moment
    ? after === moment.after
    : [moment.before, ANY_VERB].includes(before ?? '');
}

/** For each topic, the ways of setting its quantities right together. */
function changesFor(vocabulary: Vocabulary, binding: Binding, gaps: readonly Gap[]): Consequence[] {
  const byTopic = new Map<string, (Gap & { target: Phrase })[]>();
  for (const gap of gaps) {
    const { name = '', args = [] } = gap.quantity ?? {};
    const variables = args.flatMap(
      (it) => Object.keys(binding).find((key) => binding[key] === it) ?? [],
    );
    const term = vocabulary.quantities[name];
    if (!term?.changeable || variables.length < args.length) continue;
    const target = phraseOf({ name, args: variables }, term);
    byTopic.set(gap.topic, [...(byTopic.get(gap.topic) ?? []), { ...gap, target }]);
  }
  return [...byTopic.values()].flatMap((parts) => {
    const joined = (size: number, write: (gap: Gap) => [string, string, number]): Consequence[] => {
      const updates = parts.map((gap) => {
        const [update, words, exact] = write(gap);
        const [{ formula, text }, amount] = [gap.target, Number(exact.toFixed(2))];
        return {
          amount,
          formula: `(${update} ${formula} ${amount})`,
          text: `${text} ${words} ${shortNumber(amount)}`,
        };
      });
      if (!updates.every(({ amount }) => Number.isFinite(amount))) return [];
      const formula = updates.map((it) => it.formula).join(' ');
      const text = listInWords(updates.map((it) => it.text));
      return [{ formula: updates.length > 1 ? `(and ${formula})` : formula, text, size }];
    };
    return [
      ...joined(SIZES.change, ({ seen, foretold }) =>
        seen > foretold
          ? ['increase', 'goes up by', seen - foretold]
          : ['decrease', 'goes down by', foretold - seen],
      ),
      ...joined(SIZES.assignment, ({ seen }) => ['assign', 'becomes', seen]),
      ...joined(SIZES.scaling, ({ seen, foretold }) => [
        'scale-up',
        'is multiplied by',
        seen / foretold,
      ]),
    ];
  });
}

/** A long period assumes much, since any one event fits some period. */
export function sizeOf({ trigger: { every = 1 }, consequence, tests, chance }: Draft): number {
  const plain = SIZES.trigger + SIZES.period * Math.sqrt(every - 1) + consequence.size;
  return tests.reduce((all, { size }) => all + size, plain + (chance < 1 ? SIZES.chance : 0));
}

export function amendmentOf(vocabulary: Vocabulary, draft: Draft): Amendment {
  const { trigger, consequence, tests, chance } = draft;
  const formulas = tests.map(({ formula }) => formula).join(' ');
  const rule = {
    ...trigger,
    ...(tests.length > 0 && { if: tests.length > 1 ? `(and ${formulas})` : formulas }),
    ...(consequence.formula && { do: consequence.formula }),
    forbid: !consequence.formula,
    chance,
  };
  const key = `inferred-${hashOf(rule).slice(0, 6)}`;
  const provisos = tests.map(({ text, isNegated }) => ` ${isNegated ? 'unless' : 'if'} ${text}`);
  const often = chance < 1 ? ` about ${Math.round(100 * chance)}% of the time` : '';
  const claim = `${whenOf(vocabulary, trigger)}, ${consequence.text}${provisos.join(' and')}${often}.`;
  return { key, patch: { events: { [key]: rule } }, claim: capitalise(claim) };
}

function whenOf({ worldEvents }: Vocabulary, { before, after, on, every }: Trigger): string {
  if (on) return `when ${inWords(worldEvents[on]?.meaning ?? on)}`;
  if (after) return `after the action “${spoken(after)}”`;
  if (before)
    return `when I try ${before === ANY_VERB ? 'any action' : `the action “${spoken(before)}”`}`;
  return every === 1 ? 'at every step' : `every ${every} steps`;
}
