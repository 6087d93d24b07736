import { InputError, PlacedError, within, type Position } from '../base/errors.ts';
import { holdsProblem } from '../pddl/definition.ts';
import { ROOT_TYPE, TOTAL_COST } from '../pddl/syntax.ts';
import type { Warning } from '../pddl/warnings.ts';
import { checkModel } from './check.ts';
import { allIn, isVariable } from './formulas.ts';
import { Glossary, STRING_TYPE, type Part } from './glossary.ts';
import { NUMBER_TYPE, type Model } from './model.ts';
import { piecesOf } from './pieces.ts';
import { readDomain } from './read-domain.ts';
import { readProblem } from './read-problem.ts';
import { Signatures } from './signatures.ts';

/** The texts of a domain and of its problem, in TSAL or PDDL. The problem may follow the domain in one text. Without one it can be changed, but not played. */
export interface Sources {
  readonly domain: string;
  readonly problem?: string;
}

export interface Reading {
  readonly model: Model;
  readonly warnings: readonly Warning[];
}

/** An error in one of the two texts. */
export class SourceError extends InputError {
  readonly position: Position | undefined;

  constructor(
    readonly part: Part,
    override readonly cause: InputError,
  ) {
    super(`the ${part}: ${cause.message}`);
    this.position = cause instanceof PlacedError ? cause.position : undefined;
  }
}

export function readModel(sources: Sources): Reading {
  const glossary = new Glossary();
  const reading = <Result>(part: Part, read: () => Result): Result => {
    try {
      return read();
    } catch (error) {
      throw error instanceof InputError ? new SourceError(part, error) : error;
    }
  };
  const domain = reading('domain', () => readDomain(sources.domain, glossary));
  const text = sources.problem ?? (holdsProblem(sources.domain) ? sources.domain : undefined);
  const problem =
    text === undefined
      ? { name: 'none', objects: {}, init: {}, timed: {}, goal: {}, rivals: {} }
      : reading('problem', () => readProblem(text, glossary));
  const model = { domain, problem };
  if (domain.fluents[TOTAL_COST]?.parameters === '()')
    problem.init = { [`(${TOTAL_COST})`]: 0, ...problem.init };
  declareStrays(model, glossary);
  reading('domain', () => within('as a rulebook', () => checkModel(model)));
  return { model, warnings: glossary.warnings };
}

/** An undeclared object takes the type that its first use asks for. */
function declareStrays(model: Model, glossary: Glossary): void {
  const signatures = new Signatures(model);
  const { constants } = model.domain;
  const { objects } = model.problem;
  for (const piece of piecesOf(model)) {
    const formulas = piece.read();
    for (const word of allIn(formulas)) {
      if (
        typeof word !== 'string' ||
        isVariable(word) ||
        Object.hasOwn(constants, word) ||
        Object.hasOwn(objects, word)
      )
        continue;
      const type = signatures.typesIn(formulas).get(word) ?? ROOT_TYPE;
      if (type !== STRING_TYPE)
        glossary.warnOfUndeclared('name', word, [
          ...Object.keys(constants),
          ...Object.keys(objects),
        ]);
      (piece.path[0] === 'domain' ? constants : objects)[word] =
        type === NUMBER_TYPE ? ROOT_TYPE : type;
    }
  }
}
