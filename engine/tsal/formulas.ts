/** TSAL's formulas. Unlike the planner's, they nest: a fluent can be an argument, and a variable can be a number. */
import type { Typed } from '../pddl/syntax.ts';
import { writeVariables } from '../pddl/write.ts';

export const ARITHMETIC = ['+', '-', '*', '/', '%'] as const;
export const COMPARISONS = ['<', '<=', '=', '!=', '>=', '>'] as const;
export type Arithmetic = (typeof ARITHMETIC)[number];
export type Comparison = (typeof COMPARISONS)[number];

/** A number or an object. In a formula, a word that starts with `?` is a variable. */
export type Value = string | number;

export interface Use {
  readonly name: string;
  readonly args: readonly Term[];
}

export type Fluent = { readonly kind: 'fluent' } & Use;

export type Term =
  | Value
  | Fluent
  | {
      readonly kind: 'sum';
      readonly operator: Arithmetic;
      readonly left: Term;
      readonly right: Term;
    };

export type Test =
  | ({ readonly kind: 'atom' } & Use)
  | {
      readonly kind: 'compare';
      readonly operator: Comparison;
      readonly left: Term;
      readonly right: Term;
    }
  | { readonly kind: 'not'; readonly body: Test }
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Test[] }
  | {
      readonly kind: 'forall' | 'exists';
      readonly variables: readonly Typed[];
      readonly body: Test;
    };

export interface Branch {
  readonly chance: number;
  readonly effects: readonly Effect[];
}

export type Effect =
  | ({ readonly kind: 'add' | 'delete' } & Use)
  | {
      readonly kind: 'update';
      readonly operator: Arithmetic | '=';
      readonly left: Fluent;
      readonly right: Term;
    }
  | { readonly kind: 'when'; readonly condition: Test; readonly effects: readonly Effect[] }
  | {
      readonly kind: 'each';
      readonly variables: readonly Typed[];
      readonly effects: readonly Effect[];
    }
  /** At most one branch is taken. */
  | { readonly kind: 'chance'; readonly branches: readonly Branch[] };

export type Formula = Term | Test | Effect;

export function isVariable(formula: Formula): formula is `?${string}` {
  return typeof formula === 'string' && formula.startsWith('?');
}

export function isUse(formula: Formula): formula is Extract<Formula, Use> {
  return typeof formula === 'object' && 'args' in formula;
}

export function partsOf(formula: Formula): readonly Formula[] {
  if (typeof formula !== 'object') return [];
  if ('args' in formula) return formula.args;
  if ('left' in formula) return [formula.left, formula.right];
  if ('parts' in formula) return formula.parts;
  if ('body' in formula) return [formula.body];
  if ('branches' in formula) return formula.branches.flatMap(({ effects }) => effects);
  return formula.kind === 'when' ? [formula.condition, ...formula.effects] : formula.effects;
}

/** These formulas and everything within them, outermost first. */
export function allIn(formulas: readonly Formula[], found: Formula[] = []): Formula[] {
  for (const formula of formulas) {
    found.push(formula);
    if (typeof formula === 'object') allIn(partsOf(formula), found);
  }
  return found;
}

/** In the order of their first use. */
export function freeVariables(formulas: readonly Formula[]): string[] {
  const free = formulas.flatMap((formula): string[] => {
    if (typeof formula !== 'object') return isVariable(formula) ? [formula] : [];
    const bound = 'variables' in formula ? formula.variables : [];
    return freeVariables(partsOf(formula)).filter((it) => !bound.some(({ name }) => name === it));
  });
  return [...new Set(free)];
}

/** With nested `and`s opened. */
export function conjunctsOf(test: Test): Test[] {
  return test.kind === 'and' ? test.parts.flatMap(conjunctsOf) : [test];
}

export function writeUse({ name, args }: Use): string {
  return list(name, args);
}

export function writeFormula(formula: Formula): string {
  if (typeof formula !== 'object') return String(formula);
  if ('args' in formula)
    return formula.kind === 'delete' ? `(not ${writeUse(formula)})` : writeUse(formula);
  if ('left' in formula) return list(formula.operator, partsOf(formula));
  switch (formula.kind) {
    case 'forall':
    case 'exists':
      return list(`${formula.kind} ${writeVariables(formula.variables)}`, [formula.body]);
    case 'each':
      return `(forall ${writeVariables(formula.variables)} ${together(formula.effects)})`;
    case 'when':
      return `(when ${writeFormula(formula.condition)} ${together(formula.effects)})`;
    case 'chance': {
      const { branches } = formula;
      const isEven =
        branches.length > 1 && branches.every((it) => it.chance === 1 / branches.length);
      const parts = branches.map((it) => `${isEven ? '' : `${it.chance} `}${together(it.effects)}`);
      return list(isEven ? 'oneof' : 'probabilistic', parts);
    }
    default:
      return list(formula.kind, partsOf(formula));
  }
}

function list(head: string, parts: readonly Formula[]): string {
  return `(${[head, ...parts.map(writeFormula)].join(' ')})`;
}

function together(effects: readonly Effect[]): string {
  return effects.length === 1 ? writeFormula(effects[0] as Effect) : list('and', effects);
}
