import { and, atom, fluent, typed } from '../../../engine/pddl/build.ts';
import { TOTAL_COST, type Call, type Problem } from '../../../engine/pddl/syntax.ts';
import type { Thing } from '../state.ts';
import { STANDING } from './domain.ts';
import type { Idea } from './ideas.ts';

export function objectOf(id: number): string {
  return `thing${id}`;
}

export function problemOf(
  bodies: readonly Thing[],
  targets: readonly Thing[],
  ideas: readonly Idea[],
): Problem {
  const fact = (name: string, ...args: string[]): Call => ({ name, args });
  return {
    name: 'level',
    objects: [
      ...bodies.map(({ id, kind }) => ({ name: objectOf(id), types: [kind, 'thing'] })),
      ...ideas.map(({ name }) => typed(name, 'shot')),
    ],
    facts: [
      ...bodies.map(({ id }) => fact(STANDING, objectOf(id))),
      ...targets.map(({ id }) => fact('target', objectOf(id))),
      ...ideas.flatMap(({ name, subject, kills, isFirst, next }) => [
        fact(
          kills.length > 0 ? 'is-meant-to-destroy' : 'is-meant-to-shift',
          name,
          objectOf(subject),
        ),
        ...kills.map((id) => fact('destroys', name, objectOf(id))),
        ...(isFirst ? [fact('ready', name)] : []),
        ...(next ? [fact('leads-to', name, next.name)] : []),
      ]),
    ],
    values: ideas.map(({ name, risk }) => ({ ...fact('risk', name), value: risk })),
    goal: and(...targets.map(({ id }) => atom('settled', objectOf(id)))),
    metric: { direction: 'minimize', expression: fluent(TOTAL_COST) },
  };
}
