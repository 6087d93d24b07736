/** Turns lines into wishes. What goes wrong in that is an anomaly like any other, and goes through the loop. */
import type { JournalEvent } from '../agents/journal.ts';
import { Docket, type SavedDocket, type Standing } from '../agents/loop/docket.ts';
import { Loop } from '../agents/loop/loop.ts';
import { oneOf, spoken } from '../base/text.ts';
import type { Point } from '../rules/lens.ts';
import { asideTo } from './asides.ts';
import { read, split, withoutFillers, type Order, type WordSort } from './grammar.ts';
import type { Parlance, Referent, Wish } from './parlance.ts';
import { referentsOf } from './referents.ts';
import { choices, passingGuess, Wordbook, type Guess } from './wordbook.ts';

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

export class Interpreter {
  private readonly loop: Loop<Guess>;
  private readonly wordbook: Wordbook;
  private question: Question | undefined;
  /** The last order, what it has been taken to mean so far, and the line that gave it. */
  private last:
    { order: Order; meant: readonly string[]; words: readonly string[]; place?: Point } | undefined;

  constructor(record: (event: JournalEvent) => void, saved?: SavedTalk) {
    this.loop = new Loop(
      new Docket(record, saved ?? { held: [], nextId: FIRST_ID, rejections: {} }),
      record,
    );
    this.wordbook = new Wordbook(this.loop);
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
    const guess = passingGuess('impossible', claim, reason);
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
    const reading = read(words, place, parlance, this.wordbook.glossary);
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
    const places = others.map((it) => `(${it.place.join(', ')})`);
    return {
      says: `${place ? `There is no ${spoken(noun)} there. ` : ''}Which ${spoken(noun)} do you mean? Give me its place: ${choices(places)}.`,
    };
  }

  private reconsider({ noun }: Order, other: Referent | undefined): void {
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
                  passingGuess(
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
            passingGuess(
              'which',
              `You mean ${oneOf(noun)} that I have not thought of.`,
              'I ask which.',
            ),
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
      const reading = read(whole, place, parlance, this.wordbook.glossary);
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
    const { says, is } = this.wordbook.puzzleOver(word, sort, parlance);
    if (is === 'guess') return before(says, this.order(words, place, parlance, wrong));
    if (is === 'question') this.question = question;
    return { says };
  }

  /** Undefined where the line is no answer to the question. */
  private answer(
    question: Question,
    words: readonly string[],
    place: Point | undefined,
    parlance: Parlance,
  ): Understanding | undefined {
    if ('order' in question) return this.completion(question.order, words, place, parlance, []);
    const meaning = this.wordbook.namedIn(words, question.sort, parlance);
    return meaning === undefined
      ? undefined
      : this.learn(question.word, meaning, question, parlance);
  }

  private definition(
    words: readonly string[],
    question: Question | undefined,
    parlance: Parlance,
  ): Understanding | undefined {
    const definition = this.wordbook.definitionIn(words, parlance);
    if (!definition) return undefined;
    const { word, phrase, meaning } = definition;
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
    const thanks = this.wordbook.learn(word, meaning);
    return question && 'word' in question
      ? before(thanks, this.order(question.words, question.place, parlance, []))
      : { says: thanks };
  }
}

function before(text: string, understanding: Understanding): Understanding {
  return { ...understanding, says: `${text} ${understanding.says}`.trim() };
}
