/** Revising novelties: combining them, and turning their numbers. */
import { isJsonObject, type Json } from '../base/json.ts';
import { shortNumber } from '../base/text.ts';
import { NUMBER_IN_FORMULA } from '../rules/fields.ts';
import { MAX_TITLE_LENGTH, type Novelty } from '../rules/novelty.ts';
import { joinPatches, leavesOf, patchAt, valueAt, type Path } from '../rules/patch.ts';
import { fitted, shapeAt, type Shape } from '../rules/shapes.ts';

/** A number in a patch: a value, a part of a list, or one within a formula. */
export interface Knob {
  readonly path: Path;
  /** Which of the numbers there. */
  readonly index: number;
  readonly value: number;
  /** Under the normal rules, where they have it. */
  readonly normal?: number;
  readonly shape: Shape;
}

type Change = Pick<Novelty, 'title' | 'rules'>;

export function together(first: Change, second: Change): Change {
  const title = `${first.title}, and ${second.title.replace(/^./, (it) => it.toLowerCase())}`;
  return {
    title: title.slice(0, MAX_TITLE_LENGTH),
    rules: joinPatches([first.rules, second.rules]),
  };
}

/** With one value of its patch set, or else left out. A number that the title names is changed there too, and old measures are dropped. */
export function revised(novelty: Novelty, path: Path, value: Json | undefined): Novelty {
  const others = leavesOf(novelty.rules).filter((it) => it.path.join('\n') !== path.join('\n'));
  const rules = joinPatches(
    value === undefined
      ? others.map((it) => patchAt(it.path, it.value))
      : [novelty.rules, patchAt(path, value)],
  );
  const [was, is] = [numbersIn(valueAt(novelty.rules, path)), numbersIn(value)];
  const changed = was.findIndex((it, index) => it !== is[index]);
  const [from, to] = [was[changed], is[changed]];
  const forms = [
    (it: number): string => `${Math.round(100 * it)}%`,
    (it: number): string => shortNumber(Math.abs(it)),
  ];
  const words = novelty.title.split(/(\d+(?:[.,]\d+)*%?)/);
  for (const form of from === undefined || to === undefined ? [] : forms) {
    const at = words.indexOf(form(from as number));
    if (at >= 0 && words.splice(at, 1, form(to as number))) break;
  }
  return { ...novelty, measures: undefined, title: words.join(''), rules };
}

export function knobsOf({ rules: patch }: Novelty, rules: unknown, schema: Shape): Knob[] {
  return leavesOf(patch).flatMap(({ path, value: whole }) => {
    const [own = {}, normals] = [shapeAt(schema, path), numbersIn(valueAt(rules, path))];
    return numbersIn(whole).map((value, index) => {
      const shape =
        typeof whole !== 'string'
          ? (own.items ?? own)
          : {
              type: Number.isInteger(value) ? 'integer' : 'number',
              minimum: Math.min(0, 8 * value),
            };
      return { path, index, value, normal: normals[index], shape };
    });
  });
}

export function turned(novelty: Novelty, { path, index }: Knob, to: number): Novelty {
  const old = valueAt(novelty.rules, path);
  let seen = 0;
  const swap = <Part>(part: Part): Part | number => (seen++ === index ? to : part);
  return revised(
    novelty,
    path,
    typeof old === 'string'
      ? old.replace(NUMBER_IN_FORMULA, (it) => String(swap(it)))
      : Array.isArray(old)
        ? old.map((it: Json) => swap(it))
        : to,
  );
}

/** From near the normal value to well past the novelty's own. */
export function firstSettings({ value, normal = 0, shape }: Knob): number[] {
  const settings = [0.125, 0.25, 0.5, 2, 4].map((share) =>
    fitted(normal + share * (value - normal || 1), shape, 3),
  );
  return [...new Set([value, ...settings])].sort((a, b) => a - b);
}

/** Half-way between neighbours whose grades differ, where there is room. `points` are in order. */
export function furtherSettings(
  { shape }: Knob,
  points: readonly { value: number; grade: string }[],
): number[] {
  return points.slice(1).flatMap((high, index) => {
    const low = points[index] ?? high;
    const middle = fitted((low.value + high.value) / 2, shape, 3);
    return low.grade !== high.grade && middle > low.value && middle < high.value ? middle : [];
  });
}

function numbersIn(value: Json | undefined): number[] {
  if (typeof value === 'string')
    return value.startsWith('(') ? (value.match(NUMBER_IN_FORMULA) ?? []).map(Number) : [];
  return isJsonObject(value) ? [] : [value].flat().filter((it) => typeof it === 'number');
}
