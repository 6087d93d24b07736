/** The grounding of "try something": every deed that the world's verbs allow on what is known. */
import type { Operator, Option } from '../../../engine/agents/bridge.ts';
import { operatorIn, variantOf } from '../../../engine/agents/model/operators.ts';
import { canonicalJson, own, sortedEntries } from '../../../engine/base/json.ts';
import type { Domain } from '../../../engine/pddl/syntax.ts';
import { distance } from '../geometry.ts';
import { DEFAULT_BREAK_COST, type Recipe } from '../rulebook.ts';
import { isTap, tapItem, total } from '../queries.ts';
import { benchKinds } from './domain.ts';
import type { Knowledge } from './knowledge.ts';
import type { Lore } from './lore.ts';
import {
  anywhere,
  BENCHED,
  benching,
  breaking,
  collecting,
  crafting,
  entering,
  extracting,
  handling,
  NO_HANDLING,
  settingUp,
  tapping,
  trading,
  waiting,
  type Subject,
} from './operators.ts';
import type { Survey } from './survey.ts';
import type { Tracked } from './tracking.ts';

/** How often a deed is of any use: on something new, and on something that is known not to answer to it. */
const PLAUSIBILITY = {
  break: [1, 0.3],
  use: [0.8, 0.25],
  extract: [0.6, 0.03],
  perform: [0.8, 0.8],
  craft: [0.05, 0.005],
  secret: [0.5, 0.25],
} as const;
const NO_BLOCK_RULE = {
  breakable: true,
  breakCost: DEFAULT_BREAK_COST,
  drops: {},
  tap: {},
  workbench: false,
};

export function optionsIn(
  knowledge: Knowledge,
  lore: Lore,
  domain: Domain,
  survey: Survey,
): Option[] {
  const { rules } = knowledge;
  const inView = lore.subjects.filter(
    ({ kind, sort }) =>
      isTap(rules, kind) || survey.things.some((it) => it.kind === kind && it.sort === sort),
  );
  const other = (
    operator: Operator,
    plausibility: number,
    isNew: boolean,
    role?: Option['role'],
  ): Option => ({
    operator,
    verb: operator.name,
    subjects: [],
    isNew,
    plausibility,
    ...(role && { role }),
  });
  return [
    ...inView.flatMap((subject) => optionsOn(subject, knowledge, lore, survey)),
    ...crafts(knowledge, lore, inView),
    ...lore.actions.map((name) =>
      other(
        anywhere('perform', name, [], [], own(rules.actions, name)?.cost ?? rules.costs.use),
        0.5,
        true,
      ),
    ),
    ...lore.items
      .filter((item) => !knowledge.isFamiliarName(item) && item !== lore.goal.item)
      .map((item) => other(settingUp(item, rules), 0.1, true)),
    other(entering(), 1, false, 'exploration'),
    other(waiting(rules), knowledge.coveted.size > 0 ? 0.5 : 0.02, false, 'waiting'),
  ].map((option) => {
    const known = operatorIn(domain, option.operator.name);
    return known
      ? { ...option, operator: known, plausibility: Math.max(option.plausibility, 0.5) }
      : option;
  });
}

