/** Lays what the agent expects of its own choice beside what it expects of another. */
import type { PlanEntry } from '../agents/journal.ts';
import type { Prospect } from '../agents/prospect.ts';
import { counted, wholeNumber } from '../base/text.ts';
import { inSentence, type Answer } from './answers.ts';

export interface Weighing {
  readonly step: PlanEntry;
  readonly prospect: Prospect;
}

/** Merits this close are within the luck of the search. */
const SAME_MERIT = 0.03;

export function whyNot(chosen: Weighing, other: Weighing, isExperiment: boolean): Answer {
  const { step, prospect } = other;
  const lines = [`Had I chosen to ${inSentence(step.text)}: ${outlookOf(prospect)}.`];
  if (prospect.type !== 'barred') {
    lines.push(`My own choice, to ${inSentence(chosen.step.text)}: ${outlookOf(chosen.prospect)}.`);
    lines.push(verdictOn(chosen.prospect, prospect, isExperiment));
  }
  const paths = [chosen, other].flatMap(({ prospect: it }) =>
    it.type === 'imagined' && it.step.path ? { path: it.step.path, merit: it.merit } : [],
  );
  return { lines, places: step.places, paths };
}

function outlookOf(prospect: Prospect): string {
  switch (prospect.type) {
    case 'barred':
      return `I could not, since first I must ${prospect.lack}`;
    case 'dead-end':
      return 'I find no plan for my goal after it';
    case 'planned':
      return `the best plan that I find has ${counted(prospect.steps.length, 'step')} and costs ${wholeNumber(prospect.cost)}`;
    case 'imagined':
      return `as I imagine it, it ${prospect.result}`;
  }
}

function verdictOn(chosen: Prospect, other: Prospect, isExperiment: boolean): string {
  const lead = leadOf(chosen, other);
  const by =
    chosen.type === 'planned' && other.type === 'planned'
      ? `cheaper by ${wholeNumber(Math.abs(lead))}`
      : 'better';
  if (lead > 0) return `So mine is ${by}.`;
  const excuse = isExperiment
    ? ' But I was running an experiment, to learn something.'
    : lead < 0
      ? ' My search is not exhaustive, and missed that.'
      : '';
  return `${lead < 0 ? `So the other is ${by}.` : 'So there is little to choose between them.'}${excuse}`;
}

/** Above 0 where the first is the better. */
function leadOf(own: Prospect, other: Prospect): number {
  if (own.type === 'planned' && other.type === 'planned') return Math.round(other.cost - own.cost);
  if (own.type === 'imagined' && other.type === 'imagined')
    return Math.abs(own.merit - other.merit) < SAME_MERIT ? 0 : own.merit - other.merit;
  return Number(own.type === 'planned') - Number(other.type === 'planned');
}
