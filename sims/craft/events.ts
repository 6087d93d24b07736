/** The words in which `events` rules speak of the crafting world, and what they mean. */
import type { Binding } from '../../engine/pddl/evaluate.ts';
import type { Call } from '../../engine/pddl/syntax.ts';
import { NOTHING, PLAYER } from '../../engine/rules/common-terms.ts';
import type { Point } from '../../engine/rules/lens.ts';
import { changeable, term, type Vocabulary } from '../../engine/rules/vocabulary.ts';
import type { Space } from '../../engine/world/space.ts';
import type { EventStage } from '../../engine/world/world.ts';
import type { CraftAction } from './actions.ts';
import { DIRECTIONS, distance, neighbour, vectorOf } from './geometry.ts';
import { floorOf } from './rooms.ts';
import type { CraftRules } from './rulebook.ts';
import { sortOf } from './queries.ts';
import { cellName, type CraftState } from './state.ts';
import { front } from './verbs.ts';

export const VOCABULARY: Vocabulary = {
  types: {
    block: 'cells with a block',
    actor: 'cells with an actor',
    loose: 'cells with a loose item',
    empty: 'cells with nothing on them',
    item: 'names of the items held',
  },
  constants: {
    [PLAYER]: 'the cell on which the player is',
    [NOTHING]: 'no thing, item or name',
    ...Object.fromEntries(DIRECTIONS.map((it) => [it, 'a direction'])),
  },
  actionVariables: {
    '?cell': 'the cell moved or teleported to; for other verbs, the cell in front',
    '?kind': `what was on ?cell before the action, or ${NOTHING}`,
    '?name': `the item, recipe, offer, extra action or direction that the action names, or ${NOTHING}`,
  },
  predicates: {
    is: term('?cell ?kind', 'a thing of this kind is on the cell'),
    empty: term('?cell', 'nothing is on the cell'),
    selected: term('?item', 'the item is in hand'),
    facing: term('?direction', 'the player faces this way'),
  },
  quantities: {
    held: changeable('?item', 'how many are in the inventory', 'down'),
    cost: changeable('', 'the cost of this step so far'),
    steps: term('', 'how many steps came before this one'),
    count: term('?kind', 'how many are on the map'),
    serial: term('?cell', 'the number of the thing there among its kind, from 1'),
    x: term('?cell', 'its column'),
    y: term('?cell', 'its row'),
    room: term('?cell', 'its room: 0 for the main one, -1 in a wall'),
    distance: term('?from ?to', 'the straight line between two cells'),
  },
  verbs: {
    put: term('?kind ?cell', 'puts a block, an actor or a loose item on the cell, if it is empty'),
    remove: term('?cell', 'takes away what is on the cell'),
    become: term('?cell ?kind', 'puts a thing of this kind in place of what is on the cell'),
    push: term('?direction', 'moves the player one cell, if the way is free'),
    warp: term('?cell', 'moves the player there, if it is free'),
    win: term('', 'ends the game as a win'),
    lose: term('', 'ends the game as a loss'),
  },
  worldEvents: {
    appeared: term('?cell ?kind', 'a thing was put on the map'),
    removed: term('?cell ?kind', 'a thing was broken, picked up or removed'),
    entered: term('?cell', 'the player came onto a cell'),
    gained: term('?item', 'the player got more of an item'),
  },
  distanceUnit: 'cells',
};

export class CraftStage implements EventStage<CraftAction> {
  readonly space: Space = {
    placeOf: (object) => (Number.isNaN(this.cell(object)[0]) ? undefined : this.cell(object)),
    heading: () => vectorOf(this.state.facing),
  };

  constructor(
    private readonly state: CraftState,
    private readonly rules: () => CraftRules,
  ) {}

  bindingFor(action: CraftAction): Binding {
    let cell = front(this.state);
    let name = NOTHING;
    if (action.verb === 'teleport') cell = [action.x, action.y];
    if (action.verb === 'move') cell = neighbour(this.state.at, action.direction);
    if ('direction' in action) name = action.direction;
    if ('item' in action) name = action.item;
    if ('recipe' in action) name = action.recipe;
    if ('offer' in action) name = action.offer;
    if ('action' in action) name = action.action;
    return {
      '?cell': cellName(cell),
      '?kind': this.state.thingAt(cell)?.kind ?? NOTHING,
      '?name': name,
    };
  }

  objectsOf(types: readonly string[]): string[] {
    const { state } = this;
    return types.flatMap((type) => {
      if (type === 'item') return [...state.inventory.keys()].sort();
      if (type === 'empty')
        return state.rooms
          .flatMap(floorOf)
          .filter((it) => state.isEmpty(it))
          .map(cellName);
      const things = [...state.things].filter(({ sort }) => type === sort);
      return things.map(({ at }) => cellName(at));
    });
  }

  holds({ name, args: [first = '', second] }: Call): boolean {
    const { state } = this;
    if (name === 'is') return (state.thingAt(this.cell(first))?.kind ?? NOTHING) === second;
    if (name === 'empty') return state.isEmpty(this.cell(first));
    return (name === 'selected' ? (state.selected ?? NOTHING) : state.facing) === first;
  }

  valueOf({ name, args: [first = '', second = ''] }: Call): number {
    const { state } = this;
    switch (name) {
      case 'held':
        return state.held(first);
      case 'cost':
        return state.charged;
      case 'steps':
        return state.steps;
      case 'count':
        return [...state.things].filter(({ kind }) => kind === first).length;
      case 'serial':
        return state.thingAt(this.cell(first))?.serial ?? NaN;
      case 'room':
        return state.roomAt(this.cell(first));
      case 'distance':
        return distance(this.cell(first), this.cell(second));
      default:
        return this.cell(first)[name === 'x' ? 0 : 1];
    }
  }

  setValue({ name, args: [item = ''] }: Call, value: number): void {
    if (name === 'held') this.state.setHeld(item, value);
    else this.state.charged = value;
  }

  perform({ name, args: [first = '', second = ''] }: Call): void {
    const { state } = this;
    if (name === 'put') {
      const cell = this.cell(second);
      if (first !== NOTHING && state.isEmpty(cell))
        state.put(first, cell, sortOf(this.rules(), first));
    } else if (name === 'become') {
      this.perform({ name: 'remove', args: [first] });
      this.perform({ name: 'put', args: [second, first] });
    } else if (name === 'remove') {
      const thing = state.thingAt(this.cell(first));
      if (thing) state.remove(thing);
    } else if (name === 'push' || name === 'warp') {
      const direction = DIRECTIONS.find((it) => it === first);
      const cell = direction ? neighbour(state.at, direction) : this.cell(first);
      if (state.canStandOn(cell)) state.enter(cell);
    } else {
      state.verdict ??= name === 'win' ? 'won' : 'lost';
    }
  }

  takeEvents(): readonly Call[] {
    return this.state.raised?.splice(0) ?? [];
  }

  /** A word that names no cell gives NaN, which lies outside every map. */
  private cell(name: string): Point {
    if (name === PLAYER) return this.state.at;
    const [x, y] = name.split(',').map(Number);
    return Number.isInteger(x) && Number.isInteger(y) ? [x as number, y as number] : [NaN, NaN];
  }
}
