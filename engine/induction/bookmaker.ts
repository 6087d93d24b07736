/** Tells when chance no longer falls as the believed rules say, by betting against them. */
import { own } from '../base/json.ts';
import type { Draw, Shares } from './simulator.ts';

/** A bet on one outcome being likelier or rarer than believed. A losing one starts again from 1. */
interface Bet {
  wealth: number;
  /** Draws since it last started. */
  age: number;
}

interface Book {
  /** By outcome, one for each of `FACTORS`. */
  readonly bets: Record<string, Bet[]>;
  /** The latest outcomes; after an alarm, those since the change seems to have come. */
  recent: string[];
  /** As they were believed at the first alarm. */
  prior?: Shares;
}

export type SavedBooks = Readonly<Record<string, Book>>;

/** By how much each bet takes the odds to have moved. */
const FACTORS = [0.05, 0.4, 2.5, 10];
/** While the rules hold, each start of a bet reaches this with a probability of at most its inverse. */
const ALARM = 30_000_000;
const MOST_REMEMBERED = 500;
/** The old belief counts as so many draws. */
const PRIOR_DRAWS = 2;

export class Bookmaker {
  private readonly books: Record<string, Book>;

  constructor(saved: SavedBooks = {}) {
    this.books = structuredClone(saved);
  }

  /** The sources that have ever raised an alarm. */
  get doubted(): string[] {
    return Object.keys(this.books).filter((it) => this.books[it]?.prior);
  }

  /** Returns whether the draw raises an alarm. */
  note({ source, outcome, odds }: Draw): boolean {
    const book = own(this.books, source) ?? (this.books[source] = { bets: {}, recent: [] });
    if (book.recent.push(outcome) > MOST_REMEMBERED) book.recent.shift();
    let age = own(odds, outcome) ? 0 : 1;
    for (const [each, chance] of Object.entries(odds)) {
      const bets =
        own(book.bets, each) ?? (book.bets[each] = FACTORS.map(() => ({ wealth: 1, age: 0 })));
      for (const [index, bet] of bets.entries()) {
        const factor = FACTORS[index] ?? 1;
        bet.wealth *= (each === outcome ? factor : 1) / (1 + (factor - 1) * chance);
        bet.age++;
        if (bet.wealth <= 1) [bet.wealth, bet.age] = [1, 0];
        if (bet.wealth >= ALARM) age = Math.max(age, bet.age);
      }
    }
    if (age === 0) return false;
    const isImpossible = !own(odds, outcome);
    this.books[source] = {
      bets: {},
      recent: isImpossible && book.prior ? book.recent : book.recent.slice(-age),
      prior: book.prior ?? odds,
    };
    return true;
  }

  /** How a doubted source seems to fall now. */
  sharesOf(source: string): Shares {
    const { recent = [], prior = {} } = this.books[source] ?? {};
    const counts = new Map(Object.entries(prior).map(([it, chance]) => [it, PRIOR_DRAWS * chance]));
    for (const it of recent) counts.set(it, (counts.get(it) ?? 0) + 1);
    return Object.fromEntries(
      [...counts].map(([it, count]) => [it, count / (recent.length + PRIOR_DRAWS)]),
    );
  }

  save(): SavedBooks {
    return structuredClone(this.books);
  }
}
