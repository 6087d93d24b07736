/** The words in which `events` rules speak of the corners world, and what they mean. */
import { clamp } from '../../engine/base/numbers.ts';
import type { Binding } from '../../engine/pddl/evaluate.ts';
import type { Call } from '../../engine/pddl/syntax.ts';
import { changeable, term, type Vocabulary } from '../../engine/rules/vocabulary.ts';
import type { EventStage } from '../../engine/world/world.ts';
import type { CornersAction } from './actions.ts';
import { cellOf, pointOf, SIZE } from './geometry.ts';
import { isWall, MAX_REWARD, type CornersRules } from './rulebook.ts';
import type { CornersState } from './state.ts';

export const VOCABULARY: Vocabulary = {
  types: {},
  actionVariables: { '?direction': 'the way that the player means to go' },
  predicates: {},
  quantities: {
    x: changeable('', "the player's column", 'nearest'),
    y: changeable('', "the player's row", 'nearest'),
    reward: changeable('', 'what this step has paid so far'),
    steps: term('', 'how many steps came before this one'),
    beat: term('', 'a count from 0 to 7 that goes up with each step, and starts again'),
    total: term('', 'what the steps before this one paid'),
  },
  verbs: {},
  worldEvents: { paid: term('', 'a cell paid something, or took it') },
};

export class CornersStage implements EventStage<CornersAction> {
  constructor(
    private readonly state: CornersState,
    private readonly rules: () => CornersRules,
  ) {}

  bindingFor(action: CornersAction): Binding {
    return { '?direction': action.verb === 'move' ? action.direction : 'nothing' };
  }

  objectsOf(): string[] {
    return [];
  }

  holds(): boolean {
    return false;
  }

  valueOf({ name }: Call): number {
    if (name === 'x' || name === 'y') return pointOf(this.state.at)[name === 'x' ? 0 : 1];
    if (name === 'beat') return this.state.steps % SIZE;
    return this.state[name as 'reward' | 'steps' | 'total'];
  }

  setValue({ name }: Call, value: number): void {
    const { state } = this;
    if (name === 'reward') {
      state.reward = clamp(value, -MAX_REWARD, MAX_REWARD);
      return;
    }
    const [[x, y], to] = [pointOf(state.at), clamp(Math.round(value), 0, SIZE - 1)];
    const place = name === 'x' ? ([to, y] as const) : ([x, to] as const);
    if (!isWall(this.rules(), place)) state.at = cellOf(place);
  }

  /** The vocabulary has no verbs. */
  perform(): void {}

  takeEvents(): readonly Call[] {
    return this.state.raised?.splice(0) ?? [];
  }
}
