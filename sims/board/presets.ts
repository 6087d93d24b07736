import type { JsonObject } from '../../engine/base/json.ts';
import type { World } from '../../engine/world/world.ts';
import { STAGES } from './rulebook.ts';

function street(set: string, price: number, house: number, ...rents: number[]): JsonObject {
  return {
    kind: 'street',
    set,
    price,
    house,
    rent: Object.fromEntries(STAGES.map((it, index) => [it, rents[index] ?? 0])),
  };
}

const FERRY = {
  kind: 'ferry',
  set: 'ferries',
  price: 200,
  rent: { one: 25, two: 50, three: 100, four: 200 },
};
const WORKS = {
  kind: 'works',
  set: 'mills',
  price: 150,
  rent: { one: 4, two: 10, three: 10, four: 10 },
};
const [POST, TIDE] = [
  { kind: 'cards', deck: 'post' },
  { kind: 'cards', deck: 'tide' },
];

/** In their order on the board. */
const SQUARES: Record<string, JsonObject> = {
  'town-gate': { kind: 'start' },
  'eel-alley': street('mud', 60, 50, 2, 10, 30, 90, 160, 250),
  'low-post': POST,
  'bait-row': street('mud', 60, 50, 4, 20, 60, 180, 320, 450),
  'harbour-dues': { kind: 'tax', tax: 200 },
  'south-ferry': FERRY,
  'net-loft': street('mist', 100, 50, 6, 30, 90, 270, 400, 550),
  'low-tide': TIDE,
  'gull-steps': street('mist', 100, 50, 6, 30, 90, 270, 400, 550),
  'salt-yard': street('mist', 120, 50, 8, 40, 100, 300, 450, 600),
  jail: { kind: 'jail' },
  'rope-walk': street('heather', 140, 100, 10, 50, 150, 450, 625, 750),
  windmill: WORKS,
  'oar-street': street('heather', 140, 100, 10, 50, 150, 450, 625, 750),
  'sail-court': street('heather', 160, 100, 12, 60, 180, 500, 700, 900),
  'west-ferry': FERRY,
  'spice-lane': street('amber', 180, 100, 14, 70, 200, 550, 750, 950),
  'middle-post': POST,
  'tea-wharf': street('amber', 180, 100, 14, 70, 200, 550, 750, 950),
  'fig-market': street('amber', 200, 100, 16, 80, 220, 600, 800, 1000),
  beach: { kind: 'rest' },
  'kiln-road': street('brick', 220, 150, 18, 90, 250, 700, 875, 1050),
  'half-tide': TIDE,
  'bell-square': street('brick', 220, 150, 18, 90, 250, 700, 875, 1050),
  'guild-hall': street('brick', 240, 150, 20, 100, 300, 750, 925, 1100),
  'north-ferry': FERRY,
  'dune-drive': street('sand', 260, 150, 22, 110, 330, 800, 975, 1150),
  'shell-parade': street('sand', 260, 150, 22, 110, 330, 800, 975, 1150),
  'tide-mill': WORKS,
  'kite-green': street('sand', 280, 150, 24, 120, 360, 850, 1025, 1200),
  'customs-raid': { kind: 'arrest' },
  'pine-crest': street('pine', 300, 200, 26, 130, 390, 900, 1100, 1275),
  'fern-hill': street('pine', 300, 200, 26, 130, 390, 900, 1100, 1275),
  'high-post': POST,
  'cedar-rise': street('pine', 320, 200, 28, 150, 450, 1000, 1200, 1400),
  'east-ferry': FERRY,
  'high-tide': TIDE,
  'pearl-bay': street('sea', 350, 200, 35, 175, 500, 1100, 1300, 1500),
  'lamp-tax': { kind: 'tax', tax: 100 },
  'beacon-point': street('sea', 400, 200, 50, 200, 600, 1400, 1700, 2000),
};

export const DEFAULT_RULES: JsonObject = {
  layout: {
    players: 4,
    cash: 1500,
    bank: 10_000,
    track: Object.fromEntries(Object.keys(SQUARES).map((it, order) => [it, { order }])),
  },
  squares: SQUARES,
  sets: {
    mud: '#9a6a48',
    mist: '#9cc9dc',
    heather: '#b07cc6',
    amber: '#f0a04b',
    brick: '#cf5b48',
    sand: '#e8cf6a',
    pine: '#5a9e6f',
    sea: '#4a72b8',
    ferries: '#6f7c8c',
    mills: '#b5aa95',
  },
  decks: {
    post: {
      salvage: { cash: 200 },
      'good-catch': { copies: 3, cash: 100 },
      'boat-hire': { cash: 50 },
      'sold-nets': { cash: 25 },
      driftwood: { cash: 20 },
      'found-coin': { cash: 10 },
      'mooring-fee': { copies: 3, cash: -50 },
      regatta: { each: 50 },
      'sea-shanty': { each: 10 },
      'storm-damage': { perHouse: 40, perHotel: 115 },
      'called-home': { goTo: 'town-gate' },
      smuggling: { jail: true },
      'post-pardon': { pardon: true },
    },
    tide: {
      treasure: { cash: 150 },
      'fair-wind': { cash: 100 },
      'oyster-bed': { cash: 50 },
      'torn-sail': { cash: -15 },
      'crew-supper': { each: -50 },
      'damp-walls': { perHouse: 25, perHotel: 100 },
      'homeward-current': { goTo: 'town-gate' },
      'guild-feast': { goTo: 'guild-hall' },
      'new-ropes': { goTo: 'rope-walk' },
      'day-trip': { goTo: 'south-ferry' },
      'night-watch': { goTo: 'beacon-point' },
      'grain-to-grind': { goTo: 'mills', perPip: 10 },
      'last-boat': { copies: 2, goTo: 'ferries', rentFactor: 2 },
      ebb: { steps: -3 },
      poaching: { jail: true },
      'tide-pardon': { pardon: true },
    },
  },
  dice: { count: 2, weights: [1, 1, 1, 1, 1, 1] },
  salary: 200,
  fine: 50,
  rents: { all: 1, wholeSet: 2 },
  bank: { loan: 0.5, interest: 0.1, buyBack: 0.5, houses: 32, hotels: 12 },
  rivals: { reserve: 200, ask: 0.75, sell: 1.5 },
  goal: { share: 0.5 },
  limits: { turns: 600, cash: 10_000, actions: 4, offers: 1 },
};

export const PRESETS: World['presets'] = {
  standard: { title: 'Four players', rules: {} },
  duel: {
    title: 'Two players, 40 rounds',
    rules: { layout: { players: 2 }, limits: { turns: 80 } },
  },
};
