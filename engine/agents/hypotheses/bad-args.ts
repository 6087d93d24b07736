import { capitalise, listInWords } from '../../base/text.ts';
import { atom, not } from '../../pddl/build.ts';
import type { Operator } from '../bridge.ts';
import { distinctSteps, isSameStep, type Try } from '../experience.ts';
import { declaring, editing, objectsOfType, operatorIn, requiring } from '../model/operators.ts';
import type { Guess, HypothesisKind } from './hypothesis.ts';
import type { Setback, Situation } from './situation.ts';

/** Objects by position, null where any is meant; or a feature of the first argument. */
type Pattern = { readonly args: readonly (string | null)[] } | { readonly feature: string };

/** An operator failed because of something unseen about its arguments: avoid them. */
export const badArgs: HypothesisKind<Pattern> = {
  id: 'bad-args',

  propose: (situation) =>
    situation.trouble.result
      ? situation
          .setbacks()
          .filter(({ introduces }) => introduces.length === 0)
          .flatMap((it) => [...byFeature(it, situation), ...byArguments(it, situation)])
      : [],

  editDomain(domain, { id, about = '', details }) {
    const operator = operatorIn(domain, about);
    if (!operator) return domain;
    const parameters = operator.parameters.filter((_it, index) => isBound(details, index));
    if (parameters.length === 0) return editing(domain, about, () => undefined);
    const listed = atom(listName(id), ...parameters.map(({ name }) => name));
    return editing(declaring(domain, { name: listName(id), parameters }), about, (it) =>
      requiring(it, not(listed)),
    );
  },

  editProblem(problem, { id, about = '', details }, { scene, domain, experience, game }) {
    const types = operatorIn(domain, about)?.parameters[0]?.types;
    if (!types) return problem;
    // Whatever has failed in a test since is avoided along with the arguments that the guess names.
    const failed = experience
      .failuresOf(about)
      .filter(
        (it) =>
          it.game === game && !experience.successesOf(about).some((other) => isSameStep(it, other)),
      );
    const lists =
      'args' in details
        ? [
            details.args.filter((it) => it !== null),
            ...(details.args.includes(null) ? [] : failed.map(({ args }) => args)),
          ]
        : objectsOfType(problem, types)
            .filter((it) => scene.features(it).some((feature) => feature.id === details.feature))
            .map((it) => [it]);
    return {
      ...problem,
      facts: [...problem.facts, ...lists.map((args) => ({ name: listName(id), args }))],
    };
  },

  judge({ about, details, status, lasts }, evidence, { words, experience, given }) {
    if (evidence.type === 'impasse') {
      const isOld = experience
        .failuresOf(about ?? '')
        .every(({ game, hindrance }) => game < given.game && hindrance === 'refusal');
      return lasts === 'trial' && 'args' in details && isOld
        ? { status: 'rejected', reason: 'That was in another game, and I am stuck without it.' }
        : undefined;
    }
    if (evidence.type === 'game-over') {
      return evidence.won && status === 'testing'
        ? { status: 'confirmed', reason: 'I won without it.' }
        : undefined;
    }
    if (evidence.type !== 'step') return undefined;
    const { operator, attempt, failure } = evidence.result;
    if (operator.name !== about && operator.base !== about) return undefined;
    if (failure) {
      const isRefuted =
        'feature' in details && !matches(details, attempt) && attempt.hindrance !== 'absence';
      return isRefuted ? { status: 'rejected', reason: 'Others fail too.' } : undefined;
    }
    const could = `I could ${words.step({ name: operator.base ?? operator.name, args: attempt.args })}`;
    if (matches(details, attempt)) return { status: 'rejected', reason: `${could} after all.` };
    if (evidence.creditedTo?.cures)
      return { status: 'rejected', reason: 'There is a better explanation.' };
    return status === 'testing' && !evidence.creditedTo
      ? { status: 'confirmed', reason: `${could}.` }
      : undefined;
  },
};

function listName(id: number): string {
  return `bad-args-${id}`;
}

function isBound(pattern: Pattern, index: number): boolean {
  return 'args' in pattern ? pattern.args[index] !== null : index === 0;
}

function matches(pattern: Pattern, { args, features }: Try): boolean {
  return 'args' in pattern
    ? pattern.args.every((it, index) => it === null || it === args[index])
    : features.includes(pattern.feature);
}

function guess(
  { name }: Operator,
  details: Pattern,
  prior: number,
  lasts: Guess['lasts'],
  claim: string,
): Guess<Pattern> {
  return {
    key: `avoid ${name} ${JSON.stringify(details)}`,
    claim,
    details,
    prior,
    lasts,
    about: name,
    restricts: true,
    hasFreshEvidence: true,
  };
}

/** The very arguments; one of them, if it fails in other company too; or any at all. */
function byArguments(
  { operator, last, failures }: Setback,
  { words, experience, given }: Situation,
): Guess<Pattern>[] {
  const successes = experience.successesOf(operator.name);
  const avoiding = (args: (string | null)[], prior: number): Guess<Pattern> => {
    const names = listInWords(args.flatMap((it) => (it === null ? [] : words.object(it))));
    return guess(
      operator,
      { args },
      prior,
      'game',
      `${capitalise(names)} is not like the others: I should use another.`,
    );
  };
  const never = (prior: number, lasts: Guess['lasts']): Guess<Pattern> => ({
    ...guess(
      operator,
      { args: last.args.map(() => null) },
      prior,
      lasts,
      `I can no longer ${words.operator(operator)}.`,
    ),
    key: `never ${operator.name} ${lasts}`,
  });
  // Avoiding what is gone would change nothing, and to blame the rest alone is the bolder guess.
  const lasting = last.args.map((it) => (given.now.state.universe.isA(it, ['object']) ? it : null));
  const isPartlyGone = lasting.includes(null) && lasting.some((it) => it !== null);
  const guesses = [
    last.args.length > 0 && last.hindrance !== 'lack'
      ? isPartlyGone
        ? avoiding(lasting, 0.2)
        : avoiding([...last.args], 0.7)
      : never(0.7, 'game'),
  ];
  for (const index of last.args.length > 1 ? last.args.keys() : []) {
    const args = last.args.map((it, position) => (position === index ? it : null));
    const fits = (it: Try): boolean => it.game === given.game && matches({ args }, it);
    if (distinctSteps(failures.filter(fits)) > 1 && !successes.some(fits))
      guesses.push(avoiding(args, 0.8));
  }
  const isFinal = last.hindrance === 'impossible' || last.hindrance === 'fatal';
  if (successes.length === 0 && (isFinal || distinctSteps(failures) > 2))
    guesses.push(never(0.9, 'trial'));
  return guesses;
}

/** A feature that all the failures have and no success has. An old one takes more evidence. */
function byFeature(
  { operator, last, failures }: Setback,
  { words, experience, scene }: Situation,
): Guess<Pattern>[] {
  const successes = experience.successesOf(operator.name);
  const [object] = last.args;
  return (object === undefined ? [] : scene.features(object))
    .filter(({ isNew }) => isNew || (distinctSteps(failures) > 2 && distinctSteps(successes) > 1))
    .filter(
      ({ id }) =>
        failures.every((it) => it.features.includes(id)) &&
        !successes.some((it) => it.features.includes(id)),
    )
    .map(({ id, text }) =>
      guess(
        operator,
        { feature: id },
        1,
        'trial',
        `I cannot ${words.operator(operator)} that ${text}.`,
      ),
    );
}
