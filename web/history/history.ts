/** A run as the page holds it: a tree of games. Nothing here is changed in place. */
import type { JournalEntry } from '../../engine/agents/journal.ts';
import { InputError } from '../../engine/base/errors.ts';
import { clamp } from '../../engine/base/numbers.ts';
import { pastOf } from '../../engine/runs/past.ts';
import { MAX_BRANCHES, MAX_NAME_LENGTH } from '../../engine/runs/format.ts';
import type { GameRecord, Moment } from '../../engine/runs/recording.ts';
import type { Excerpt, Setting, Standing, Thoughts } from '../worker/messages.ts';

/** One game. Branches that have not parted yet share it, by its id. */
export interface Chapter extends Standing {
  readonly id: number;
  /** Those of its thoughts that outlast it. Undefined until the agent has thought along. */
  readonly notes?: readonly JournalEntry[];
  /** Kept only for the games last seen. */
  readonly thoughts?: Thoughts;
  /** The baseline's score in the same game, once it has played it. */
  readonly baseline?: number;
}

export interface Branch {
  readonly name: string;
  /** Never empty. All but the last are over. */
  readonly chapters: readonly Chapter[];
}

export interface History {
  readonly setting: Setting;
  readonly agentVersion: number;
  readonly branches: readonly Branch[];
  /** The index of the branch on the stage. */
  readonly current: number;
  /** The titles of the cards that the person has not seen. */
  readonly faceDown: readonly string[];
}

/** The agent of a run that a person plays alone. */
export const PERSON = 'person';
export const FIRST_BRANCH = 'Main line';
export const START: Moment = { game: 0, step: 0 };
export const UNPLAYED: GameRecord = { actions: [], hash: '' };

let lastId = 0;
export const newId = (): number => ++lastId;

export const branchOf = ({ branches, current }: History): Branch => branches[current] as Branch;
export const chaptersOf = (history: History): readonly Chapter[] => branchOf(history).chapters;
export const chapterAt = (history: History, game: number): Chapter =>
  chaptersOf(history)[game] as Chapter;
export const lengthOf = ({ record }: Standing): number => record.actions.length;

export function endOf(history: History): Moment {
  const game = chaptersOf(history).length - 1;
  return { game, step: lengthOf(chapterAt(history, game)) };
}

export function isSame(a: Moment, b: Moment): boolean {
  return a.game === b.game && a.step === b.step;
}

/** The nearest moment that the branch has. */
export function within(history: History, { game, step }: Moment): Moment {
  const end = endOf(history);
  if (game > end.game) return end;
  return game < 0 ? START : { game, step: clamp(step, 0, lengthOf(chapterAt(history, game))) };
}

/** One step on or back, across the ends of games. */
export function beside(history: History, { game, step }: Moment, by: 1 | -1): Moment {
  const isOver = step + by < 0 || step + by > lengthOf(chapterAt(history, game));
  return within(
    history,
    isOver ? { game: game + by, step: by > 0 ? 0 : Infinity } : { game, step: step + by },
  );
}

/** "Game 3", counting from 1 after any warm-up. */
export function gameName({ setting }: History, game: number): string {
  const index = game - setting.scenario.warmup;
  return index < 0 ? `Warm-up ${game + 1}` : `Game ${index + 1}`;
}

/** A record up to a step. The cards thrown and the orders given just then are left out unless asked for. The hash is stale. */
export function cut(record: GameRecord, step: number, withCards = false): GameRecord {
  const { actions, byHand, injections, orders, ...ending } = record;
  const isKept = (it: { step: number }): boolean => it.step < step + Number(withCards);
  return {
    ...(step >= actions.length ? ending : { hash: '' }),
    actions: actions.slice(0, step),
    byHand: byHand?.filter((it) => it < step),
    injections: injections?.filter(isKept),
    orders: orders?.filter(isKept),
  };
}

/** A game as it stood at a moment. A moment comes before the cards thrown in it, but for the very last. */
export function recordAt(history: History, moment: Moment): GameRecord {
  return cut(chapterAt(history, moment.game).record, moment.step, isSame(moment, endOf(history)));
}

/** What an agent knows after a game hangs on the cards thrown during it, but not on those thrown after. */
export function memoryName({
  id,
  record: { actions, injections = [], report },
}: Pick<Chapter, 'id' | 'record'>): string {
  return `${id}.${injections.filter(({ step }) => !report || step < actions.length).length}`;
}

/** For the game at a position: as it is, or another one in its place. */
export function excerptOf(
  history: History,
  game: number,
  chapter: Pick<Chapter, 'id' | 'record'> = chapterAt(history, game),
): Excerpt {
  const { scenario } = history.setting;
  const earlier = chaptersOf(history).slice(0, game);
  const last = earlier.at(-1);
  return {
    scenario,
    past: pastOf(
      scenario,
      earlier.map(({ record }) => record),
    ),
    record: chapter.record,
    id: chapter.id,
    before: last && memoryName(last),
    after: memoryName(chapter),
  };
}

