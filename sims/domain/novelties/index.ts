import type { JsonObject } from '../../../engine/base/json.ts';
import { card, catalogOf, type Card } from '../../../engine/rules/catalog.ts';
import { DOMAIN_WORLD } from '../../../engine/world/registry.ts';

const under =
  (preset: string): typeof card =>
  (...parts): Card => ({ ...card(...parts), preset });
const [courier, garden] = [under('courier'), under('garden')];
const action = (name: string, patch: JsonObject): JsonObject => ({
  domain: { actions: { [name]: patch } },
});

export const NOVELTIES = catalogOf(DOMAIN_WORLD, {
  relations: {
    'one-at-a-time': courier(
      'A parcel can be loaded only into an empty van',
      'medium',
      action('load', { precondition: { 'empty-van': '(>= (space) 2)' } }),
    ),
  },
  objects: {
    'third-bed': garden('There is a third bed, already sown', 'easy', {
      problem: {
        objects: { corner: 'bed' },
        init: { '(crop corner)': 'sown', '(damp corner)': 1 },
      },
    }),
  },
  attributes: {
    'thirsty-van': courier(
      'Driving drains the battery twice as fast',
      'medium',
      action('drive', { effects: { 'take-battery-1': '(- (battery) 2)' } }),
    ),
  },
  representations: {
    'lamp-renamed': courier('The lamp is called a lantern', 'easy', {
      senses: { rename: { lamp: 'lantern' } },
    }),
  },
  agents: {
    'greedy-hen': garden('The hen wants six beans, not two', 'easy', {
      problem: { rivals: { hen: { 'least-eaten-2': '(>= (eaten) 6)' } } },
    }),
  },
  actions: {
    'sticky-door': courier('Unloading fails half of the time', 'easy', {
      events: { stuck: { before: 'do', if: '(= ?action unload)', chance: 0.5, forbid: true } },
    }),
  },
  interactions: {
    'dry-sowing': garden(
      'Seed takes only in a damp bed',
      'medium',
      action('sow', { precondition: { damp: '(>= (damp ?b) 1)' } }),
    ),
  },
  environments: {
    flood: courier('The school is flooded until time 7', 'medium', {
      problem: {
        init: { '(flooded school)': true },
        timed: { dry: { at: 7, do: '(not (flooded school))' } },
      },
    }),
  },
  goals: {
    'back-home': courier('The van must end at the depot', 'easy', {
      problem: { goal: { home: '(= (van) depot)' } },
    }),
  },
  events: {
    'leaky-can': garden('Now and then the can leaks', 'easy', {
      domain: { events: { leak: { interarrival: 4, effects: { drip: '(- (can) 1)' } } } },
    }),
  },
});
