import { listInWords } from '../../engine/base/text.ts';
import { valueAt } from '../../engine/rules/patch.ts';
import type { Phrasebook } from '../../engine/rules/sentences/phrasebook.ts';
import {
  parseEffects,
  parseTerm,
  parseTest,
  parseVariables,
} from '../../engine/tsal/formula-reader.ts';
import { effectInWords, termInWords, testInWords, variablesInWords } from './formula-words.ts';

export const PHRASEBOOK: Phrasebook = {
  entries: {
    'domain.types.*': 'type',
    'domain.constants.*': 'constant',
    'domain.predicates.*': 'predicate',
    'domain.fluents.*': 'fluent',
    'domain.derived.*': 'definition',
    'domain.actions.*': 'action',
    'domain.events.*': 'event',
    'problem.objects.*': 'object',
  },
  values: {
    '*.name': 'the {0} is called {v}',
    'domain.types.*.*': 'every {2} {counts|does not count} as {a 3}',
    'domain.constants.*': 'the constant {2} is of the type {v}',
    'domain.predicates.*': '“{2}” is said of {v}',
    'domain.fluents.*.parameters': '“{2}” has a value for {v}',
    'domain.fluents.*.type': 'the value of “{2}” is {a v}',
    'domain.fluents.*.bounds.min': 'the {2} never goes below {v}',
    'domain.fluents.*.bounds.max': 'the {2} never goes above {v}',
    'domain.fluents.*.bounds.digits': 'the {2} is rounded to {v}',
    'domain.derived.*.predicate': '“{v}” follows from other facts',
    'domain.derived.*.if.*': '“{2}” holds only where {v}',
    'domain.processes.*': 'in each unit of time, {v}',
    'domain.*.*.parameters': '“{2}” is about {v}',
    'domain.actions.*.precondition.*': 'the action “{2}” needs that {v}',
    'domain.actions.*.effects.*': 'after the action “{2}”, {v}',
    'domain.actions.*.duration': 'the time that the action “{2}” takes is {v}',
    'domain.events.*.precondition.*': 'the event “{2}” needs that {v}',
    'domain.events.*.effects.*': 'after the event “{2}”, {v}',
    'domain.events.*.duration': 'the delay of the event “{2}” is {v}',
    'domain.events.*.interarrival': 'the event “{2}” comes about once in {v}',
    'domain.events.*.chance': 'the event “{2}” happens {v} of the times that it could',
    'problem.objects.*': 'the object {2} is of the type {v}',
    'problem.init.*': 'at the start, {v}',
    'problem.timed.*.at': 'a timed change comes after {v}',
    'problem.timed.*.do': 'at its set time, {v}',
    'problem.goal.*': 'the goal asks that {v}',
    'problem.rivals.*.*': 'the goal of the agent {2} asks that {v}',
    'problem.metric.direction': 'the aim is to {v} the metric',
    'problem.metric.of': 'the metric is {v}',
    'layout.shuffle': 'a game starts after {v} taken at random',
    'scoring.par': 'a win scores 500 points at a metric of {v}',
    'limits.steps': 'a game is lost after {v}',
  },
  valueInWords(path, value) {
    const [key = '', part = ''] = path.toReversed();
    if (part === 'init')
      return typeof value === 'boolean'
        ? testInWords(value ? parseTest(key) : { kind: 'not', body: parseTest(key) })
        : `${termInWords(parseTerm(key))} is ${termInWords(value as string | number)}`;
    if (typeof value !== 'string' || path[0] === 'senses') return undefined;
    if (key === 'parameters' || part === 'predicates')
      return variablesInWords(parseVariables(value)) || 'nothing';
    if (['effects', 'processes'].includes(part) || key === 'do')
      return listInWords(parseEffects(value).map(effectInWords));
    if (['precondition', 'if', 'goal'].includes(part) || path[1] === 'rivals')
      return testInWords(parseTest(value));
    return ['duration', 'of'].includes(key) ? termInWords(parseTerm(value)) : undefined;
  },
  deeds: { do: '{the ?action:any action of the domain}', wait: 'waiting' },
  variables: { '?action': 'the action' },
  quantities: { steps: { name: 'the number of steps so far' } },
  nounOf: (name, rules) =>
    valueAt(rules, ['domain', 'actions', name]) ? `action “${name}”` : undefined,
};
