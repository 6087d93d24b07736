/** What is plainly unlike the believed rules, with no need to imagine anything. */
import type { SurpriseKind } from '../../../engine/agents/journal.ts';
import { own, sortedEntries, type JsonObject } from '../../../engine/base/json.ts';
import { capitalise, oneOf, spoken } from '../../../engine/base/text.ts';
import type { Sighting } from '../../../engine/induction/theorist.ts';
import { Floor } from '../floor.ts';
import { signed, type Spot } from '../geometry.ts';
import type { ArenaObservation } from '../observation.ts';
import type { ArenaRules, Range } from '../rulebook.ts';
import { PLAYER } from '../state.ts';
import { pointOf } from './words.ts';

const isOutside = (value: number, { least, most }: Range): boolean => value < least || value > most;

export function sightings(
  now: ArenaObservation,
  before: ArenaObservation | undefined,
  rules: ArenaRules,
): Sighting[] {
  const found: Sighting[] = [];
  const note = (
    kind: SurpriseKind,
    key: string,
    text: string,
    at: readonly Spot[] = [],
    patch?: JsonObject,
  ): void => {
    found.push({
      surprise: { kind, key, text, places: at.map(pointOf) },
      ...(patch && { amendment: { key, patch, claim: text } }),
    });
  };

  for (const [kind, { role, radius }] of new Map(now.things.map((it) => [it.kind, it]))) {
    const [known, alike] = [own(rules.things, kind), now.things.filter((it) => it.kind === kind)];
    if (!known) {
      const blank = { role, radius, health: 0, ammo: 0, armour: { least: 0, most: 0 } };
      note(
        'unknown-thing',
        `kind ${kind}`,
        `There is a new kind of ${role}: “${spoken(kind)}”.`,
        alike,
        { things: { [kind]: blank } },
      );
    } else if (!alike.some((it) => it.role === known.role && it.radius === known.radius))
      note(
        'unusual-behaviour',
        `looks ${kind}`,
        `${capitalise(oneOf(kind))} is ${oneOf(role)} with a radius of ${radius}.`,
        alike,
        { things: { [kind]: { role, radius } } },
      );
  }
  const { enemyRadius: radius, enemyKind, enemies, player } = now;
  if (radius !== rules.enemies.radius)
    note('unusual-behaviour', 'enemy radius', `An enemy's radius is ${radius}.`, enemies, {
      enemies: { radius },
    });
  if (enemyKind !== rules.enemies.kind)
    note('unknown-thing', 'enemy kind', `The enemies are called “${spoken(enemyKind)}”.`, enemies);
  for (const [kind, colour] of sortedEntries(now.colours))
    if (own(rules.things, kind) ? rules.things[kind]?.colour !== colour : kind === enemyKind)
      note(
        'unusual-behaviour',
        `colour ${kind}`,
        `${capitalise(oneOf(kind))} has a colour that I did not expect.`,
      );
  const ticks = now.tick + now.ticksLeft;
  if (now.ticksLeft > 0 && ticks !== rules.limits.ticks)
    note('unusual-start', 'ticks', `A game lasts ${ticks} ticks.`, [], { limits: { ticks } });
  const shot = now.shots.find(({ by }) => by === PLAYER);
  const stray =
    shot && before && before.tick < now.tick
      ? Math.abs(signed(shot.heading - before.player.angle))
      : 0;
  if (stray > rules.player.spread + 0.01) {
    const spread = Math.ceil(stray);
    note('unusual-behaviour', 'spread', `My shots stray by up to ${spread}°.`, [player], {
      player: { spread },
    });
  }
  const shifts = now.things.map((it, index) => {
    const old = before?.things[index];
    return old?.id === it.id ? Math.max(Math.abs(it.x - old.x), Math.abs(it.y - old.y)) : 0;
  });
  const noise = Math.ceil(Math.max(0, ...shifts) / 2);
  if (noise > rules.senses.noise && before && before.tick < now.tick)
    note('unusual-behaviour', 'noise', `I see places wrongly, by up to ${noise}.`, [], {
      senses: { noise },
    });
  if (before) return found;

  const { layout } = rules;
  for (const what of ['health', 'ammo'] as const)
    if (player[what] !== layout[what])
      note('unusual-start', what, `I start with ${player[what]} ${what}, not ${layout[what]}.`, [
        player,
      ]);
  if (isOutside(enemies.length, layout.enemies))
    note(
      'unusual-start',
      'enemies',
      `I see ${enemies.length} enemies, which no normal game has.`,
      enemies,
    );
  const odd = enemies.filter(({ health }) => isOutside(health, layout.enemyHealth));
  if (odd.length > 0)
    note('unusual-start', 'enemy health', `An enemy starts with ${odd[0]?.health} health.`, odd);
  for (const [kind, range] of sortedEntries(layout.things)) {
    const alike = now.things.filter((it) => it.kind === kind);
    if (isOutside(alike.length, range))
      note(
        alike.length > 0 ? 'unusual-start' : 'missing-thing',
        `count ${kind}`,
        `I count ${alike.length} of “${spoken(kind)}”, where I expect ${range.least} to ${range.most}.`,
        alike,
      );
  }
  if (Floor.of(now.rooms).tiles.join() !== Floor.of(Object.values(layout.rooms)).tiles.join())
    note('unusual-start', 'rooms', 'The rooms are not the ones that I know.');
  return found;
}
