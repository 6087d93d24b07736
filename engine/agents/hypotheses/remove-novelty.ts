import { oneOf } from '../../base/text.ts';
import { and, atom, exists, not, signature, typed } from '../../pddl/build.ts';
import { ROOT_TYPE } from '../../pddl/syntax.ts';
import type { Option } from '../bridge.ts';
import {
  consumedBy,
  declaring,
  editing,
  objectsOfType,
  operatorIn,
  requiring,
  variablesOf,
} from '../model/operators.ts';
import type { Guess, HypothesisKind } from './hypothesis.ts';
import type { Setback, Situation } from './situation.ts';
import { sparing } from './try-out.ts';

/** Without a spoiler, the new things merely stand in the way. */
type Removal = {
  readonly spoiler?: {
    readonly type: string;
    readonly predicate: string;
    readonly onlyNear: boolean;
  };
};

const NEAR = 'near';
const MOST_REMOVED = 24;

/** The new things are the trouble: they bar the way, or spoil an operator while they are about. */
export const removeNovelty: HypothesisKind<Removal> = {
  id: 'remove-novelty',

  propose(situation) {
    const removals = situation.options().filter(({ role, isNew }) => role === 'removal' && isNew);
    const refused = situation
      .setbacks()
      .filter(({ last, introduces }) => last.hindrance === 'refusal' && introduces.length === 0);
    return removals.flatMap((option) => [
      ...(situation.has('no-plan') ? clearing(option, situation) : []),
      ...refused.flatMap((setback) => spoiling(option, setback, situation)),
    ]);
  },

  editDomain(domain, { about = '', details: { spoiler } }) {
    if (!spoiler) return domain;
    const declared = declaring(
      domain,
      signature(NEAR, typed('?a', ROOT_TYPE), typed('?b', ROOT_TYPE)),
    );
    return editing(declared, about, (it) => {
      const near = spoiler.onlyNear ? [atom(NEAR, ...variablesOf(it).slice(0, 1), '?new')] : [];
      return requiring(
        it,
        not(exists(typed('?new', spoiler.type), and(...near, atom(spoiler.predicate, '?new')))),
      );
    });
  },

  editProblem(problem, { about = '', details: { spoiler } }, { scene, domain }) {
    const types = operatorIn(domain, about)?.parameters[0]?.types;
    if (!spoiler?.onlyNear || !types) return problem;
    const spoilers = new Set(objectsOfType(problem, [spoiler.type]));
    const facts = objectsOfType(problem, types).flatMap((object) =>
      scene
        .near(object)
        .filter((it) => spoilers.has(it))
        .map((it) => ({ name: NEAR, args: [object, it] })),
    );
    return { ...problem, facts: [...problem.facts, ...facts] };
  },

  judge({ details }, evidence, situation) {
    if (evidence.type !== 'test') return undefined;
    const { failure, operator, attempt } = evidence.result;
    if (failure) return { status: 'rejected', reason: failure.text };
    const could = `I could ${situation.doing({ name: operator.name, args: attempt.args })}.`;
    return { status: 'confirmed', reason: details.spoiler ? `With them gone, ${could}` : could };
  },
};

/** The planner is given the operator, so it clears away only as many as it must. */
function clearing(option: Option, situation: Situation): Guess<Removal>[] {
  const { operator, obstacle, subjects } = option;
  const introduces = situation.missingFor(option);
  if (
    obstacle === undefined ||
    introduces.length === 0 ||
    situation.experience.failuresOf(operator.name).length > 0
  )
    return [];
  return [
    {
      key: `clear ${operator.name}`,
      claim: `Wherever ${oneOf(situation.words.kind(subjects[0] ?? ''))} is in my way, I can remove it.`,
      details: {},
      prior: 1,
      lasts: 'trial',
      about: operator.name,
      introduces,
      test: { operator: operator.name, args: [obstacle] },
    },
  ];
}

function spoiling(
  option: Option,
  { operator, args }: Setback,
  situation: Situation,
): Guess<Removal>[] {
  const { words, scene } = situation;
  const [type, token] = [option.operator.parameters[0]?.types[0], consumedBy(option.operator)];
  const things = situation.objectsFor(option.operator);
  if (type === undefined || !token || things.length === 0 || operator.name === option.operator.name)
    return [];
  const isRemovable = (it: typeof operator): boolean =>
    it.parameters[0]?.types[0] === type && consumedBy(it) !== undefined;
  const hasWay = situation.model().task.domain.actions.some(isRemovable);
  if (!hasWay && situation.experience.failuresOf(option.operator.name).length > 0) return [];
  const isNear = args?.[0] !== undefined && scene.near(args[0]).some((it) => things.includes(it));
  return [...(isNear ? [true] : []), ...(things.length <= MOST_REMOVED ? [false] : [])].map(
    (onlyNear) => ({
      key: `spoiled ${operator.name} ${type} ${onlyNear}`,
      claim: `I can only ${words.operator(operator)} once no ${words.kind(option.subjects[0] ?? '')} is ${onlyNear ? 'near it' : 'left'}.`,
      details: { spoiler: { type, predicate: token.name, onlyNear } },
      prior: onlyNear ? 1 : 0.3,
      lasts: 'trial',
      about: operator.name,
      introduces: hasWay ? [] : situation.missingFor(option),
      cures: true,
      ...sparing(option, situation),
      test: { operator: operator.name, ...(args && { args }) },
    }),
  );
}
