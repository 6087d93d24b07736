/** Turns lines into wishes. What goes wrong in that is an anomaly like any other, and goes through the loop. */
import { distance } from 'fastest-levenshtein';
import type { JournalEvent } from '../agents/journal.ts';
import { Docket, type Proposal, type SavedDocket, type Standing } from '../agents/loop/docket.ts';
import { Loop } from '../agents/loop/loop.ts';
import { listInWords, oneOf, spoken } from '../base/text.ts';
import type { Point } from '../rules/lens.ts';
import { asideTo } from './asides.ts';
import {
  lookUpWord,
  read,
  split,
  withoutFillers,
  wordsOf,
  type Glossary,
  type Order,
  type WordSort,
} from './grammar.ts';
import type { Parlance, Referent, Wish } from './parlance.ts';
import { referentsOf } from './referents.ts';

interface Guess extends Proposal {
  readonly word?: readonly [word: string, meaning: string];
}

export type SavedTalk = SavedDocket<Guess & Standing>;

export interface Understanding {
  /** What to say, before any answer to the wish. */
  readonly says: string;
  readonly wish?: Wish;
  /** The order under way is withdrawn. */
  readonly cancels?: boolean;
}

type Question =
  | {
      readonly word: string;
      readonly sort: WordSort;
      readonly words: readonly string[];
      readonly place?: Point;
    }
  | { readonly order: Order };

/** Its hypotheses share the journal with the planner's, and must not share their ids. */
const FIRST_ID = 1_000_001;
const SORTS: Readonly<Record<WordSort, string>> = {
  verb: 'something to do',
  item: 'something to carry',
  thing: 'a thing on the map',
  which: 'a way of saying which',
};
const MOST_LISTED = 12;

export class Interpreter {
  private readonly loop: Loop<Guess>;
  private question: Question | undefined;
  /** The last order, what it has been taken to mean so far, and the line that gave it. */
  private last:
    { order: Order; meant: readonly string[]; words: readonly string[]; place?: Point } | undefined;

  constructor(record: (event: JournalEvent) => void, saved?: SavedTalk) {
    this.loop = new Loop(
      new Docket(record, saved ?? { held: [], nextId: FIRST_ID, rejections: {} }),
      record,
    );
  }

  understand(line: string, parlance: Parlance): Understanding {
    const { words, place, isDenial } = split(line);
    const { question } = this;
    const phrase = words.join(' ');
    this.question = undefined;
    const aside = phrase === '' && (place ?? isDenial) ? undefined : asideTo(phrase, parlance);
    if (aside) return aside;
    const lesson =
      this.definition(words, question, parlance) ??
      (question && this.answer(question, words, place, parlance));
    if (lesson) return lesson;
    if (isDenial) return { cancels: true, ...this.correction(words, place, parlance) };
    this.settle('You did not object.');
    return this.order(words, place, parlance, []);
  }

  /** Says through the loop why an order cannot be carried out. */
  refuse(aim: string, reason: string): string {
    const claim = `I cannot ${aim}.`;
    const guess = {
      key: 'impossible',
      claim,
      how: reason,
      prior: 1,
      lasts: 'game',
      hasFreshEvidence: true,
    } as const;
    const taken = this.loop.respond(
      { indications: ['impossible-order'], text: `I find no plan to ${aim}.` },
      [{ id: 'explain', propose: () => [guess] }],
    );
    if (taken) this.loop.docket.postpone(taken, 'I have said why.');
    return `${claim} ${reason}`;
  }

  closeGame(): void {
    this.settle('You did not object.');
    this.loop.docket.closeGame();
    this.question = this.last = undefined;
  }

  save(): SavedTalk {
    return this.loop.docket.save();
  }

  private get glossary(): Glossary {
    return Object.fromEntries(this.loop.docket.held.flatMap(({ word }) => (word ? [word] : [])));
  }

  private get open(): (Guess & Standing)[] {
    return this.loop.docket.held.filter(({ status }) => status === 'testing');
  }

  private settle(reason: string): void {
    for (const it of this.open) {
      if (it.word) this.loop.docket.confirm(it, reason);
      else this.loop.docket.postpone(it, reason);
    }
  }

