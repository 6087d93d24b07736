import { own } from '../../engine/base/json.ts';
import type { Lens } from '../../engine/rules/lens.ts';
import type { Fight } from './fight.ts';
import { centreOf, type Room } from './floor.ts';
import { bearing, rounded, wrapped, type Spot } from './geometry.ts';
import { MOST, type ArenaRules } from './rulebook.ts';
import type { ArenaState, Enemy, Thing } from './state.ts';

export interface ArenaObservation extends Readonly<ArenaState> {
  readonly ticksLeft: number;
  /** The floor, in tiles of 32 units. */
  readonly rooms: readonly Room[];
  readonly enemyKind: string;
  readonly enemyRadius: number;
  /** By kind, where the rules give one. */
  readonly colours: Readonly<Record<string, string>>;
}

const GHOST_RADIUS = 20;

export function observe(fight: Fight, lens: Lens): ArenaObservation {
  const { state, rules, floor } = fight;
  const plain = {
    tick: state.tick,
    ticksLeft: Math.max(0, rules.limits.ticks - state.tick),
    kills: state.kills,
    player: state.player,
    enemies: state.enemies,
    things: state.things,
    shots: state.shots,
    rooms: floor.rooms,
    enemyKind: rules.enemies.kind,
    enemyRadius: rules.enemies.radius,
    colours: coloursOf(rules, lens),
  };
  return lens.isFaithful ? plain : { ...plain, ...distorted(fight, lens) };
}

const COLOURS = new WeakMap<Lens, ArenaObservation['colours']>();

/** A game gets a new lens whenever its rules change. */
function coloursOf({ enemies, things }: ArenaRules, lens: Lens): ArenaObservation['colours'] {
  const known = COLOURS.get(lens);
  if (known) return known;
  const colours: Record<string, string> = {};
  for (const kind of [enemies.kind, ...Object.keys(things).sort()]) {
    const colour = lens.colour(kind) ?? own(things, kind)?.colour;
    if (colour && lens.shows(kind)) colours[lens.name(kind)] = colour;
  }
  COLOURS.set(lens, colours);
  return colours;
}

function distorted({ state, rules, floor }: Fight, lens: Lens): Partial<ArenaObservation> {
  const [dx, dy] = lens.rotate([1, 0]);
  const turn = Math.round(bearing({ x: 0, y: 0 }, { x: dx, y: dy }));
  const placed = <T extends Spot>(it: T): T => {
    const [x, y] = lens.blur(lens.rotate([it.x, it.y]));
    return x === it.x && y === it.y ? it : { ...it, x: rounded(x), y: rounded(y) };
  };
  const posed = <T extends Spot & { angle: number }>(it: T): T =>
    placed(turn === 0 ? it : { ...it, angle: wrapped(it.angle + turn) });
  const named = (it: Thing): Thing => (lens.isClear ? it : { ...it, kind: lens.name(it.kind) });
  const ghosts = lens.ghosts
    .slice(0, MOST.things)
    .map(({ name: kind, place: [share] }, index): Thing => {
      const { role = 'pickup', radius = GHOST_RADIUS } = own(rules.things, kind) ?? {};
      const tile = floor.tiles[Math.floor(share * floor.tiles.length)] ?? 0;
      return { id: `t${1000 + index}`, kind, role, ...centreOf(tile), radius, armour: 0 };
    });
  const phantoms = ghosts
    .filter(({ kind }) => kind === rules.enemies.kind)
    .slice(0, MOST.enemies)
    .map(({ x, y }, index): Enemy => ({
      id: `e${MOST.enemies + 1 + index}`,
      x,
      y,
      angle: 0,
      health: rules.layout.enemyHealth.most,
      did: 'nothing',
    }));
  return {
    player: posed(state.player),
    enemies: [...(lens.shows(rules.enemies.kind) ? state.enemies : []), ...phantoms].map(posed),
    things: [
      ...state.things.filter(({ kind }) => lens.shows(kind)),
      ...ghosts.filter(({ kind }) => kind !== rules.enemies.kind),
    ].map((it) => placed(named(it))),
    shots: state.shots.map((it) => ({
      ...it,
      heading: rounded(wrapped(it.heading + turn)),
      from: placed(it.from),
      to: placed(it.to),
    })),
    rooms:
      turn === 0
        ? floor.rooms
        : floor.rooms.map(({ from, to }) => ({ from: lens.rotate(from), to: lens.rotate(to) })),
    enemyKind: lens.name(rules.enemies.kind),
  };
}
