import { computed, signal } from '@preact/signals';
import { own } from '../../../../engine/base/json.ts';
import { clamp } from '../../../../engine/base/numbers.ts';
import { conform } from '../../../../engine/base/schema.ts';
import { lookUp } from '../../../../engine/base/suggest.ts';
import { counted } from '../../../../engine/base/text.ts';
import type { Point } from '../../../../engine/rules/lens.ts';
import { levelSchema, type RoverLevel } from '../../../../sims/rover/level.ts';
import { sightOf } from '../../../../sims/rover/observation.ts';
import { DEFAULT_RULES } from '../../../../sims/rover/presets.ts';
import {
  INITIALS,
  MAX_THINGS,
  ROVER,
  roverSchema,
  type Role,
} from '../../../../sims/rover/rulebook.ts';
import { SCENARIOS } from '../../../../sims/rover/scenarios.ts';
import { Drafts } from '../../../editor/drafts.ts';
import { Undoable } from '../../../editor/undoable.ts';

export const RULES = conform(roverSchema, DEFAULT_RULES);
/** In metres from the origin. */
const FURTHEST = 100;

type Thing = RoverLevel['things'][string];

/** A preset with no fixed map gives the motivating scenario. */
export function levelOf(preset: string): RoverLevel {
  const { start, things } = own(SCENARIOS, preset) ?? lookUp(SCENARIOS, 'motivating', 'scenario');
  return conform(levelSchema, { start, things });
}

/** A map under edit. */
export class Draft extends Undoable<RoverLevel> {
  /** The id of a thing, or the rover's. */
  readonly selected = signal(ROVER);
  readonly sight = computed(() => sightOf(this.design.value, RULES));

  edit(changes: Partial<RoverLevel>, isMore = false): void {
    this.change({ ...this.design.value, ...changes }, isMore);
  }

  adjust(id: string, changes: Partial<Thing & RoverLevel['start']>, isMore = false): void {
    const { start, things } = this.design.value;
    const thing = things[id];
    if (id === ROVER) this.edit({ start: { ...start, ...changes } }, isMore);
    else if (thing) this.edit({ things: { ...things, [id]: { ...thing, ...changes } } }, isMore);
  }

  /** To the nearest tenth of a metre. */
  move(id: string, [x, y]: Point, isMore = false): void {
    const kept = (value: number): number => Math.round(10 * clamp(value, -FURTHEST, FURTHEST)) / 10;
    this.adjust(id, { at: [kept(x), kept(y)] }, isMore);
  }

  /** In a row along the top, so that none hides another. */
  add(kind: Role): void {
    const { things } = this.design.value;
    const count = Object.keys(things).length;
    if (count >= MAX_THINGS) return;
    let number = 1;
    while (Object.hasOwn(things, `${INITIALS[kind]}${number}`)) number++;
    const id = `${INITIALS[kind]}${number}`;
    const at: Point = [((2 * count) % 21) - 10, 6];
    this.edit({ things: { ...things, [id]: { kind, at, priority: 1, air: 1000 } } });
    this.selected.value = id;
  }

  remove(id: string): void {
    const rest = Object.entries(this.design.value.things).filter(([it]) => it !== id);
    if (id !== ROVER) this.edit({ things: Object.fromEntries(rest) });
    this.selected.value = ROVER;
  }
}

export const drafts = new Drafts(
  (level: RoverLevel) => new Draft(level),
  ({ things }) => ({
    kind: 'mission',
    title: `A mission of ${counted(Object.keys(things).length, 'thing')}`,
  }),
);