  /** `wrong` are the things that it has been told are not meant. */
  private order(
    words: readonly string[],
    place: Point | undefined,
    parlance: Parlance,
    wrong: readonly string[],
  ): Understanding {
    const reading = read(words, place, parlance, this.glossary);
    if (reading.type === 'fault') return { says: reading.reason };
    if (reading.type === 'unknown')
      return this.unknown({ ...reading, words, place }, parlance, wrong);
    return this.resolve(reading.order, words, parlance, wrong);
  }

  private resolve(
    order: Order,
    words: readonly string[],
    parlance: Parlance,
    wrong: readonly string[],
  ): Understanding {
    const { command, noun, count, which, place } = order;
    const shunned = which === 'other' ? [...wrong, ...(this.last?.meant ?? [])] : wrong;
    const wishFor = (subject: string | Referent): Wish =>
      parlance.wishOf(command.verbs[0], subject, count);
    this.last = { order, meant: shunned, words, place };
    if (command.takes !== 'thing') return { says: '', wish: wishFor(noun) };
    const fitting = referentsOf(order, parlance);
    const others = parlance.things.filter(
      ({ kind, name }) => kind === noun && !shunned.includes(name),
    );
    const meant = fitting.find(({ name }) => place !== undefined || !shunned.includes(name));
    if (others.length === 0 && !meant)
      return { says: `I see no ${shunned.length > 0 ? 'other ' : ''}${spoken(noun)}.` };
    if (wrong.length > 0 && !place) this.reconsider(order, meant);
    if (meant) {
      this.last = { ...this.last, meant: [...shunned, meant.name] };
      return { says: wrong.length > 0 ? 'Sorry.' : '', wish: wishFor(meant) };
    }
    this.question = { order };
    const places = others.slice(0, MOST_LISTED).map((it) => `(${it.place.join(', ')})`);
    return {
      says: `${place ? `There is no ${spoken(noun)} there. ` : ''}Which ${spoken(noun)} do you mean? Give me its place: ${choices(places)}.`,
    };
  }

  private reconsider({ noun }: Order, other: Referent | undefined): void {
    const guess = (key: string, claim: string, how: string): Guess => ({
      key,
      claim,
      how,
      prior: 1,
      lasts: 'game',
      hasFreshEvidence: true,
    });
    this.loop.respond(
      {
        indications: ['contradiction'],
        text: 'You tell me not to do what I took you to be asking for.',
      },
      [
        {
          id: 'other-referent',
          propose: () =>
            other
              ? [
                  guess(
                    `means ${other.name}`,
                    `You mean the ${spoken(noun)} at (${other.place.join(', ')}).`,
                    'It fits your words too.',
                  ),
                ]
              : [],
        },
        {
          id: 'ask',
          propose: () => [
            guess('which', `You mean ${oneOf(noun)} that I have not thought of.`, 'I ask which.'),
          ],
        },
      ],
    );
  }

  private correction(
    words: readonly string[],
    place: Point | undefined,
    parlance: Parlance,
  ): Understanding {
    const { last, open } = this;
    for (const it of open) this.loop.docket.reject(it, 'You said no.');
    if (!last)
      return words.length > 0
        ? this.order(words, place, parlance, [])
        : { says: 'I have no order to take back.' };
    const isBare =
      withoutFillers(words).every((it) => ['not', 'that', 'this'].includes(it)) && !place;
    if (isBare && open.some(({ word }) => word))
      return this.order(last.words, last.place, parlance, []);
    if (isBare && last.order.command.takes !== 'thing')
      return { says: 'All right. I go back to my own goal.' };
    if (isBare)
      return this.resolve({ ...last.order, place: undefined }, last.words, parlance, last.meant);
    return (
      this.completion(last.order, words, place, parlance, last.meant) ??
      this.order(words, place, parlance, last.meant)
    );
  }

  /** "the north one", "the north tree" or "(4, 7)", said of an earlier order. */
  private completion(
    order: Order,
    words: readonly string[],
    place: Point | undefined,
    parlance: Parlance,
    wrong: readonly string[],
  ): Understanding | undefined {
    const [verb, noun] = [order.command.verbs[0], spoken(order.noun).split(' ')];
    for (const whole of [
      [verb, ...words],
      [verb, ...words, ...noun],
    ]) {
      const reading = read(whole, place, parlance, this.glossary);
      if (reading.type === 'order') return this.resolve(reading.order, whole, parlance, wrong);
    }
    return undefined;
  }

