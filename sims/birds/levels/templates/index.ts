/** Our own puzzles, two for each of Phy-Q's fifteen scenarios, in its order. */
import type { Template } from '../builder.ts';
import * as choices from './choices.ts';
import * as forces from './forces.ts';
import * as schemes from './schemes.ts';

export interface Scenario {
  /** How Phy-Q's file names begin. */
  readonly prefix: string;
  readonly templates: Readonly<Record<string, Template>>;
}

export const SCENARIOS: Readonly<Record<string, Scenario>> = {
  'single-force': {
    prefix: '1_1',
    templates: { perch: forces.perch, courtyard: forces.courtyard },
  },
  'multiple-forces': {
    prefix: '1_2',
    templates: { armchair: forces.armchair, 'three-knocks': forces.threeKnocks },
  },
  rolling: {
    prefix: '2_1',
    templates: { 'bowling-alley': forces.bowlingAlley, downhill: forces.downhill },
  },
  falling: {
    prefix: '2_2',
    templates: { well: forces.well, 'drop-the-crate': forces.dropTheCrate },
  },
  sliding: { prefix: '2_3', templates: { curling: forces.curling, chute: forces.chute } },
  bouncing: { prefix: '2_4', templates: { backboard: forces.backboard, skimmer: forces.skimmer } },
  'relative-weight': {
    prefix: '3_1',
    templates: { 'light-and-heavy': choices.lightAndHeavy, 'long-roll': choices.longRoll },
  },
  'relative-height': {
    prefix: '3_2',
    templates: { 'tall-and-short': choices.tallAndShort, 'long-drop': choices.longDrop },
  },
  'relative-width': {
    prefix: '3_3',
    templates: { funnel: choices.funnel, 'two-slots': choices.twoSlots },
  },
  'shape-difference': {
    prefix: '3_4',
    templates: {
      'round-and-square': choices.roundAndSquare,
      'round-and-pointed': choices.roundAndPointed,
    },
  },
  'non-greedy-actions': {
    prefix: '3_5',
    templates: { trapdoor: schemes.trapdoor, cork: schemes.cork },
  },
  'structural-analysis': {
    prefix: '3_6',
    templates: { 'weak-leg': schemes.weakLeg, 'powder-keg': schemes.powderKeg },
  },
  'clearing-paths': {
    prefix: '3_7',
    templates: { 'front-door': schemes.frontDoor, doorstop: schemes.doorstop },
  },
  'adequate-timing': {
    prefix: '3_8',
    templates: { 'between-vaults': schemes.betweenVaults, chimney: schemes.chimney },
  },
  manoeuvring: {
    prefix: '3_9',
    templates: { 'far-shore': schemes.farShore, 'bunk-beds': schemes.bunkBeds },
  },
};
