/** The planning domain: operators on things from the known rules, crafts and trades as they are told. */
import type { Operator } from '../../../engine/agents/bridge.ts';
import {
  priceOf,
  requiring,
  variantOf,
  withPrice,
} from '../../../engine/agents/model/operators.ts';
import { own, sortedEntries } from '../../../engine/base/json.ts';
import { not, signature, typed } from '../../../engine/pddl/build.ts';
import { ROOT_TYPE, TOTAL_COST, type Domain } from '../../../engine/pddl/syntax.ts';
import type { CraftRules } from '../rulebook.ts';
import {
  blockRule,
  extractCost,
  isBlock,
  isTap,
  placedAs,
  tapItem,
  total,
  useOf,
} from '../queries.ts';
import type { Lore } from './lore.ts';
import { SIDE_ROOM, standInName, typeName } from './names.ts';
import {
  breaking,
  collecting,
  crafting,
  entering,
  extracting,
  waiting,
  handling,
  inHand,
  ITEM,
  selecting,
  settingUp,
  tapping,
  THING,
  trading,
  type Subject,
} from './operators.ts';

export function makeDomain(rules: CraftRules, lore: Lore): Domain {
  const thing = typed('?it', THING);
  const item = typed('?item', ITEM);
  return {
    name: 'craft',
    types: [
      typed(THING, ROOT_TYPE),
      typed(ITEM, ROOT_TYPE),
      typed(SIDE_ROOM, THING),
      ...lore.subjects.map(({ kind, sort }) => typed(typeName(kind, sort), THING)),
    ],
    constants: [
      ...lore.items.map((name) => typed(name, ITEM)),
      ...lore.subjects.map(({ kind, sort }) =>
        typed(standInName(kind, sort), typeName(kind, sort)),
      ),
    ],
    predicates: [
      signature('present', thing),
      signature('tapped', thing),
      signature('benched', thing),
      signature('open', thing),
      signature('behind', thing, typed('?other', THING)),
      signature('selected', item),
    ],
    functions: [signature('held', item), signature('trip-cost', thing), signature(TOTAL_COST)],
    actions: [
      ...lore.subjects.flatMap((subject) => operatorsOn(subject, rules, lore)),
      ...sortedEntries(lore.recipes).flatMap(([name, recipe]) =>
        (recipe.table ? benchKinds(rules) : [undefined]).map((bench) =>
          crafting(name, recipe, bench, rules),
        ),
      ),
      ...lore.items
        .filter((it) => placedAs(rules, it) !== undefined && !isTap(rules, it))
        .map((it) => settingUp(it, rules)),
      selecting(rules),
      entering(),
      waiting(rules),
    ],
  };
}

export function benchKinds(rules: CraftRules): string[] {
  return sortedEntries(rules.blocks).flatMap(([kind, { workbench }]) => (workbench ? [kind] : []));
}

function operatorsOn(subject: Subject, rules: CraftRules, lore: Lore): Operator[] {
  const { kind, sort } = subject;
  if (sort === 'loose') return [collecting(kind, rules)];
  const use = useOf(rules, kind);
  const operators = [
    ...(use ? [handling(undefined, subject, use, rules.costs.use, rules)] : []),
    ...sortedEntries(rules.actions).flatMap(([name, { on, cost }]) => {
      const rule = own(on, kind);
      return rule ? handling(name, subject, rule, cost, rules) : [];
    }),
    ...sortedEntries(own(lore.offers, kind) ?? {}).map(([name, offer]) =>
      trading(name, offer, kind, rules),
    ),
  ];
  if (sort === 'actor' || !(isBlock(rules, kind) || isTap(rules, kind))) return operators;
  const [rule, tap] = [blockRule(rules, kind), tapItem(rules)];
  if (rule.breakable) operators.push(...withTools(breaking(kind, rule, rules), rule.needs, rules));
  if (tap !== undefined && total(rule.tap) > 0) {
    operators.push(tapping(kind, tap, rules), extracting(kind, rule.tap, extractCost(rules, kind)));
  }
  return operators;
}

/** A break at the price of each tool that changes it. */
function withTools(plain: Operator, needs: string | undefined, rules: CraftRules): Operator[] {
  const tools = sortedEntries(rules.items).filter(([, { breakFactor }]) => breakFactor !== 1);
  const priced = (operator: Operator, tool: string): Operator =>
    withPrice(operator, priceOf(plain) * (own(rules.items, tool)?.breakFactor ?? 1));
  if (needs !== undefined) return [priced(plain, needs)];
  const hindrances = tools
    .filter(([, { breakFactor }]) => breakFactor > 1)
    .map(([tool]) => not(inHand(tool)));
  return [
    requiring(plain, ...hindrances),
    ...tools.map(([tool]) => priced(variantOf(plain, `with-${tool}`, inHand(tool)), tool)),
  ];
}