  private unknown(
    question: Extract<Question, { word: string }>,
    parlance: Parlance,
    wrong: readonly string[],
  ): Understanding {
    const { word, sort, words, place } = question;
    const known = wordsOf(sort, parlance);
    const otherSort = sort === 'item' ? 'thing' : 'item';
    const misfit = ['item', 'thing'].includes(sort)
      ? lookUpWord(word, otherSort, parlance, this.glossary)
      : undefined;
    if (misfit)
      return { says: `That needs ${SORTS[sort]}, and “${spoken(misfit)}” is ${SORTS[otherSort]}.` };
    const typed = `From its place, “${word}” is ${SORTS[sort]}.`;
    const near = known.filter((it) => isSpeltLike(word, spoken(it).toLowerCase()));
    const taken = this.loop.respond(
      { indications: ['unknown-word'], text: `I do not know the word “${word}”.` },
      [
        {
          id: 'guess-word',
          propose: () =>
            near.map((meaning) => ({
              ...meaningOf(word, meaning),
              how: `${typed} That is spelt much the same.`,
              prior: 1 / near.length,
            })),
        },
        {
          id: 'ask',
          propose: () => [
            {
              key: `ask ${word}`,
              claim: `“${word}” is another word for ${SORTS[sort]}.`,
              how: 'I ask which.',
              prior: 1,
              lasts: 'game',
              hasFreshEvidence: true,
            },
          ],
        },
      ],
    );
    if (taken?.word)
      return before(
        `I take “${word}” to mean “${spoken(taken.word[1])}”.`,
        this.order(words, place, parlance, wrong),
      );
    this.question = question;
    const listed =
      sort === 'verb' ? parlance.commands.map(({ verbs }) => verbs[0]) : known.map(spoken);
    return { says: `I do not know “${word}”. ${typed} Which is it: ${choices(listed)}?` };
  }

  /** Undefined where the line is no answer to the question. */
  private answer(
    question: Question,
    words: readonly string[],
    place: Point | undefined,
    parlance: Parlance,
  ): Understanding | undefined {
    if ('order' in question) return this.completion(question.order, words, place, parlance, []);
    const phrase = withoutFillers(words).filter((it) => !['it', 'its', 'is', 'means'].includes(it));
    const meaning = lookUpWord(phrase.join(' '), question.sort, parlance, this.glossary);
    return meaning === undefined
      ? undefined
      : this.learn(question.word, meaning, question, parlance);
  }

  /** "X means Y", or "X is another word for Y". */
  private definition(
    words: readonly string[],
    question: Question | undefined,
    parlance: Parlance,
  ): Understanding | undefined {
    const [, left = '', right = ''] =
      /^(.+?) (?:means|is another word for|is) (.+)$/.exec(words.join(' ')) ?? [];
    const [word = '', phrase = ''] = [left, right].map((it) =>
      withoutFillers(it.split(' ')).join(' '),
    );
    if (word === '' || word === 'it') return undefined;
    const [meaning] = (Object.keys(SORTS) as WordSort[]).flatMap(
      (sort) => lookUpWord(phrase, sort, parlance, this.glossary) ?? [],
    );
    if (meaning !== undefined) return this.learn(word, meaning, question, parlance);
    this.question = question;
    return { says: `I do not know “${phrase}” either.` };
  }

  private learn(
    word: string,
    meaning: string,
    question: Question | undefined,
    parlance: Parlance,
  ): Understanding {
    const { docket } = this.loop;
    for (const it of docket.held)
      if (it.word?.[0] === word || it.status === 'testing')
        docket.postpone(it, 'You have told me.');
    docket.accept({ ...meaningOf(word, meaning), ...docket.standingOf('ask') }, 'You told me.');
    const thanks = `I will remember that “${word}” means “${spoken(meaning)}”.`;
    return question && 'word' in question
      ? before(thanks, this.order(question.words, question.place, parlance, []))
      : { says: thanks };
  }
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

function before(text: string, understanding: Understanding): Understanding {
  return { ...understanding, says: `${text} ${understanding.says}`.trim() };
}

function choices(words: readonly string[]): string {
  const shown =
    words.length > MOST_LISTED ? [...words.slice(0, MOST_LISTED), 'something else'] : words;
  return listInWords(shown).replace(/ and (?!.* and )/, ' or ');
}
