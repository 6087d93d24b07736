import type { Work } from '../base/pace.ts';
import { courseOf, type Course } from './course.ts';
import type { View } from './monitor.ts';
import { legsOf, search, type Found, type SearchOptions } from './search.ts';

/** The best plan from a state, with the search that found it. A course without legs means that nothing is worth doing. */
export function* deliberate(
  { model, state }: View,
  options: SearchOptions = {},
): Work<{ course: Course; found: Found }> {
  const found = yield* search(model, state, options);
  const [best] = found.solutions;
  return { course: courseOf(model, state, best ? legsOf(best) : []), found };
}
