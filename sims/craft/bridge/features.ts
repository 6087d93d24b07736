/** What can be told of a thing from where it stands. */
import type { Feature } from '../../../engine/agents/bridge.ts';
import { axisDistance } from '../geometry.ts';
import { SPACING } from '../rulebook.ts';
import { isTap } from '../queries.ts';
import { oneOf } from '../wording.ts';
import type { Knowledge } from './knowledge.ts';
import type { Survey } from './survey.ts';
import type { Tracked } from './tracking.ts';

export function nearby(thing: Tracked, { things }: Survey): Tracked[] {
  return things.filter((it) => it !== thing && axisDistance(it.at, thing.at) < SPACING);
}

export function featuresOf(thing: Tracked, survey: Survey, knowledge: Knowledge): Feature[] {
  const { from, to } = survey.observation.rooms[0] ?? { from: thing.at, to: thing.at };
  const half = (axis: 0 | 1, names: readonly [string, string]): Feature => {
    const side = names[2 * thing.at[axis] < from[axis] + to[axis] ? 0 : 1];
    return { id: side, text: `stands in the ${side}`, isNew: false };
  };
  const neighbours = nearby(thing, survey).filter(
    ({ kind }) => kind !== thing.kind && !isTap(knowledge.rules, kind),
  );
  const kinds = new Map(
    neighbours.map(({ kind, sort }) => [kind, !knowledge.isFamiliar(kind, sort)]),
  );
  return [
    ...[...kinds].map(([kind, isNew]) => ({
      id: `near ${kind}`,
      text: `is near ${oneOf(kind)}`,
      isNew,
    })),
    half(0, ['west', 'east']),
    half(1, ['north', 'south']),
  ];
}
