/** The rules behind NovPhy's novelties. Its level files need them as they are; the catalog adds layouts. */
import type { Novelty } from '../../../engine/rules/novelty.ts';

type Change = Pick<Novelty, 'title' | 'level' | 'rules'>;

const PINK = '#f291c4';

export const PINK_PIGS: Change = {
  title: 'Pink pigs move in',
  level: 'objects',
  rules: {
    pigs: {
      'pink-small': { like: 'small', colour: PINK },
      'pink-medium': { like: 'medium', colour: PINK },
      'pink-big': { like: 'three-hit', colour: PINK },
    },
  },
};

export const PINK_BLOCKS: Change = {
  title: 'Some blocks are pink',
  level: 'objects',
  rules: { materials: { pink: { like: 'wood', colour: PINK } } },
};

export const FAN: Change = {
  title: 'A fan blows birds back',
  level: 'agents',
  rules: {
    scenery: { fan: { colour: '#51606e', solid: false } },
    forces: { fan: { source: 'fan', box: [-2, -1.5, 0, 1.5], push: [-25, 0] } },
  },
};

export const STRONG_UPDRAUGHT: Change = {
  title: 'Updraughts blow harder',
  level: 'actions',
  rules: { forces: { updraught: { push: [0, 4] } } },
};

export const MAGNET: Change = {
  title: 'A wooden ball is a magnet',
  level: 'interactions',
  rules: {
    materials: { magnet: { like: 'wood', colour: '#c2477a' } },
    senses: { recolour: { magnet: '#c98f4e' } },
    forces: {
      magnet: {
        source: 'magnet',

        radius: 4,
        pull: 15,
        on: { birds: 1, blocks: 1, wood: -1, magnet: -1 },
      },
    },
  },
};

export const SLING_ON_THE_RIGHT: Change = {
  title: 'The slingshot is on the right',
  level: 'relations',
  rules: { layout: { slingSide: 'right' } },
};

export const INVERTED_GRAVITY: Change = {
  title: 'Things fall upwards',
  level: 'environments',
  rules: { gravity: [0, 6] },
};

export const DOWNDRAUGHT: Change = {
  title: 'Updraughts blow downwards',
  level: 'goals',
  rules: { forces: { updraught: { push: [0, -10] } } },
};

export const STORM: Change = {
  title: 'A storm follows the first bird',
  level: 'events',
  rules: {
    forces: {
      storm: {
        push: [3, 0],
        on: { birds: 1, blocks: 1 },
        minSpeed: 0.1,
        afterBirds: 1,
        sky: '#8d97a3',
      },
    },
  },
};