function optionsOn(subject: Subject, knowledge: Knowledge, lore: Lore, survey: Survey): Option[] {
  const { rules } = knowledge;
  const { kind, sort } = subject;
  const isNew = !knowledge.isFamiliar(kind, sort);
  const plain = { subjects: [kind], isNew: false, plausibility: 1 };
  if (sort === 'loose') return [{ ...plain, operator: collecting(kind, rules), verb: 'collect' }];
  const obstacle = obstacleOf(kind, survey);
  const option = (verb: keyof typeof PLAUSIBILITY, operator: Operator): Option => ({
    operator,
    verb,
    subjects: [kind],
    isNew: isNew || verb === 'perform' || knowledge.eventfulVerbs.has(verb),
    plausibility: PLAUSIBILITY[verb][isNew ? 0 : 1],
    obstacle,
  });
  const options = [
    option('use', handling(undefined, subject, NO_HANDLING, rules.costs.use, rules)),
    ...lore.actions.map((name) => ({
      ...option('perform', handling(name, subject, NO_HANDLING, rules.costs.use, rules)),
      verb: `perform ${name}`,
    })),
    ...sortedEntries(own(lore.offers, kind) ?? {}).map(([name, offer]) => ({
      ...plain,
      operator: trading(name, offer, kind, rules),
      verb: `trade ${name}`,
    })),
  ];
  if (sort === 'actor') return options;
  options.push({ ...option('break', breaking(kind, NO_BLOCK_RULE, rules)), role: 'removal' });
  const tap = tapItem(rules);
  if (tap === undefined || isTap(rules, kind)) return options;
  // A new source is thought to give what the known ones give.
  const sap = sortedEntries(rules.blocks).find(([, it]) => total(it.tap) > 0)?.[1].tap ?? {};
  const extraction = option('extract', extracting(kind, sap, rules.costs.extract));
  return [
    ...options,
    {
      ...extraction,
      support: [tapping(kind, tap, rules)],
      subjects: [kind, tap],
      obstacle: undefined,
    },
  ];
}

/** Each recipe in each place, the old form of a changed one, and a secret one for each item with none. */
function crafts(knowledge: Knowledge, lore: Lore, inView: readonly Subject[]): Option[] {
  const { rules, normal, isOracle } = knowledge;
  const benches = benchKinds(rules);
  const [bench] = benches;
  const strangers = inView.flatMap(({ kind, sort }) =>
    sort === 'block' && !own(normal.blocks, kind) && !isTap(rules, kind) ? kind : [],
  );
  const option = (
    name: string,
    recipe: Recipe,
    place: string | undefined,
    plausibility: number,
  ): Option => ({
    operator: crafting(name, recipe, place, rules),
    verb: `craft ${name}`,
    subjects: [],
    isNew: false,
    plausibility,
  });
  const told = sortedEntries(lore.recipes).flatMap(([name, recipe]) => [
    ...[undefined, ...benches].map((place) => option(name, recipe, place, PLAUSIBILITY.craft[1])),
    ...strangers.flatMap((place) => {
      const there = option(name, recipe, place, PLAUSIBILITY.craft[0]);
      if (!recipe.table || bench === undefined) return there;
      const operator = variantOf(there.operator, `with-${bench}`, BENCHED);
      return [there, { ...there, operator, support: [benching(bench, place, rules)] }];
    }),
  ]);
  if (isOracle) return told;
  const old = sortedEntries(normal.recipes).flatMap(([name, recipe]) => {
    const now = own(lore.recipes, name);
    const guess = option(name, recipe, recipe.table ? bench : undefined, 1);
    if (!now) return { ...guess, isNew: true };
    return canonicalJson(now.takes) === canonicalJson(recipe.takes)
      ? []
      : { ...guess, operator: variantOf(guess.operator, 'as-before') };
  });
  const secret = lore.items
    .filter((item) => !own(lore.recipes, item) && !own(normal.recipes, item))
    .map((item) =>
      option(
        item,
        { takes: {}, gives: { [item]: 1 }, table: true },
        bench,
        PLAUSIBILITY.secret[knowledge.isFamiliarName(item) ? 1 : 0],
      ),
    );
  return [...told, ...old, ...secret];
}

/** The nearest thing of a kind that bars the way to a thing of another kind. */
function obstacleOf(kind: string, survey: Survey): string | undefined {
  const { enclosed, observation } = survey;
  const away = ({ at }: Tracked): number => distance(at, observation.player.at);
  for (const thing of [...enclosed.keys()]
    .filter((it) => it.kind !== kind)
    .sort((a, b) => away(a) - away(b))) {
    const blockers = new Set(enclosed.get(thing));
    for (const blocker of blockers)
      for (const next of enclosed.get(blocker) ?? []) blockers.add(next);
    const obstacle = [...blockers].findLast((it) => it.kind === kind);
    if (obstacle) return obstacle.name;
  }
  return undefined;
}
