import { card, catalogOf } from '../../../engine/rules/catalog.ts';

export const NOVELTIES = catalogOf('rover', {
  actions: {
    veer: card('The rover veers to the right', 'easy', { rover: { veer: -10 } }),
    'slow-advance': card('The rover advances more slowly', 'easy', { rover: { speed: 0.17 } }),
    'crossed-wires': card('The steering works the wrong way round', 'hard', {
      rover: { turn: -30 },
    }),
    'sticky-arm': card('Placing a sensor fails half of the time', 'easy', {
      events: { 'sticky-arm': { before: 'deposit', chance: 0.5, forbid: true } },
    }),
  },
  attributes: {
    'more-radiation': card('Hazards radiate ten times as much', 'medium', {
      kinds: { hazard: { radiation: 5 } },
    }),
    'thirsty-motor': card('The motor burns twice the fuel', 'medium', { rover: { burn: 0.012 } }),
  },
  objects: {
    geysers: card('Two geysers, far hotter than any hazard', 'medium', {
      kinds: { geyser: { role: 'hazard', radius: 3, radiation: 8, colour: '#3aa99a' } },
      layout: { scattered: { geyser: 2 } },
    }),
  },
  representations: {
    'turned-map': card('The map is turned by a quarter', 'easy', { senses: { rotate: 1 } }),
    mirages: card('Two of the targets are mirages', 'medium', {
      senses: { ghosts: { target: 2 } },
    }),
  },
  agents: {
    'moving-samples': card('The samples crawl away', 'medium', {
      kinds: { sample: { drift: [0.03, 0.02] } },
    }),
  },
  relations: {
    'hot-depots': card('Depots leak radiation', 'medium', {
      kinds: { depot: { radius: 3, radiation: 3 } },
    }),
  },
  interactions: {
    'no-signal': card('No sensor can be placed near a hazard', 'medium', {
      events: { 'no-signal': { before: 'deposit', if: '(near hazard)', forbid: true } },
    }),
  },
  environments: {
    slope: card('The ground slopes to the south', 'medium', { slope: [0, -0.06] }),
  },
  goals: {
    'precious-samples': card('A sample is worth 400 instead of 60', 'easy', {
      mission: { sample: 400 },
    }),
    'come-home': card('The mission must end at the base', 'medium', {
      rover: { burn: 0.004 },
      goals: { home: { also: '(near base)' } },
      events: {
        hint: {
          after: 'deposit',
          if: '(= (sensors) 0)',
          do: '(and (say come_home) (forall (?b - base) (flash ?b)))',
        },
      },
    }),
  },
  events: {
    'new-sites': card('New targets turn up during a mission', 'easy', {
      discoveries: { target: { every: 30, count: 3 } },
    }),
    'new-dangers': card('New hazards erupt during a mission', 'easy', {
      discoveries: { hazard: { every: 40, count: 2 } },
    }),
  },
});
