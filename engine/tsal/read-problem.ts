import { errorAt, quote } from '../base/errors.ts';
import { MAX_ENTRIES } from '../base/json.ts';
import { wholeNumber } from '../base/text.ts';
import { InitialState } from '../pddl/declarations.ts';
import { Definition } from '../pddl/definition.ts';
import { readDirection } from '../pddl/parse-problem.ts';
import {
  expectList,
  headOf,
  isList,
  numberIn,
  operands,
  type Form,
  type List,
} from '../pddl/s-expression.ts';
import { Dialect } from './dialect.ts';
import { FormulaReader } from './formula-reader.ts';
import {
  conjunctsOf,
  freeVariables,
  isUse,
  writeFormula,
  writeUse,
  type Test,
  type Value,
} from './formulas.ts';
import type { Glossary } from './glossary.ts';
import { labelFor, labelled, SELF, type Model } from './model.ts';

const SECTIONS = [
  ':domain',
  'domain',
  ':requirements',
  ':objects',
  ':init',
  ':timed-init',
  ':goal',
  ':metric',
  ':length',
];
/** The key of a goal that is for whoever is not the player. */
export const OTHERS = 'others';

type Problem = Model['problem'];

export function readProblem(text: string, glossary: Glossary): Problem {
  const definition = new Definition(text, 'problem', SECTIONS);
  for (const section of [...definition.all(':objects'), ...definition.all(':init')]) {
    const types = section.items.filter((it) => !isList(it) && it.word === '-').length;
    if (section.items.length - 2 * types - 1 > MAX_ENTRIES)
      throw errorAt(section, `this has more than ${wholeNumber(MAX_ENTRIES)} entries, the limit`);
  }
  const reader = new FormulaReader(glossary);
  const dialect = new Dialect(glossary);
  const given = new InitialState(glossary.warn);
  glossary.enter('problem', definition.form);
  const objects = Object.assign(
    {},
    ...definition.bodies(':objects').map((it) => glossary.objects(it)),
  ) as Problem['objects'];
  const [init, timed]: [Problem['init'], Problem['timed']] = [{}, {}];
  for (const form of [
    ...definition.bodies(':init').flat(),
    ...definition.bodies(':timed-init').flat(),
  ]) {
    const list = expectList(form, 'a fact');
    if (isTimed(list)) {
      const [time, body] = operands(list, 2);
      const at = numberIn(time) ?? -1;
      if (at < 0) throw errorAt(time, 'expected a time, from 0 up');
      for (const effect of reader.effects(body).map(writeFormula))
        timed[labelFor(effect, timed)] = { at, do: effect };
      continue;
    }
    for (const it of reader.effects(list)) {
      const isValue = it.kind === 'update' && it.operator === '=' && typeof it.right !== 'object';
      if (!(isValue || isUse(it)) || freeVariables([it]).length > 0)
        throw errorAt(list, 'expected a fact or a value, such as (on a b) or (= (fuel) 5)');
      const [subject, value] =
        it.kind === 'update'
          ? [writeUse(it.left), it.right as Value]
          : [writeUse(it), it.kind === 'add'];
      given.note(subject, value, list);
      if (value !== false) init[subject] = value;
    }
  }
  const [goal, metric] = [definition.only(':goal'), definition.only(':metric')];
  if (!goal) throw errorAt(definition.form, 'this problem has no :goal');
  const [sense, measure] = metric
    ? operands(
        {
          ...metric,
          items: [...metric.items.slice(0, 2), ...dialect.terms(metric.items.slice(2))],
        },
        2,
      )
    : [];
  return {
    name: definition.name,
    objects,
    init,
    timed,
    ...goalsOf(reader.test(dialect.goal(operands(goal, 1)[0])), init[`(${SELF})`], goal),
    ...(sense &&
      measure && {
        metric: { direction: readDirection(sense), of: writeFormula(reader.term(measure)) },
      }),
  };
}

function isTimed(list: List): boolean {
  const { word } = headOf(list, 'a predicate');
  return word === ':at' || (word === 'at' && list.items.some(isList));
}

/** TSAL gives an `or` of blocks, each of which names its agent. Any other goal is the player's. */
function goalsOf(
  goal: Test,
  player: Problem['init'][string] | undefined,
  place: Form,
): Pick<Problem, 'goal' | 'rivals'> {
  const written = (tests: readonly Test[]): Record<string, string> =>
    labelled(tests.map(writeFormula));
  const ownerIn = (test: Test): string | undefined => {
    if (
      test.kind !== 'compare' ||
      !isUse(test.left) ||
      test.left.name !== SELF ||
      typeof test.right !== 'string'
    )
      return undefined;
    return test.operator === '!=' && test.right === player ? OTHERS : test.right;
  };
  const blocks = new Map<string, Test[][]>();
  for (const block of (goal.kind === 'or' ? goal.parts : [goal]).map(conjunctsOf)) {
    const owner = block.map(ownerIn).find((it) => it !== undefined);
    if (owner === undefined) return { goal: written(conjunctsOf(goal)), rivals: {} };
    blocks.set(owner, [
      ...(blocks.get(owner) ?? []),
      block.filter((it) => ownerIn(it) === undefined),
    ]);
  }
  const { [String(player)]: own, ...rivals } = Object.fromEntries(
    [...blocks].map(([owner, ways]) => [
      owner,
      written(
        ways.length > 1
          ? [{ kind: 'or', parts: ways.map((parts) => ({ kind: 'and', parts })) }]
          : ways.flat(),
      ),
    ]),
  );
  if (own) return { goal: own, rivals };
  throw errorAt(
    place,
    player === undefined
      ? 'these goals are by agent, but :init does not set (self)'
      : `there is no goal for ${quote(String(player))}, who is (self)`,
  );
}
