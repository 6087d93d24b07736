/** New actors, and what actors do, want and ask for. */
import type { JsonObject } from '../../../engine/base/json.ts';
import { card, type Cards } from '../../../engine/rules/catalog.ts';
import { phase2 } from './card.ts';

const person = (colour: string): JsonObject => ({ shape: 'person', colour });
const bothTraders = (change: JsonObject): JsonObject => ({
  actors: { smith: change, pedlar: change },
});

export const AGENTS: Cards = {
  supplier: card('A supplier hands out rubber', 'easy', {
    actors: { supplier: { use: { gives: { rubber: 1 } }, look: person('#e0a52e') } },
    layout: { supplier: { count: 1 } },
  }),
  thief: card('A thief steals from the player', 'medium', {
    actors: {
      thief: {
        chores: {
          lurk: { order: 1, do: 'rest', times: 4 },
          steal: { order: 2, do: 'steal', target: 'planks', times: 4 },
        },
        look: person('#4a5560'),
      },
    },
    layout: { thief: { count: 1 } },
  }),
};

export const ACTIONS: Cards = {
  scrape: card('Trees will not break, but a new action scrapes planks off them', 'medium', {
    blocks: { tree: { breakable: false } },
    actions: { scrape: { cost: 3000, on: { tree: { gives: { planks: 4 }, vanishes: true } } } },
  }),
  'wandering-traders': phase2('The traders wander about', 'easy', bothTraders({ wanders: 0.4 })),
  'planting-traders': phase2(
    'The traders plant trees round themselves',
    'medium',
    bothTraders({ chores: { plant: { do: 'plant', target: 'tree', times: 4 } } }),
  ),
};

export const RELATIONS: Cards = {
  'guarded-trees': card('Trees will not break while a totem stands', 'hard', {
    blocks: { totem: { look: { shape: 'rock', colour: '#8a6fcb' } } },
    layout: { totem: { count: 2 } },
    events: {
      guard: { before: 'break', if: '(and (is ?cell tree) (> (count totem) 0))', forbid: true },
    },
  }),
  'hidden-traders': phase2('The traders have moved to the side rooms', 'medium', {
    layout: { smith: { room: 'side' }, pedlar: { room: 'side' } },
  }),
  'scattered-ore': phase2('The ore is scattered over the map', 'easy', {
    layout: { diamond_ore: { clustered: false }, platinum_ore: { clustered: false } },
  }),
};

export const INTERACTIONS: Cards = {
  'busy-traders': phase2('The traders are busy half the time', 'easy', {
    events: { busy: { before: 'trade', chance: 0.5, forbid: true } },
  }),
  'key-to-trade': phase2('The traders deal only with someone who has the key', 'medium', {
    events: { password: { before: 'trade', if: '(< (held key) 1)', forbid: true } },
  }),
  'tough-trees': card('A tree falls only at the third blow', 'medium', {
    senses: { hide: { blow: true } },
    events: {
      notch: {
        before: 'break',
        if: '(and (is ?cell tree) (< (held blow) 2))',
        do: '(increase (held blow) 1)',
        forbid: true,
      },
      fall: { after: 'break', do: '(assign (held blow) 0)' },
    },
  }),
};

export const GOALS: Cards = {
  'two-pogo-sticks': card('Two pogo sticks are wanted', 'easy', { goal: { count: 2 } }),
  'greedy-rival': phase2('The rival goes for all the diamonds first', 'medium', {
    actors: { pogoist: { chores: { diamonds: { order: 0, times: 4 } } } },
  }),
  'logging-rival': phase2('The rival wants every tree', 'hard', {
    actors: { pogoist: { chores: { wood: { times: 5 } } } },
  }),
};
