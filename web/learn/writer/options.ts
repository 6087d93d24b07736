/**
 * Where line `index` of a list has gone after an edit, or -1 if it is gone. The lines before and
 * after the edit are matched by place, so a new line may pass through an old one's text as it is typed.
 */
export function followLine(
  before: readonly string[],
  after: readonly string[],
  index: number,
): number {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (index < head) return index;
  if (index >= before.length - tail) return index + after.length - before.length;
  const moved = after.slice(head, after.length - tail).indexOf(before[index] ?? '');
  if (moved >= 0) return head + moved;
  const isReworded = before.length === after.length && head + tail === most - 1;
  return isReworded ? index : -1;
}
