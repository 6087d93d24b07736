/** The words in which `events` rules speak of the arena, and what they mean. */
import { clamp } from '../../engine/base/numbers.ts';
import type { Binding } from '../../engine/pddl/evaluate.ts';
import type { Call } from '../../engine/pddl/syntax.ts';
import { PLAYER } from '../../engine/rules/common-terms.ts';
import { changeable, term, type Vocabulary } from '../../engine/rules/vocabulary.ts';
import type { Space } from '../../engine/world/space.ts';
import type { EventStage } from '../../engine/world/world.ts';
import type { ArenaAction } from './actions.ts';
import { FAR, type Fight } from './fight.ts';
import { distance, nearest, rounded, wayOf, wrapped } from './geometry.ts';
import { MOST } from './rulebook.ts';
import { NOTHING } from './state.ts';

export const VOCABULARY: Vocabulary = {
  types: { enemy: 'an enemy that is still in the game', thing: 'a pickup, obstacle or post' },
  constants: { [NOTHING]: 'what a variable is where there is nothing for it to stand for' },
  actionVariables: {
    '?enemy': 'the enemy that the player is aiming at',
    '?thing': 'the obstacle or post that the player is aiming at',
  },
  predicates: { is: term('?thing ?kind', '?thing is of ?kind') },
  quantities: {
    health: changeable('', "the player's health", 'nearest'),
    ammo: changeable('', "the player's ammunition", 'nearest'),
    x: changeable('', "the player's x"),
    y: changeable('', "the player's y"),
    angle: changeable('', "the player's heading", 'nearest'),
    armour: changeable('?thing', 'the armour of ?thing', 'nearest'),
    'enemy-health': changeable('?enemy', 'the health of ?enemy', 'nearest'),
    distance: term('?enemy', 'the distance to ?enemy'),
    kills: term('', 'the number of enemies that are out'),
    clearance: term('', 'the distance to the nearest wall or obstacle'),
    nearest: term('', 'the distance to the nearest enemy'),
  },
  verbs: {
    'send-away': term('?enemy', `?enemy lands at least ${FAR} away`),
    remove: term('?thing', '?thing vanishes'),
  },
  worldEvents: {
    moved: term('', 'the player has moved'),
    turned: term('', 'the player has turned'),
    touched: { ...term('?thing ?kind', 'the player is about to take ?thing'), preventable: true },
    struck: term('?thing ?kind', "the player's shot strikes ?thing"),
    hit: { ...term('?enemy', "the player's shot is about to harm ?enemy"), preventable: true },
    hurt: { ...term('?enemy', 'a shot of ?enemy is about to harm the player'), preventable: true },
    killed: term('', 'an enemy is put out'),
  },
  distanceUnit: 'units',
};

export class ArenaStage implements EventStage<ArenaAction> {
  readonly space: Space = {
    placeOf: (id) => {
      const { fight } = this;
      const it = id === PLAYER ? fight.state.player : (fight.enemy(id) ?? fight.thing(id));
      return it && [it.x, it.y];
    },
    heading: () => {
      const { x, y } = wayOf(this.fight.state.player.angle);
      return [x, y];
    },
  };

  constructor(private readonly fight: Fight) {}

  bindingFor(): Binding {
    const { player } = this.fight.state;
    const { hit } = this.fight.trace(player, player.angle);
    return {
      '?enemy': hit && !('kind' in hit) ? hit.id : NOTHING,
      '?thing': hit && 'kind' in hit ? hit.id : NOTHING,
    };
  }

  objectsOf(types: readonly string[]): string[] {
    const { enemies, things } = this.fight.state;
    return [
      ...(types.includes('enemy') ? enemies : []),
      ...(types.includes('thing') ? things : []),
    ].map(({ id }) => id);
  }

  holds({ args: [id, kind] }: Call): boolean {
    return kind !== undefined && this.fight.thing(id)?.kind === kind;
  }

  valueOf({ name, args: [id] }: Call): number {
    const { fight } = this;
    const { player, enemies, things, kills } = fight.state;
    switch (name) {
      case 'armour':
        return fight.thing(id)?.armour ?? NaN;
      case 'enemy-health':
        return fight.enemy(id)?.health ?? NaN;
      case 'distance':
      case 'nearest': {
        const enemy = name === 'nearest' ? nearest(player, enemies) : fight.enemy(id);
        return enemy ? distance(player, enemy) : NaN;
      }
      case 'kills':
        return kills;
      case 'clearance':
        return things.reduce(
          (least, it) =>
            it.role === 'obstacle' ? Math.min(least, distance(player, it) - it.radius) : least,
          fight.floor.clearance(player),
        );
      default:
        return player[name as 'health' | 'ammo' | 'x' | 'y' | 'angle'];
    }
  }

  setValue({ name, args: [id = ''] }: Call, value: number): void {
    const { fight } = this;
    const { state } = fight;
    if (name === 'enemy-health') fight.setEnemy(id, { health: value });
    else if (name === 'angle') fight.setPlayer({ angle: wrapped(Math.round(value)) });
    else if (name === 'armour') {
      const armour = clamp(Math.round(value), 0, MOST.health);
      state.things = state.things.map((it) => (it.id === id ? { ...it, armour } : it));
    } else if (name === 'x' || name === 'y') {
      const to = { x: state.player.x, y: state.player.y, [name]: rounded(value) };
      if (fight.admits(state.player, to.x, to.y)) fight.setPlayer(to);
    } else fight.setPlayer({ [name]: value });
  }

  perform({ name, args: [id = ''] }: Call): void {
    const { fight } = this;
    const enemy = fight.enemy(id);
    if (name === 'remove') fight.remove(id);
    else if (enemy) fight.sendAway(enemy);
  }

  /** Its world events are announced as they happen. */
  takeEvents(): readonly Call[] {
    return [];
  }
}
