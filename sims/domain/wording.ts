import { spoken } from '../../engine/base/text.ts';
import type { Step } from '../../engine/tsal/simulation.ts';

/** "pick up a", "stack a, b". */
export function stepInWords({ name, args }: Step): string {
  return `${spoken(name)} ${args.join(', ')}`.trim();
}
