/** The words that an agent picks up in a talk: guessed from their spelling, or told. */
import { distance } from 'fastest-levenshtein';
import type { Proposal } from '../agents/loop/docket.ts';
import type { Loop } from '../agents/loop/loop.ts';
import { listInWords, spoken } from '../base/text.ts';
import { lookUpWord, withoutFillers, wordsOf, type Glossary, type WordSort } from './grammar.ts';
import type { Parlance } from './parlance.ts';

export interface Guess extends Proposal {
  readonly word?: readonly [word: string, meaning: string];
}

const SORTS: Readonly<Record<WordSort, string>> = {
  verb: 'something to do',
  item: 'something to carry',
  thing: 'a thing on the map',
  which: 'a way of saying which',
};
const MOST_LISTED = 12;

export class Wordbook {
  constructor(private readonly loop: Loop<Guess>) {}

  get glossary(): Glossary {
    return Object.fromEntries(this.loop.docket.held.flatMap(({ word }) => (word ? [word] : [])));
  }

  /** What to say of a word that is not known, and whether that is a guess at it, a question, or a refusal. */
  puzzleOver(
    word: string,
    sort: WordSort,
    parlance: Parlance,
  ): { says: string; is: 'guess' | 'question' | 'refusal' } {
    const known = wordsOf(sort, parlance);
    const otherSort = sort === 'item' ? 'thing' : 'item';
    const misfit = ['item', 'thing'].includes(sort)
      ? lookUpWord(word, otherSort, parlance, this.glossary)
      : undefined;
    if (misfit)
      return {
        says: `That needs ${SORTS[sort]}, and “${spoken(misfit)}” is ${SORTS[otherSort]}.`,
        is: 'refusal',
      };
    const typed = `From its place, “${word}” is ${SORTS[sort]}.`;
    const near = known.filter((it) => isSpeltLike(word, spoken(it).toLowerCase()));
    const guesses = near.map((meaning) => ({
      ...meaningOf(word, meaning),
      how: `${typed} That is spelt much the same.`,
      prior: 1 / near.length,
    }));
    const question = passingGuess(
      `ask ${word}`,
      `“${word}” is another word for ${SORTS[sort]}.`,
      'I ask which.',
    );
    const taken = this.loop.respond(
      { indications: ['unknown-word'], text: `I do not know the word “${word}”.` },
      [
        { id: 'guess-word', propose: () => guesses },
        { id: 'ask', propose: () => [question] },
      ],
    );
    if (taken?.word)
      return { says: `I take “${word}” to mean “${spoken(taken.word[1])}”.`, is: 'guess' };
    const listed =
      sort === 'verb' ? parlance.commands.map(({ verbs }) => verbs[0]) : known.map(spoken);
    return {
      says: `I do not know “${word}”. ${typed} Which is it: ${choices(listed)}?`,
      is: 'question',
    };
  }

  /** The known word that a line such as "it is a stick" names. */
  namedIn(words: readonly string[], sort: WordSort, parlance: Parlance): string | undefined {
    const phrase = withoutFillers(words).filter((it) => !['it', 'its', 'is', 'means'].includes(it));
    return lookUpWord(phrase.join(' '), sort, parlance, this.glossary);
  }

  /** "X means Y", or "X is another word for Y". It has no `meaning` where Y is not known either. */
  definitionIn(
    words: readonly string[],
    parlance: Parlance,
  ): { word: string; phrase: string; meaning?: string } | undefined {
    const [, left = '', right = ''] =
      /^(.+?) (?:means|is another word for|is) (.+)$/.exec(words.join(' ')) ?? [];
    const [word = '', phrase = ''] = [left, right].map((it) =>
      withoutFillers(it.split(' ')).join(' '),
    );
    if (word === '' || word === 'it') return undefined;
    const [meaning] = (Object.keys(SORTS) as WordSort[]).flatMap(
      (sort) => lookUpWord(phrase, sort, parlance, this.glossary) ?? [],
    );
    return { word, phrase, meaning };
  }

  /** Returns what to say. */
  learn(word: string, meaning: string): string {
    const { docket } = this.loop;
    for (const it of docket.held)
      if (it.word?.[0] === word || it.status === 'testing')
        docket.postpone(it, 'You have told me.');
    docket.accept({ ...meaningOf(word, meaning), ...docket.standingOf('ask') }, 'You told me.');
    return `I will remember that “${word}” means “${spoken(meaning)}”.`;
  }
}

/** One that holds for this turn of the talk, and may be made again. */
export function passingGuess(key: string, claim: string, how: string): Guess {
  return { key, claim, how, prior: 1, lasts: 'game', hasFreshEvidence: true };
}

/** "a, b or c" */
export function choices(words: readonly string[]): string {
  const shown =
    words.length > MOST_LISTED ? [...words.slice(0, MOST_LISTED), 'something else'] : words;
  return listInWords(shown).replace(/ and (?!.* and )/, ' or ');
}

function isSpeltLike(word: string, known: string): boolean {
  const slips = Math.min(distance(word, known), distance(word, `${known}s`));
  return word.length > 2 && slips <= (word.length > 5 ? 2 : 1);
}

function meaningOf(word: string, meaning: string): Guess {
  return {
    key: `${word} means ${meaning}`,
    claim: `“${word}” means “${spoken(meaning)}”.`,
    word: [word, meaning],
    prior: 1,
    lasts: 'trial',
  };
}
