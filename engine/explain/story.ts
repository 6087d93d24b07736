/** A whole journal as text, in the words of the page's answers. */
import type { JournalEntry } from '../agents/journal.ts';
import {
  diagnosisOf,
  passedOver,
  STATUS_LABELS,
  whatBelieved,
  whatElse,
  whyChanged,
  whyThisAction,
} from './answers.ts';
import { absorb, afresh, EMPTY_MIND, type Mind } from './mind.ts';

/** Games count from 1, as in the answers themselves. */
export function storyOf(journal: readonly JournalEntry[]): string[] {
  if (journal.length === 0) return ['This agent keeps no journal.'];
  const story: string[] = [];
  let mind = EMPTY_MIND;
  let game: number | undefined;
  for (const entry of journal) {
    if (entry.game !== game) {
      [game, mind] = [entry.game, afresh(mind)];
      story.push(game < 0 ? 'Warm-up game' : `Game ${game + 1} (index ${game})`);
    }
    mind = absorb(mind, entry);
    story.push(...told(entry, mind).map((line) => `  step ${entry.step}: ${line}`));
  }
  const section = (title: string, { lines }: { lines: readonly string[] }): string[] => [
    title,
    ...lines.map((it) => `  ${it}`),
  ];
  return [
    ...story,
    ...section('Why do you think something changed?', whyChanged(mind, game ?? 0)),
    ...section('What do you believe now?', whatBelieved(mind)),
  ];
}

function told(entry: JournalEntry, mind: Mind): string[] {
  switch (entry.type) {
    case 'expectation': {
      const { search, alternatives, habit } = mind.plan ?? {};
      if (habit) return [];
      const others =
        entry.index === 0 && (search ?? alternatives)
          ? whatElse({ ...mind, chain: undefined }).lines
          : [];
      return [
        whyThisAction(mind).lines.join(' '),
        ...(others.length > 0 ? [others.join(' ')] : []),
      ];
    }
    case 'surprise':
      return [`Note. ${entry.text}`];
    case 'assessment':
      return [
        `Assess. ${diagnosisOf({ assessment: entry })}`,
        ...passedOver({ assessment: entry }).map((it) => `Guide. ${it}`),
      ];
    case 'hypothesis':
      return entry.status === 'proposed'
        ? []
        : [`${STATUS_LABELS[entry.status]}: ${entry.claim} ${entry.reason}`];
    case 'justification':
      return [entry.text, ...entry.details];
    case 'word':
    case 'help':
    case 'give-up':
      return [entry.text];
    case 'verdict':
      return [
        entry.reported
          ? `Verdict: the rules have changed. ${entry.explanation}`
          : 'Verdict: no novelty to report.',
      ];
    default:
      return [];
  }
}
