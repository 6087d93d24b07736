/** The R-transformations of actions and events. */
import type { JsonObject } from '../../../engine/base/json.ts';
import { typed } from '../../../engine/pddl/build.ts';
import { ROOT_TYPE } from '../../../engine/pddl/syntax.ts';
import { writeVariables } from '../../../engine/pddl/write.ts';
import type { NoveltyLevel } from '../../../engine/rules/novelty.ts';
import { patchAt } from '../../../engine/rules/patch.ts';
import type { Draft, Transformation } from '../../../engine/studio/lexicon.ts';
import { parseEffects, parseTest } from '../../../engine/tsal/formula-reader.ts';
import {
  freeVariables,
  writeFormula,
  type Effect,
  type Formula,
  type Test,
} from '../../../engine/tsal/formulas.ts';
import { Machine, type Rule } from '../../../engine/tsal/machine.ts';
import { labelFor, labelled, type RuleText } from '../../../engine/tsal/model.ts';
import type { DomainRules } from '../rulebook.ts';
import { Scope, type DomainDraw } from './scope.ts';

type Section = 'actions' | 'events';

const CHANCES = [0.2, 0.35, 0.5, 0.7];
const PERIODS = [2, 3, 5, 8, 15, 30];
const NEW_NAMES = {
  actions: ['conjure', 'nudge', 'swap', 'tinker'],
  events: ['blight', 'gust', 'surge', 'tremor'],
};

/** An action or an event that is to be changed. */
export class Subject {
  readonly text: RuleText;
  readonly scope: Scope;
  readonly section: Section;
  readonly rule: Rule;

  constructor(
    private readonly draw: DomainDraw,
    sections: readonly Section[] = ['actions', 'actions', 'events'],
  ) {
    const machine = Machine.of(draw.rules);
    this.section = draw.pick(sections);
    this.rule = draw.pick(
      this.section === 'actions' ? [...machine.actions.values()] : machine.events,
    );
    this.text = draw.rules.domain[this.section][this.rule.name] as RuleText;
    this.scope = Scope.of(draw, this.rule);
  }

  /** An event that comes at random is part of the environment. */
  draft(patch: JsonObject | null, level: NoveltyLevel = 'actions'): Draft {
    const { section, rule } = this;
    const ofEvent = rule.interarrival === undefined ? 'events' : 'environments';
    return {
      level: section === 'events' ? ofEvent : level,
      rules: patchAt(['domain', section, rule.name], patch),
    };
  }

  /** The patch of the rule that adds a formula, unless it or its opposite is there already. */
  adding(part: 'precondition' | 'effects', formula: Formula): JsonObject {
    const text = writeFormula(formula);
    const core = (it: string): string => it.replace(/^\(not (.*)\)$/, '$1');
    this.draw.require(!Object.values(this.text[part]).some((it) => core(it) === core(text)));
    return { [part]: { [labelFor(text, this.text[part])]: text } };
  }

  someEffect(): [label: string, effect: Effect] {
    const label = this.draw.pick(Object.keys(this.text.effects));
    const [effect, more] = parseEffects(this.text.effects[label] ?? '');
    this.draw.require(effect && !more);
    return [label, effect as Effect];
  }
}

function byChance(chance: number, ...effects: readonly Effect[]): Effect {
  return { kind: 'chance', branches: [{ chance, effects }] };
}

function newRule(draw: DomainDraw, section: Section): Draft {
  const { predicates, fluents } = Machine.of(draw.rules);
  const kinds = draw.pick([...predicates.values(), ...fluents.values()]).parameters.slice(0, 2);
  const parameters = kinds.map(({ types }, index) =>
    typed(index === 0 ? '?x' : '?y', types[0] ?? ROOT_TYPE),
  );
  const scope = new Scope(draw, parameters);
  const some = <Part>(make: () => Part): Part[] =>
    Array.from({ length: draw.dice.between(1, 2) }, make);
  const [tests, effects] = [some(() => scope.test()), some(() => scope.effect())];
  const [conditions, results] = [tests, effects].map((it) => it.map(writeFormula)) as [
    string[],
    string[],
  ];
  draw.require(
    freeVariables([...tests, ...effects]).length === parameters.length &&
      new Set([...conditions, ...results]).size === conditions.length + results.length,
  );
  const name = draw.fresh(NEW_NAMES[section]);
  const interarrival =
    section === 'events' && draw.dice.chance(0.7) ? draw.pick(PERIODS) : undefined;
  const rule = {
    parameters: writeVariables(parameters),
    precondition: labelled(conditions),
    effects: labelled(results),
    ...(interarrival && { interarrival }),
  };
  return {
    level: section === 'actions' ? 'actions' : interarrival ? 'environments' : 'events',
    rules: patchAt(['domain', section, name], rule),
  };
}

