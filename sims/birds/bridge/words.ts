import type { Words } from '../../../engine/agents/bridge.ts';
import { counted } from '../../../engine/base/text.ts';
import { conjuncts } from '../../../engine/pddl/syntax.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { CAUSES } from '../actions.ts';
import { traitsOf } from '../kinds.ts';
import type { BirdsRules } from '../rulebook.ts';
import type { Thing } from '../state.ts';
import type { Idea } from './ideas.ts';
import { kindInWords } from '../wording.ts';

/** `things` are by their names as planning objects. */
export function wordsFor(
  rules: BirdsRules,
  things: ReadonlyMap<string, Thing>,
  ideas: readonly Idea[],
  onStage: (place: Point) => Point,
): Words {
  const kind = (name: string): string => kindInWords(rules, name);
  const object = (name: string): string => {
    const thing = things.get(name);
    return thing ? `the ${kind(thing.kind)}` : 'that shot';
  };
  return {
    kind,
    object,
    step({ name, args: [first = '', second] }) {
      const idea = ideas.find((it) => it.name === second);
      const bird = idea
        ? ` with the ${kind(idea.from.birds[0] ?? '')} at ${Math.round(idea.shot.angle / 10)}°`
        : '';
      const others = idea && idea.kills.length > 1 ? ` and ${idea.kills.length - 1} more` : '';
      if (name === 'leave') return `leave ${object(first)} for later`;
      if (name !== 'prepare') return `destroy ${object(first)}${others}${bird}`;
      const isTarget = traitsOf(rules, things.get(first)?.kind ?? '').isTarget;
      return `${isTarget ? (idea?.helps ? 'work on' : 'try my luck at') : 'shift'} ${object(first)}${bird}`;
    },
    operator: ({ name, parameters: [first] }) =>
      name.startsWith('smash-')
        ? `destroy a ${kind(first?.types[0] ?? '')}`
        : `${name === 'hit' ? 'destroy' : 'shift'} a target`,
    condition: (condition) => `destroy ${counted(conjuncts(condition).length, 'target')}`,
    change: ({ args: [name = ''] }, how) => `${object(name)} ${how ? 'to appear' : 'to go'}`,
    cause: (cause) => CAUSES[cause as keyof typeof CAUSES] ?? cause,
    placeOf(name) {
      const thing = things.get(name);
      return thing && onStage([thing.x, thing.y]);
    },
  };
}