/**
 * The chapter that something new is to be added to at a moment. Before the end of a game it is
 * another game from then on, and nothing is known yet of how that goes.
 */
export function chapterToExtend(history: History, moment: Moment): Chapter {
  const chapter = chapterAt(history, moment.game);
  if (isSame(moment, endOf(history))) return chapter;
  const record = recordAt(history, moment);
  if (record.report) return { ...chapter, record };
  // What it made of an order that is now left out is among its thoughts of this moment.
  const isClean = !chapter.record.orders?.some(({ step }) => step === moment.step);
  return {
    id: newId(),
    record,
    novel: chapter.novel,
    thoughts: isClean ? chapter.thoughts?.slice(0, moment.step + 1) : undefined,
  };
}

/** Puts a chapter at a position, as the last. With a `name` that is done in a new branch. */
export function ending(history: History, game: number, chapter: Chapter, name?: string): History {
  const { branches, current } = history;
  const chapters = [...chaptersOf(history).slice(0, game), chapter];
  if (name === undefined)
    return { ...history, branches: branches.with(current, { ...branchOf(history), chapters }) };
  if (branches.length > MAX_BRANCHES)
    throw new InputError(`a run takes at most ${MAX_BRANCHES} branches. Delete one first.`);
  return {
    ...history,
    branches: [...branches, { name: name.slice(0, MAX_NAME_LENGTH), chapters }],
    current: branches.length,
  };
}

/** Adds what has been found out about a game, in every branch that has it. */
export function annotated(
  history: History,
  id: number,
  findings: Pick<Chapter, 'notes' | 'thoughts' | 'baseline'>,
): History {
  const branches = history.branches.map((branch) => {
    const game = branch.chapters.findLastIndex((it) => it.id === id);
    const chapter = branch.chapters[game];
    return chapter
      ? { ...branch, chapters: branch.chapters.with(game, { ...chapter, ...findings }) }
      : branch;
  });
  return { ...history, branches };
}

export function renamed(history: History, name: string): History {
  return {
    ...history,
    branches: history.branches.with(history.current, { ...branchOf(history), name }),
  };
}

export function withoutCurrentBranch(history: History): History {
  const { branches, current } = history;
  const rest = {
    ...history,
    branches: branches.toSpliced(current, 1),
    current: Math.max(0, current - 1),
  };
  const left = [BLANK_CARD, ...titlesIn(rest)];
  return { ...rest, faceDown: rest.faceDown.filter((it) => left.includes(it)) };
}

/** Puts back the branch that was the current one of `before`, as the current one. */
export function withBranchOf(before: History, history: History): History {
  const current = Math.min(before.current, history.branches.length);
  return {
    ...history,
    branches: history.branches.toSpliced(current, 0, branchOf(before)),
    current,
    faceDown: [...new Set([...history.faceDown, ...before.faceDown])],
  };
}

/** Lies face down in a veiled history, so that one without novelty looks like any other. */
const BLANK_CARD = '';

/** Whether all that could give the face-down cards away is hidden too. */
export const isVeiled = (history: History | undefined): boolean =>
  history?.faceDown.includes(BLANK_CARD) ?? false;

export function veiled(history: History, titles = titlesIn(history)): History {
  return { ...history, faceDown: [...new Set([BLANK_CARD, ...history.faceDown, ...titles])] };
}

/** Of the cards in any branch. */
export function titlesIn({ setting, branches }: History): string[] {
  const thrown = branches.flatMap(({ chapters }) =>
    chapters.flatMap(({ record }) => record.injections ?? []),
  );
  return [
    ...new Set([...setting.scenario.novelties, ...thrown].map(({ novelty }) => novelty.title)),
  ];
}

/** Turns one card over, or else all. */
export function turnedOver(history: History, title?: string): History {
  return {
    ...history,
    faceDown: history.faceDown.filter((it) => title !== undefined && it !== title),
  };
}

/** The last moment that two branches have in common. */
export function partingOf(a: Branch, b: Branch): Moment {
  const game = sharedGames(a, b);
  const [own, other] = [a.chapters[game]?.record, b.chapters[game]?.record];
  if (!own || !other) return { game: game - 1, step: lengthOf(a.chapters[game - 1] as Chapter) };
  const upTo = (record: GameRecord, step: number): string =>
    JSON.stringify([
      record.actions[step],
      record.byHand?.includes(step) ?? false,
      record.injections?.filter((it) => it.step === step) ?? [],
      record.orders?.filter((it) => it.step === step) ?? [],
    ]);
  let step = 0;
  while (
    step < Math.min(own.actions.length, other.actions.length) &&
    upTo(own, step) === upTo(other, step)
  )
    step++;
  return { game, step };
}

export function sharedGames(a: Branch, b: Branch): number {
  const game = a.chapters.findIndex(({ record }, index) => record !== b.chapters[index]?.record);
  return game < 0 ? a.chapters.length : game;
}
