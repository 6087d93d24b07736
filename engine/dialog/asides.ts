/** Lines that are no orders, and what is said to them. */
import { listInWords } from '../base/text.ts';
import { read, split } from './grammar.ts';
import type { Parlance } from './parlance.ts';

const STOPS = /^(stop|cancel|never ?mind|forget it|go on|carry on|continue)$|^(dont|do not)\b/;
const THANKS = /^(thanks|thank you|good|well done|ok|okay|yes)$/;
const QUESTIONS = /^(what|whats|why|how|where|who)\b/;
const GREETINGS = /^(help|hello|hi|hey|)$/;

/** `phrase` is in lower case, without punctuation. Undefined where it may be an order. */
export function asideTo(
  phrase: string,
  parlance: Parlance,
): { says: string; cancels?: boolean } | undefined {
  if (STOPS.test(phrase)) return { says: 'All right. I go back to my own goal.', cancels: true };
  if (THANKS.test(phrase)) return { says: 'Good.' };
  if (QUESTIONS.test(phrase)) return { says: `Here I only take orders. ${helpFor(parlance)}` };
  return GREETINGS.test(phrase) ? { says: helpFor(parlance) } : undefined;
}

/** Only the examples whose words this world has. */
function helpFor(parlance: Parlance): string {
  const examples = parlance.commands
    .filter(({ example }) => read(split(example).words, undefined, parlance, {}).type === 'order')
    .map(({ example }) => `“${example}”`);
  return `I understand orders such as ${listInWords(examples)}. Say “no” if I get one wrong, and “stop” to take it back.`;
}
