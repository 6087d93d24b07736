/** The conditions that might be what a failing operator lacks. */
import { canonicalJson, own } from '../../base/json.ts';
import { and, atLeast, atMost, atom } from '../../pddl/build.ts';
import { callOf, keyOf, type Condition } from '../../pddl/syntax.ts';
import type { Operator } from '../bridge.ts';
import type { Try } from '../experience.ts';
import { effectsOf } from '../model/effects.ts';
import { fluentOf, minimumsIn, partsOf, variablesOf } from '../model/operators.ts';
import type { Setback, Situation } from './situation.ts';

export interface Candidate {
  readonly key: string;
  readonly condition: Condition;
  /** "with the stick in hand" */
  readonly text: string;
  readonly prior: number;
  /** The part that is in question, where the rest only keeps what the last try had. */
  readonly kernel?: Condition;
  /** Conditions that it takes the place of, since they cannot hold with it. */
  readonly replaces?: readonly Condition[];
  /** The condition is that another operator came first, on the same object if `arity` is 1. */
  readonly after?: {
    readonly operator: string;
    readonly predicate: string;
    readonly arity: number;
  };
  readonly introduces?: readonly Operator[];
}

/** Each time that more of a thing has not helped, it is this much less likely to be what is lacking. */
const DWINDLING = 0.6;

export function candidatesFor(setback: Setback, situation: Situation): Candidate[] {
  const { hindrance = 'refusal' } = setback.last;
  if (hindrance === 'fatal' || hindrance === 'absence') return [];
  const scaled = (factor: number, candidates: Candidate[]): Candidate[] =>
    candidates.map((it) => ({ ...it, prior: it.prior * factor }));
  const isCurious = situation.has('opportunity');
  const tools = scaled(
    { refusal: 1, impossible: 0.1, lack: 0.02 }[hindrance],
    toolsFor(setback, situation),
  );
  if (hindrance === 'impossible') return isCurious ? [] : tools;
  const supplies = scaled(hindrance === 'lack' ? 1 : 0.05, suppliesFor(setback, situation));
  return [
    ...tools,
    ...supplies,
    ...separatorsFor(setback, situation),
    ...(hindrance === 'refusal'
      ? [
          ...precursorsFor(setback, situation),
          ...surfeitsFor(setback, situation),
          ...absencesFor(setback, situation),
        ]
      : []),
  ];
}

function amountIn({ stocks }: Try, key: string): number {
  return own(stocks, key) ?? 0;
}

function toolsFor({ operator, failures }: Setback, { scene }: Situation): Candidate[] {
  const tools = scene.tools();
  const inUse = new Set(tools.map(({ condition }) => canonicalJson(condition)));
  const replaces = partsOf(operator.precondition).filter((it) => inUse.has(canonicalJson(it)));
  return tools
    .filter(({ kind }) => !failures.some(({ tool }) => tool === kind))
    .map(({ kind, condition, text, plausibility }) => ({
      key: `tool ${kind}`,
      condition,
      text,
      prior: plausibility,
      replaces,
    }));
}

/**
 * One more of something. Having more never hinders, so the first choice keeps all that the last
 * try had, which finds lacks of several things at once; the second gives that up for more of one.
 */
function suppliesFor({ operator, last, failures }: Setback, situation: Situation): Candidate[] {
  const { given, words } = situation;
  const own = effectsOf(operator, given.watched);
  const asked = minimumsIn(operator.precondition);
  const isNew = new Set(situation.sights('new').flatMap(({ stock: it }) => (it ? keyOf(it) : [])));
  const goal = minimumsIn(given.now.task.problem.goal);
  const keys = [...given.now.state.values.keys()].filter(
    (key) => given.watched.has(callOf(key).name) && !(Number(own[key]) > 0) && !goal.has(key),
  );
  const kept =
    last.game === given.game
      ? Object.entries(last.stocks).map(([key, amount]) => atLeast(fluentOf(key), amount))
      : [];
  return keys.flatMap((key) => {
    const amounts = failures.map((it) => amountIn(it, key));
    const records = amounts.filter(
      (it, index) => index > 0 && it > Math.max(...amounts.slice(0, index)),
    ).length;
    const wanted = { ...last.stocks, [key]: amountIn(last, key) + 1 };
    const isUntried = !failures.some((it) =>
      Object.entries(wanted).every(([other, amount]) => amountIn(it, other) >= amount),
    );
    const candidate = (
      tag: string,
      amount: number,
      factor: number,
      rest: Condition[],
    ): Candidate => {
      const kernel = atLeast(fluentOf(key), amount);
      const prior =
        ((isNew.has(key) ? 1 : asked.has(key) ? 0.4 : 0.25) * factor) / (1 + records * DWINDLING);
      return {
        key: `${tag} ${key} ${amount}`,
        condition: and(...rest, kernel),
        kernel,
        text: `if I ${words.condition(kernel)}`,
        prior,
      };
    };
    return [
      ...(kept.length > 0 && isUntried
        ? [candidate('also', amountIn(last, key) + 1, 1, kept)]
        : []),
      ...(situation.has('opportunity') && !isNew.has(key)
        ? []
        : [candidate('more', Math.max(...amounts) + 1, kept.length > 0 ? 0.6 : 1, [])]),
    ];
  });
}

