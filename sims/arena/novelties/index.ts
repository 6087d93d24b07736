import { card, catalogOf } from '../../../engine/rules/catalog.ts';
import { count } from '../presets.ts';

const ARMOURED = '(> (armour ?thing) 0)';

export const NOVELTIES = catalogOf('arena', {
  interactions: {
    turrets: card(
      'Turrets must be captured, and fight back until their armour is shot away',
      'hard',
      {
        things: { turret: { role: 'post', armour: count(0, 20) } },
        layout: { things: { turret: count(3) } },
        events: {
          defence: { on: 'touched', if: ARMOURED, forbid: true, do: '(decrease (health) 15)' },
          dent: { on: 'struck', if: ARMOURED, do: '(decrease (armour ?thing) 10)' },
        },
      },
    ),
    marksmen: card('Enemies take aim before they fire', 'medium', {
      enemies: { habits: { aim: 0.6 } },
    }),
  },
  objects: {
    minefield: card('Twenty traps or more lie about', 'easy', {
      layout: { things: { trap: count(20, 25) } },
    }),
  },
  agents: {
    'heavy-fire': card("Enemies' shots do four times the harm", 'medium', {
      enemies: { damage: 20 },
    }),
  },
  actions: {
    'tiring-turns': card('Every turn costs 2 health', 'easy', {
      events: { strain: { on: 'turned', do: '(decrease (health) 2)' } },
    }),
    'tiring-steps': card('Every step costs 1 health', 'medium', {
      events: { fatigue: { on: 'moved', do: '(decrease (health) 1)' } },
    }),
    oversteer: card('After every turn the player swings 15° to the left', 'medium', {
      events: { swing: { on: 'turned', do: '(increase (angle) 15)' } },
    }),
    teleporters: card('An enemy that is hit jumps far away', 'medium', {
      events: { escape: { on: 'hit', do: '(send-away ?enemy)' } },
    }),
    'hot-barrel': card('A shot from a hot barrel burns the player', 'medium', {
      state: { heat: { shown: true, perStep: -1, min: 0 } },
      events: {
        burn: { before: 'shoot', if: '(> (heat) 0)', do: '(decrease (health) 20)' },
        warm: { after: 'shoot', do: '(assign (heat) 3)' },
      },
    }),
  },
  relations: {
    'hot-walls': card('Walls and obstacles burn whoever comes near', 'hard', {
      events: { burn: { every: 1, if: '(< (clearance) 50)', do: '(decrease (health) 5)' } },
    }),
  },
  environments: {
    wind: card('A wind pushes the player to the east', 'medium', {
      events: { gust: { every: 2, do: '(increase (x) 24)' } },
    }),
  },
  goals: {
    hiders: card('Enemies hide behind obstacles', 'medium', { enemies: { habits: { hide: 0.6 } } }),
  },
  events: {
    bleeding: card('The player loses 1 health every 7 ticks', 'easy', {
      events: { bleed: { every: 7, do: '(decrease (health) 1)' } },
    }),
    'leaking-ammo': card('The player loses a clip every 40 ticks', 'easy', {
      events: { leak: { every: 40, do: '(decrease (ammo) 1)' } },
    }),
    spinning: card('The player is spun by 90° every 3 ticks', 'hard', {
      events: { spin: { every: 3, do: '(increase (angle) 90)' } },
    }),
    'jammed-magazine': card('After the first kill, a shot is lost every 21 ticks', 'medium', {
      events: { jam: { every: 21, if: '(> (kills) 0)', do: '(decrease (ammo) 1)' } },
    }),
  },
});
