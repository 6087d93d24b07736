import { errorAt } from '../base/errors.ts';
import { checkBreadth } from './breadth.ts';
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
import { readTypedList } from './typed-list.ts';

const SECTIONS = [':domain', ':requirements', ':objects', ':init', ':goal', ':metric', ':length'];

/** Reads a PDDL problem, checking its names against `domain`. */
export function parseProblem(text: string, domain: Domain): Problem {
  const definition = new Definition(text, 'problem', SECTIONS);
  const base = scopeOf(domain);
  const objects = definition.bodies(':objects').flatMap((body) => readTypedList(body, base.types));
  const scope = {
    ...base,
    objects: new Set([...base.objects, ...objects.map(({ name }) => name)]),
  };
  const reader = new FormulaReader(scope);
  const goal = definition.only(':goal');
  if (!goal) throw errorAt(definition.form, 'this problem has no :goal');
  const metric = definition.only(':metric');
  const problem = {
    name: definition.name,
    objects,
    ...readInit(definition.bodies(':init').flat(), reader),
    goal: reader.condition(operands(goal, 1)[0]),
    ...(metric && { metric: readMetric(metric, scope) }),
  };
  checkBreadth({ domain, problem });
  return problem;
}

function readInit(forms: Form[], reader: FormulaReader): Pick<Problem, 'facts' | 'values'> {
  const facts: Call[] = [];
  const values: Problem['values'][number][] = [];
  for (const form of forms) {
    const list = expectList(form, 'a fact');
    const { word } = headOf(list, 'a predicate');
    if (word === '=') {
      const [target, amount] = operands(list, 2);
      const value = numberIn(amount);
      if (value === undefined) throw errorAt(amount, 'expected a number');
      values.push({ ...reader.fluent(target), value });
    } else if (word === 'not') {
      // Checked but not kept: whatever is not listed is false.
      reader.basicAtom(operands(list, 1)[0]);
    } else if (word === 'at' && list.items.some(isList)) {
      throw errorAt(list, 'timed initial literals are not supported');
    } else {
      facts.push(reader.basicAtom(list));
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
