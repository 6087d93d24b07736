/** Grades a novelty by what there is to find out, with no play. */
import { isJsonObject, type JsonObject } from '../../base/json.ts';
import type { Difficulty } from '../../rules/novelty.ts';
import { leavesOf } from '../../rules/patch.ts';

export interface Grade {
  /** One for each rule, each test or change in a formula, and each other value but for looks. */
  readonly size: number;
  /** Hidden counters, delays, chances and misleading senses. */
  readonly hidden: number;
  readonly difficulty: Difficulty;
}

/** What a hidden part counts for, in units of size. */
const HIDDEN_WEIGHT = 3;
const LEAST = { medium: 5, hard: 10 };
/** A list that opens with none of these is a test or a change, or a quantity in one. */
const FORM = /\((?!(?:and|or|not|when)\b|\?)/g;
const QUANTITY = /\((?:[<>=]+|increase|decrease|assign|scale-\w+)\s/g;

export function gradeOf(patch: JsonObject): Grade {
  const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  let [size, hidden] = [isJsonObject(patch.events) ? Object.keys(patch.events).length : 0, 0];
  for (const { path, value } of leavesOf(patch)) {
    const [top, key = ''] = [path[0], path.at(-1)];
    if (typeof value === 'string' && value.startsWith('('))
      size += Math.max(1, count(value, FORM) - count(value, QUANTITY));
    else if (top !== 'events' && top !== 'state' && !path.some((it) => /^(look|colour)$/.test(it)))
      size++;
    const isSense = top === 'senses' && path.some((it) => /^(hide|rename|ghosts)$/.test(it));
    if (isSense || (top === 'events' && /^(delay|chance)$/.test(key))) hidden++;
  }
  for (const counter of Object.values(isJsonObject(patch.state) ? patch.state : {}))
    if (isJsonObject(counter) && !counter.shown) hidden++;
  const score = size + HIDDEN_WEIGHT * hidden;
  return {
    size,
    hidden,
    difficulty: score >= LEAST.hard ? 'hard' : score >= LEAST.medium ? 'medium' : 'easy',
  };
}
