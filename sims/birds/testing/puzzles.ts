/** What it takes to show that a template can be won, and only by its scenario's idea. */
import { atOnce } from '../../../engine/base/pace.ts';
import { CLEAR_SENSES } from '../../../engine/rules/common.ts';
import { findLines } from '../bridge/aim/search.ts';
import { fieldOf } from '../level.ts';
import { makeLevel } from '../levels/index.ts';
import { Airspace, launchOf } from '../physics/flight.ts';
import { playShot, settled } from '../physics/shot.ts';
import { profileRules } from '../profiles.ts';
import { targetsIn } from '../state.ts';

export const rules = { ...profileRules('phy-q'), senses: CLEAR_SENSES };

export function laidOut(levels, seed, under = rules) {
  return fieldOf(under, makeLevel({ ...under, layout: { ...under.layout, levels } }, seed));
}

export const puzzle = (levels, seed) => settled(rules, laidOut(levels, seed)).field;

export function search(field, effort) {
  const targets = new Set(targetsIn(rules, field).map(({ id }) => id));
  return atOnce(findLines(rules, field, targets, [], { mostEffort: effort }));
}

/** The shots of the best winning line that the search finds, if it finds one. */
export function solution(field, effort) {
  const line = search(field, effort).lines.find(({ end }) => end.origin.vision.progress === 1);
  return (
    line && { score: line.score, shots: line.end.line.map(({ origin }) => origin.vision.shot) }
  );
}

export function hasStraightShot(field) {
  const airspace = new Airspace(rules, field);
  const pigs = targetsIn(rules, field);
  for (let power = 100; power >= 30; power -= 5) {
    for (let angle = -900; angle <= 900; angle += 3) {
      const { obstacle } = airspace.fly(
        launchOf(rules, field.sling, { angle, power, tap: 0 }),
        600,
      );
      if (pigs.includes(obstacle)) return true;
    }
  }
  return false;
}

/** Turns the bodies that `isMeant` picks into platforms of the same outline. */
const frozen = (isMeant) => (field) => ({
  ...field,
  things: field.things.map((it) =>
    it.shape && isMeant(it, field) ? { ...it, kind: 'platform' } : it,
  ),
});
const allFrozen = frozen(() => true);
const oneBird = (field) => ({ ...field, birds: field.birds.slice(0, 1) });
const noPower = (field) => ({ ...field, birds: ['red'] });

/** The first shot that destroys most. */
function greedy(field) {
  const { visions } = search(oneBird(field), 200_000).root.survey;
  const [{ shot }] = visions;
  return playShot(rules, field, shot).field;
}

/** For each template, what takes its idea away. The others are told by whether there is a straight shot. */
export const SPOILERS = {
  armchair: oneBird,
  'three-knocks': oneBird,
  'bowling-alley': allFrozen,
  downhill: allFrozen,
  well: allFrozen,
  'drop-the-crate': allFrozen,
  curling: allFrozen,
  chute: allFrozen,
  'light-and-heavy': frozen(({ kind }) => kind === 'wood'),
  'long-roll': frozen(({ kind }) => kind === 'wood'),
  'tall-and-short': frozen(({ shape }) => shape === 'rect-big'),
  'long-drop': frozen(({ y }) => y > 0),
  funnel: frozen(({ shape }) => shape === 'circle-small'),
  'round-and-square': frozen(({ shape }) => shape === 'circle'),
  'round-and-pointed': frozen(({ shape }) => shape === 'circle'),
  trapdoor: greedy,
  cork: greedy,
  'weak-leg': frozen(({ kind }) => kind === 'ice'),
  'powder-keg': frozen(({ kind }) => kind === 'tnt'),
  'front-door': oneBird,
  doorstop: oneBird,
  'between-vaults': noPower,
  chimney: noPower,
  'far-shore': noPower,
  'bunk-beds': noPower,
};
