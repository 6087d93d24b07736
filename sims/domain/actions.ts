import * as v from 'valibot';
import type { Step } from '../../engine/tsal/simulation.ts';
import type { ActionTable } from '../../engine/world/messages.ts';

export type DomainAction =
  { readonly verb: 'do'; readonly step: string } | { readonly verb: 'wait' | 'give-up' };

export const ACTIONS = {
  do: {
    meaning: "Take one of the domain's actions, written like stack(a,b).",
    args: {
      step: v.pipe(
        v.string(),
        v.maxLength(2000),
        v.regex(/^[^\s()]+\([^\s()]*\)$/, 'write a step like stack(a,b)'),
      ),
    },
  },
  wait: { meaning: 'Let a unit of time pass.', args: {} },
  'give-up': { meaning: 'End the game as a loss.', args: {} },
} satisfies ActionTable & Record<DomainAction['verb'], unknown>;

/** Every cause of failure, with its words. */
export const CAUSES = {
  'no-such-action': 'there is no such action',
  'not-possible': 'that was not possible',
} as const;

export function writeStep({ name, args }: Step): string {
  return `${name}(${args.join(',')})`;
}

export function parseStep(text: string): Step {
  const [name = '', ...args] = text.toLowerCase().split(/[(,)]/).filter(Boolean);
  return { name, args: args.map((it) => (String(Number(it)) === it ? Number(it) : it)) };
}

export function doing(step: Step): DomainAction {
  return { verb: 'do', step: writeStep(step) };
}
