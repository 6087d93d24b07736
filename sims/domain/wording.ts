import type { Step } from '../../engine/tsal/simulation.ts';

export function spoken(name: string): string {
  return name.replace(/(?<=.)[-_]+(?=.)/g, ' ');
}

/** "pick up a", "stack a, b". */
export function stepInWords({ name, args }: Step): string {
  return `${spoken(name)} ${args.join(', ')}`.trim();
}
