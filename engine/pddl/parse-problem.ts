import { errorAt, quote } from '../base/errors.ts';
import { suggest } from '../base/suggest.ts';
import { checkBreadth } from './breadth.ts';
import { InitialState, typesOfObjects } from './declarations.ts';
import { Definition } from './definition.ts';
import { FormulaReader, type Scope } from './formula-reader.ts';
import { scopeOf } from './parse-domain.ts';
import {
  expectList,
  expectWord,
  headOf,
  isList,
  numberIn,
  operands,
  type Form,
  type List,
} from './s-expression.ts';
import { TOTAL_TIME, type Call, type Domain, type Metric, type Problem } from './syntax.ts';
import { readTypedList, typeNames } from './typed-list.ts';
import { IGNORE, type Warn } from './warnings.ts';
import { writeCall } from './write.ts';

const SECTIONS = [':domain', ':requirements', ':objects', ':init', ':goal', ':metric', ':length'];

/** Reads a PDDL problem, checking its names against `domain`. */
export function parseProblem(text: string, domain: Domain, warn: Warn = IGNORE): Problem {
  const definition = new Definition(text, 'problem', SECTIONS);
  const types = typeNames(domain.types);
  const objects = definition.bodies(':objects').flatMap((body) => readTypedList(body, types));
  const constants = typesOfObjects(domain.constants, [], IGNORE);
  const known = typesOfObjects(objects, definition.bodies(':objects').flat(), warn, constants);
  const scope = scopeOf(domain, known, warn);
  const reader = new FormulaReader(scope);
  const goal = definition.only(':goal');
  if (!goal) throw errorAt(definition.form, 'this problem has no :goal');
  const metric = definition.only(':metric');
  const problem = {
    name: definition.name,
    objects,
    ...readInit(definition.bodies(':init').flat(), scope, warn),
    goal: reader.condition(operands(goal, 1)[0]),
    ...(metric && { metric: readMetric(metric, scope) }),
  };
  checkBreadth({ domain, problem });
  return problem;
}

function readInit(forms: Form[], scope: Scope, warn: Warn): Pick<Problem, 'facts' | 'values'> {
  const reader = new FormulaReader(scope);
  const given = new InitialState(warn);
  const facts: Call[] = [];
  const values: Problem['values'][number][] = [];
  for (const form of forms) {
    const list = expectList(form, 'a fact');
    const { word } = headOf(list, 'a predicate');
    if (word === '=') {
      const [target, amount] = operands(list, 2);
      const value = numberIn(amount);
      if (value === undefined) throw errorAt(amount, 'expected a number');
      const { word: name } = isList(target) ? headOf(target, 'a function') : target;
      if (scope.functions.has(name)) {
        const fluent = reader.fluent(target);
        given.note(writeCall(fluent), value, list);
        values.push({ ...fluent, value });
      } else {
        const hint = suggest(name, scope.functions.keys());
        warn(
          target,
          `the function ${quote(name)} is not declared, so its value is left out.${hint.includes('?') ? hint : ''}`,
        );
      }
    } else if (word === 'not') {
      // Checked but not kept: whatever is not listed is false.
      given.note(writeCall(reader.basicAtom(operands(list, 1)[0])), false, list);
    } else if (word === 'at' && list.items.some(isList)) {
      throw errorAt(list, 'timed initial literals are not supported');
    } else {
      const fact = reader.basicAtom(list);
      given.note(writeCall(fact), true, list);
      facts.push(fact);
    }
  }
  return { facts, values };
}

export function readDirection(form: Form): Metric['direction'] {
  const { word } = expectWord(form, 'minimize or maximize');
  if (word === 'minimize' || word === 'maximize') return word;
  throw errorAt(form, 'expected minimize or maximize');
}

function readMetric(section: List, scope: Scope): Metric {
  const [sense, body] = operands(section, 2);
  const direction = readDirection(sense);
  const functions = new Map([[TOTAL_TIME, 0], ...scope.functions]);
  return { direction, expression: new FormulaReader({ ...scope, functions }).expression(body) };
}
