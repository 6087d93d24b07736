import { own } from '../../base/json.ts';
import { atLeast, atMost, atom, not, same } from '../../pddl/build.ts';
import { callOf, keyOf, type Condition } from '../../pddl/syntax.ts';
import { writeCondition } from '../../pddl/write.ts';
import type { Operator } from '../bridge.ts';
import type { Try } from '../experience.ts';
import { editing, fluentOf, partsOf, requiring, variablesOf } from '../model/operators.ts';
import type { HypothesisKind, Verdict } from './hypothesis.ts';
import type { Situation } from './situation.ts';

type Case = Pick<Try, 'args' | 'readings'>;

interface Guard {
  readonly conditions: readonly Condition[];
  /** Kept here, since they may be rare enough to drop out of recent experience. */
  readonly failures: readonly Case[];
  /** Conditions that have left no way to win this game. */
  readonly barred: readonly string[];
}

interface Literal {
  readonly condition: Condition;
  holdsIn(attempt: Case): boolean;
}

const MOST_FAILURES_KEPT = 24;
const MOST_ARGUMENTS = 2;

/** An operator needs more of its arguments than the model asks: the least that tells its failures from its successes. */
export const guard: HypothesisKind<Guard> = {
  id: 'guard',

  propose(situation) {
    const { result } = situation.trouble;
    if (!result?.failure || !result.attempt.readings) return [];
    const { operator } = result;
    const failures = situation.experience.failuresOf(operator.name).map(caseOf);
    const { details, claim } = revised(
      operator.name,
      { conditions: [], failures, barred: [] },
      situation,
    );
    if (!details || !claim) return [];
    return [
      {
        key: `guard ${operator.name}`,
        claim,
        details,
        prior: 1,
        lasts: 'trial',
        about: operator.name,
        restricts: true,
      },
    ];
  },

  editDomain: (domain, { about = '', details }) =>
    editing(domain, about, (it) => requiring(it, ...details.conditions)),

  judge({ about = '', details, status }, evidence, situation) {
    if (evidence.type === 'game-over') return { details: { ...details, barred: [] } };
    if (evidence.type === 'impasse') {
      const barred = [...details.barred, ...details.conditions.slice(-1).map(writeCondition)];
      return {
        ...revised(about, { ...details, barred }, situation),
        reason: 'My last guess left no way to win.',
      };
    }
    if (evidence.type !== 'step' || evidence.result.operator.name !== about) return undefined;
    const { failure, attempt } = evidence.result;
    if (!failure)
      return status === 'testing'
        ? { status: 'confirmed', reason: 'That way it worked.' }
        : undefined;
    const failures = [...details.failures.slice(1 - MOST_FAILURES_KEPT), caseOf(attempt)];
    return {
      ...revised(about, { ...details, failures }, situation),
      reason: 'It has failed even so.',
    };
  },
};

function caseOf({ args, readings }: Try): Case {
  return { args, readings };
}

/** Covers the failures greedily with literals that held at every success. */
function revised(name: string, { failures, barred }: Guard, situation: Situation): Verdict<Guard> {
  const { scene, experience, words } = situation;
  const operator = scene.task.domain.actions.find((it) => it.name === name);
  if (!operator) return { status: 'rejected' };
  const successes = experience.successesOf(name);
  const asked = partsOf(operator.precondition).flatMap((it) => [
    it,
    not(it),
    ...(it.kind === 'not' ? [it.body] : []),
  ]);
  const excluded = new Set([...barred, ...asked.map(writeCondition)]);
  const literals = literalsFor(operator, successes, failures, situation).filter(
    (it) =>
      !excluded.has(writeCondition(it.condition)) && successes.every((one) => it.holdsIn(one)),
  );
  const conditions: Condition[] = [];
  for (let open = failures; open.length > 0;) {
    const left = literals.map((it) => open.filter((one) => it.holdsIn(one)));
    const least = Math.min(open.length, ...left.map(({ length }) => length));
    const best = left.findIndex(({ length }) => length === least);
    if (least === open.length) return { status: 'rejected' };
    conditions.push((literals[best] as Literal).condition);
    open = left[best] ?? [];
  }
  const claim = `To ${words.operator(operator)}, I must also ${conditions.map((it) => words.condition(it)).join(' and ')}.`;
  return { claim, details: { conditions, failures, barred } };
}

/** The simplest first, and last those that only name an object. */
function literalsFor(
  operator: Operator,
  successes: readonly Case[],
  failures: readonly Case[],
  { scene, given }: Situation,
): Literal[] {
  const variables = variablesOf(operator);
  const reading = (it: Case, key: string): true | number | undefined => own(it.readings ?? {}, key);
  const keys = new Set([...successes, ...failures].flatMap((it) => Object.keys(it.readings ?? {})));
  // With no success to go by, anything that was false may be what is lacking.
  for (const { name, parameters } of successes.length > 0 ? [] : scene.task.domain.predicates)
    if (given.watched.has(name) && parameters.length <= MOST_ARGUMENTS)
      for (const args of parameters.reduce<string[][]>(
        (heads) =>
          heads.flatMap((head) =>
            variables.filter((it) => !head.includes(it)).map((it) => [...head, it]),
          ),
        [[]],
      ))
        keys.add(keyOf({ name, args }));
  const aboutKeys = [...keys]
    .sort((a, b) => callOf(a).args.length - callOf(b).args.length || (a < b ? -1 : 1))
    .flatMap((key): Literal[] => {
      const numbersIn = (cases: readonly Case[]): number[] =>
        cases.map((it) => reading(it, key)).filter((it) => typeof it === 'number');
      const [good, bad] = [numbersIn(successes), numbersIn(failures)];
      if (good.length + bad.length === 0) {
        const fact = atom(callOf(key).name, ...callOf(key).args);
        return [
          { condition: fact, holdsIn: (it) => reading(it, key) === true },
          { condition: not(fact), holdsIn: (it) => reading(it, key) !== true },
        ];
      }
      // Just past a failure, so that the threshold is found step by step.
      return [...new Set(bad)].flatMap((value) => {
        const [low, high] = [
          Math.min(value + 1, ...good.filter((it) => it > value)),
          Math.max(value - 1, ...good.filter((it) => it < value)),
        ];
        return [
          {
            condition: atLeast(fluentOf(key), low),
            holdsIn: (it) => Number(reading(it, key)) >= low,
          },
          {
            condition: atMost(fluentOf(key), high),
            holdsIn: (it) => Number(reading(it, key)) <= high,
          },
        ];
      });
    });
  const aboutObjects = failures.flatMap(({ args }) =>
    args.map((object, index): Literal => ({
      condition: not(same(variables[index] ?? '', object)),
      holdsIn: (it) => it.args[index] !== object,
    })),
  );
  return [...aboutKeys, ...aboutObjects];
}
