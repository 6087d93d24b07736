import type { JsonObject } from '../../../engine/base/json.ts';
import { card, catalogOf, type Card } from '../../../engine/rules/catalog.ts';
import type { Difficulty } from '../../../engine/rules/novelty.ts';
import { SECTIONS } from '../kinds.ts';
import { DEFAULT_RULES } from '../presets.ts';
import * as novphy from './novphy.ts';

/** One of NovPhy's, with a layout in which it matters. */
function staged(
  { title, rules }: Pick<Card, 'title' | 'rules'>,
  difficulty: Difficulty,
  layout?: JsonObject,
): Card {
  return card(title, difficulty, { ...rules, ...(layout && { layout }) });
}

/** Every kind in the grey of its own brightness. */
function greys(): JsonObject {
  const kinds = SECTIONS.flatMap((section) =>
    Object.entries(DEFAULT_RULES[section] as Record<string, { colour: string }>),
  );
  return Object.fromEntries(
    kinds.map(([kind, { colour }]) => {
      const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
        parseInt(colour.slice(at, at + 2), 16),
      );
      const grey = Math.round(0.2126 * red + 0.7152 * green + 0.0722 * blue);
      return [kind, `#${grey.toString(16).padStart(2, '0').repeat(3)}`];
    }),
  );
}

const TOWERS = { levels: 'towers' };
const IN_FRONT = [-9, 0, -5.5, 0];
const UPDRAUGHTS = {
  ...TOWERS,
  extras: { updraught: { width: 3.5, height: 10, within: [-8, 1.5, -6.5, 1.5] } },
};

export const NOVELTIES = catalogOf('birds', {
  environments: {
    'weak-gravity': card('Gravity weakens', 'easy', { gravity: [0, -6.4] }),
    'strong-gravity': card('Gravity grows stronger', 'easy', { gravity: [0, -12.5] }),
    wind: card('A headwind blows', 'easy', { wind: [-1.2, 0] }),
    'inverted-gravity': staged(novphy.INVERTED_GRAVITY, 'medium', { ...TOWERS, upsideDown: true }),
  },
  objects: {
    'pink-pigs': staged(novphy.PINK_PIGS, 'easy', { swap: { small: 'pink-small' } }),
    'pink-blocks': staged(novphy.PINK_BLOCKS, 'easy', { ...TOWERS, swap: { wood: 'pink' } }),
    treacle: card('Some blocks move as if through treacle', 'medium', {
      materials: { treacle: { like: 'wood', colour: '#a8611f', drag: 25 } },
      layout: { ...TOWERS, swap: { wood: 'treacle' } },
    }),
    gold: card('Golden blocks score double', 'easy', {
      materials: { gold: { like: 'wood', colour: '#e6b422', points: 1000 } },
      layout: { ...TOWERS, swap: { wood: 'gold' } },
    }),
    crystal: card('Crystal looks like ice, with three times the life', 'medium', {
      materials: { crystal: { like: 'ice', colour: '#a9c8f5', life: 3 } },
      layout: { ...TOWERS, swap: { wood: 'crystal' } },
    }),
    'iron-pig': card('An iron pig cannot be hurt, and need not be', 'hard', {
      pigs: {
        iron: { like: 'medium', colour: '#6f7c8c', defence: 100_000, isTarget: false },
      },
      layout: { ...TOWERS, extras: { iron: { within: IN_FRONT } } },
    }),
  },
  attributes: {
    'bouncy-birds': card('Red birds bounce like rubber', 'medium', {
      birds: { red: { bounce: 0.9 } },
    }),
    'draggy-birds': card('The air slows red birds', 'easy', { birds: { red: { drag: 0.2 } } }),
    'tough-wood': card('Wood has three times the life', 'medium', {
      materials: { wood: { life: 3 } },
    }),
    'precious-wood': card('Wood scores double', 'easy', { materials: { wood: { points: 1000 } } }),
    'sluggish-wood': card('Wood moves as if through treacle', 'medium', {
      materials: { wood: { drag: 25 } },
    }),
    hibernation: card('Pigs sleep through the first three turns, safe from harm', 'hard', {
      events: {
        asleep: {
          before: 'shoot',
          if: '(<= (step) 3)',
          do: '(and (say zzz) (forall (?p - pig) (shield ?p)))',
        },
      },
    }),
  },
  representations: {
    greyscale: card('Everything is seen in grey', 'medium', { senses: { recolour: greys() } }),
    'upside-down': card('Everything is seen upside down', 'medium', { senses: { rotate: 2 } }),
    'bird-in-disguise': card('Red birds look like dark pigs', 'easy', {
      pigs: { dark: { like: 'small', colour: '#3d5c2e' } },
      senses: { rename: { red: 'dark' } },
    }),
    'pigs-in-disguise': card('Small pigs are painted like wood', 'medium', {
      senses: { recolour: { small: '#c98f4e' } },
    }),
  },
  agents: {
    fan: staged(novphy.FAN, 'hard', {
      ...TOWERS,
      extras: { fan: { width: 0.8, height: 0.8, within: [-6, -1, -5.5, 1] } },
    }),
  },
  actions: {
    'weak-sling': card('The slingshot goes slack', 'easy', { launchSpeed: 9 }),
    'strong-sling': card('The slingshot gets stronger', 'easy', { launchSpeed: 13 }),
    'strong-updraught': staged(novphy.STRONG_UPDRAUGHT, 'medium', UPDRAUGHTS),
  },
  relations: {
    'sling-on-the-right': staged(novphy.SLING_ON_THE_RIGHT, 'easy'),
    totem: card('Pigs are safe while a totem stands', 'hard', {
      materials: { totem: { like: 'ice', colour: '#8a5cc9', life: 0.2 } },
      events: {
        guard: {
          before: 'shoot',
          if: '(> (count totem) 0)',
          do: '(forall (?pig - pig) (shield ?pig))',
        },
      },
      layout: {
        ...TOWERS,
        spareBirds: 1,
        extras: { totem: { shape: 'triangle-hole', within: IN_FRONT } },
      },
    }),
  },
  interactions: {
    magnet: staged(novphy.MAGNET, 'hard', {
      ...TOWERS,
      extras: { magnet: { shape: 'circle', within: [6.5, 0, 9, 0] } },
    }),
    'slippery-wood': card('Wood turns slippery', 'medium', {
      materials: { wood: { friction: 0.05 } },
    }),
  },
  goals: {
    downdraught: staged(novphy.DOWNDRAUGHT, 'hard', {
      ...TOWERS,
      extras: { updraught: { width: 2, height: 4, within: [-6.5, 0.5, -5.5, 2.5] } },
    }),
    'pig-in-a-box': card('One block is really a pig', 'hard', {
      materials: {
        impostor: { like: 'wood', colour: '#a9a84c', life: 0.1, points: 5000, isTarget: true },
      },
      layout: {
        ...TOWERS,
        spareBirds: 1,
        extras: { impostor: { shape: 'square-hole', within: IN_FRONT } },
      },
    }),
  },
  events: {
    storm: staged(novphy.STORM, 'medium', TOWERS),
    reinforcements: card('Another pig turns up after the first shot', 'medium', {
      events: {
        relief: {
          after: 'shoot',
          if: '(= (birds-spent) 1)',
          do: '(and (spawn small) (spawn red))',
        },
      },
    }),
  },
});
