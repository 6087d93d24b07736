/** Every formula of a model, with the place where it stands. */
import { parseEffects, parseTerm, parseTest } from './formula-reader.ts';
import type { Formula } from './formulas.ts';
import type { Model } from './model.ts';

export interface Piece {
  /** The keys that lead to it. */
  readonly path: readonly string[];
  /** Throws where it cannot be read. */
  read(): readonly Formula[];
}

type Texts = Readonly<Record<string, string>>;

export function piecesOf({ domain, problem }: Model): Piece[] {
  const pieces: Piece[] = [];
  const add = (path: string[], read: Piece['read']): void => void pieces.push({ path, read });
  const tests = (path: string[], texts: Texts): void => {
    for (const [key, text] of Object.entries(texts)) add([...path, key], () => [parseTest(text)]);
  };
  const effects = (path: string[], texts: Texts): void => {
    for (const [key, text] of Object.entries(texts)) add([...path, key], () => parseEffects(text));
  };
  for (const [label, it] of Object.entries(domain.derived))
    tests(['domain', 'derived', label, 'if'], it.if);
  effects(['domain', 'processes'], domain.processes);
  for (const section of ['actions', 'events'] as const)
    for (const [name, { duration, ...rule }] of Object.entries(domain[section])) {
      tests(['domain', section, name, 'precondition'], rule.precondition);
      effects(['domain', section, name, 'effects'], rule.effects);
      if (duration !== undefined)
        add(['domain', section, name, 'duration'], () => [parseTerm(duration)]);
    }
  for (const [key, value] of Object.entries(problem.init))
    add(['problem', 'init', key], () => parseEffects(value === true ? key : `(= ${key} ${value})`));
  for (const [label, it] of Object.entries(problem.timed))
    add(['problem', 'timed', label], () => parseEffects(it.do));
  tests(['problem', 'goal'], problem.goal);
  for (const [agent, goal] of Object.entries(problem.rivals))
    tests(['problem', 'rivals', agent], goal);
  const { metric } = problem;
  if (metric) add(['problem', 'metric'], () => [parseTerm(metric.of)]);
  return pieces;
}