/** That none is about of a new kind which was there at every failure, and has gone since. */
function absencesFor({ last, failures }: Setback, situation: Situation): Candidate[] {
  const { scene, words } = situation;
  const about = situation.sights('new').map(({ type }) => type);
  return last.company
    .filter((type) => !about.includes(type) && failures.every((it) => it.company.includes(type)))
    .map((type) => {
      const condition = scene.absenceOf(type);
      return { key: `no ${type}`, condition, text: `if I ${words.condition(condition)}`, prior: 1 };
    });
}

/** Less of something that every failure had more of than the operator asks for. */
function surfeitsFor({ operator, last, failures }: Setback, { words }: Situation): Candidate[] {
  const asked = minimumsIn(operator.precondition);
  return Object.keys(last.stocks).flatMap((key) => {
    const least = asked.get(key) ?? 0;
    if (failures.some((it) => amountIn(it, key) <= least)) return [];
    const condition = atMost(fluentOf(key), least);
    const text = `if I ${words.condition(condition)}`;
    return { key: `less ${key}`, condition, text, prior: least > 0 ? 0.15 : 0.04 };
  });
}

/** Amounts and tools that set all the successes apart from all the failures. */
function separatorsFor(
  { operator, failures }: Setback,
  { experience, words, scene }: Situation,
): Candidate[] {
  const successes = experience.successesOf(operator.name).filter((it) => !failures.includes(it));
  if (successes.length === 0) return [];
  const prior = Math.min(0.5, 0.05 * successes.length * failures.length);
  const keys = new Set([...successes, ...failures].flatMap(({ stocks }) => Object.keys(stocks)));
  const amounts = [...keys].flatMap((key) => {
    const [good, bad] = [successes, failures].map((tries) =>
      tries.map((it) => amountIn(it, key)),
    ) as [number[], number[]];
    const condition =
      Math.max(...good) < Math.min(...bad)
        ? atMost(fluentOf(key), Math.min(...bad) - 1)
        : Math.min(...good) > Math.max(...bad) && atLeast(fluentOf(key), Math.min(...good));
    return condition
      ? {
          key: JSON.stringify(condition),
          condition,
          text: `if I ${words.condition(condition)}`,
          prior,
        }
      : [];
  });
  const tools = scene
    .tools()
    .filter(
      ({ kind }) =>
        successes.every(({ tool }) => tool === kind) && !failures.some(({ tool }) => tool === kind),
    )
    .map(({ kind, condition, text }) => ({ key: `tool ${kind}`, condition, text, prior: 1 }));
  return [...tools, ...amounts];
}

/** Operators that succeeded with nothing to show for it, and so may have changed something unseen. */
function precursorsFor({ operator }: Setback, situation: Situation): Candidate[] {
  return situation.options().flatMap((option) => {
    const earlier = option.operator;
    const successes = situation.experience.successesOf(earlier.name);
    const isQuiet =
      successes.length > 0 && successes.every(({ effects }) => Object.keys(effects).length === 0);
    if (!isQuiet || earlier.name === operator.name || option.role !== undefined || !option.isNew)
      return [];
    const [mine, its] = [operator, earlier].map(({ parameters }) => parameters[0]?.types.join());
    const arity = Number(mine !== undefined && mine === its);
    const predicate = `did-${earlier.name}`;
    return {
      key: `after ${earlier.name}`,
      condition: atom(predicate, ...variablesOf(operator).slice(0, arity)),
      text: `after I ${situation.words.operator(earlier)}`,
      prior: arity > 0 ? 0.8 : 0.5,
      after: { operator: earlier.name, predicate, arity },
      introduces: situation.missingFor(option),
    };
  });
}