function moved(draw: DomainDraw, from: Section, to: Section): Draft {
  const { rule, text } = new Subject(draw, [from]);
  const { parameters, precondition, effects } = text;
  draw.require(!Object.hasOwn(draw.rules.domain[to], rule.name));
  const domain = {
    [from]: { [rule.name]: null },
    [to]: { [rule.name]: { parameters, precondition, effects } },
  };
  return { level: to, rules: { domain } };
}

/** A transformation of one rule. */
const of = (
  id: string,
  weight: number,
  draft: (it: Subject, draw: DomainDraw) => Draft,
  sections?: Section[],
): Transformation<DomainRules> => ({
  id,
  weight,
  draft: (draw) => draft(new Subject(draw, sections), draw),
});

export const OF_RULES: readonly Transformation<DomainRules>[] = [
  of('add-precondition', 8, (it) => {
    const test = it.scope.test();
    return it.draft(it.adding('precondition', test), it.scope.levelOf(test));
  }),
  of('remove-precondition', 2, (it, draw) => {
    const label = draw.pick(Object.keys(it.text.precondition));
    const [test, rest] = [
      parseTest(it.text.precondition[label] ?? ''),
      Object.entries(it.text.precondition).flatMap(([key, text]): Test[] =>
        key === label ? [] : [parseTest(text)],
      ),
    ];
    const [bound, used] = [freeVariables(rest), freeVariables(it.rule.effects)];
    draw.require(it.rule.locals.every(({ name }) => bound.includes(name) || !used.includes(name)));
    return it.draft({ precondition: { [label]: null } }, it.scope.levelOf(test));
  }),
  of('add-effect', 6, (it, draw) => {
    const sure = it.scope.effect();
    it.adding('effects', sure);
    const effect = draw.dice.chance(0.3) ? byChance(draw.pick(CHANCES), sure) : sure;
    return it.draft(it.adding('effects', effect));
  }),
  of('remove-effect', 2, (it) => {
    const [label] = it.someEffect();
    return it.draft({
      effects: { [label]: null },
    });
  }),
  of('change-fluent-effect-value', 3, (it, draw) => {
    const [label, old] = it.someEffect();
    draw.require(old.kind === 'update');
    const { left, right } = old as Effect & { kind: 'update' };
    const effect = {
      ...old,
      right:
        typeof right === 'number' && right !== 0
          ? right * draw.pick([0, 0.5, 2, 3, 5])
          : it.scope.valueFor(left),
    };
    return it.draft({ effects: { [label]: writeFormula(effect) } }, 'attributes');
  }),
  of('change-effect-probability', 2, (it, draw) => {
    const [label, old] = it.someEffect();
    const [branch, other] = old.kind === 'chance' ? old.branches : [{ effects: [old] }];
    draw.require(!other);
    const effect = byChance(draw.pick(CHANCES), ...(branch?.effects ?? []));
    return it.draft({ effects: { [label]: writeFormula(effect) } });
  }),
  { id: 'add-action', weight: 2, draft: (draw) => newRule(draw, 'actions') },
  { id: 'add-event', weight: 4, draft: (draw) => newRule(draw, 'events') },
  of('remove-action', 1, (it) => it.draft(null), ['actions']),
  of('remove-event', 1, (it) => it.draft(null), ['events']),
  {
    id: 'action-to-event',
    draft: (draw) => moved(draw, 'actions', 'events'),
  },
  {
    id: 'event-to-action',
    draft: (draw) => moved(draw, 'events', 'actions'),
  },
  of(
    'change-event-frequency',
    1,
    (it, draw, interarrival = draw.pick(PERIODS)) => it.draft({ interarrival }),
    ['events'],
  ),
  of(
    'change-event-probability',
    1,
    (it, draw, chance = draw.pick(CHANCES)) => it.draft({ chance }),
    ['events'],
  ),
];
