/** The orders that the crafting agent takes. */
import { own } from '../../../engine/base/json.ts';
import type { Command, Parlance } from '../../../engine/dialog/parlance.ts';
import { atLeast, fluent } from '../../../engine/pddl/build.ts';
import { amountOf } from '../wording.ts';
import type { Lore } from './lore.ts';
import { operatorName, type StepVerb } from './names.ts';
import { inHand } from './operators.ts';
import type { Survey } from './survey.ts';

const COMMANDS: readonly Command[] = [
  {
    verbs: ['make', 'craft', 'get', 'gather', 'fetch', 'build'],
    takes: 'amount',
    example: 'make 4 sticks',
  },
  {
    verbs: ['break', 'chop', 'cut', 'fell', 'mine'],
    takes: 'thing',
    example: 'break the north tree',
  },
  { verbs: ['hold', 'take', 'select', 'wield'], takes: 'item', example: 'hold a stick' },
  { verbs: ['tap'], takes: 'thing', example: 'tap the nearest tree' },
  { verbs: ['use', 'open', 'speak', 'talk'], takes: 'thing', example: 'open the door' },
  { verbs: ['collect', 'pick'], takes: 'thing', example: 'pick up the sapling' },
];

export function parlanceOf({ items, subjects }: Lore, { things, observation }: Survey): Parlance {
  return {
    commands: COMMANDS,
    items,
    kinds: [...new Set([...things, ...subjects].map(({ kind }) => kind))].sort(),
    things: things.map(({ name, kind, at }) => ({ name, kind, place: at })),
    here: observation.player.at,
    wishOf(verb, subject, count) {
      if (typeof subject !== 'string')
        return {
          step: {
            name: operatorName(verb as StepVerb, undefined, subject.kind),
            args: [subject.name],
          },
        };
      if (verb === 'hold') return { goal: inHand(subject) };
      const held = own(observation.inventory, subject) ?? 0;
      return {
        goal: atLeast(fluent('held', subject), held + count),
        aim: `get ${amountOf(subject, count)}${held > 0 ? ` on top of my ${held}` : ''}`,
      };
    },
  };
}
