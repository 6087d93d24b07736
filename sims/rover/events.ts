/** The words in which `events` rules speak of the rover world, and what they mean. */
import { own } from '../../engine/base/json.ts';
import { clamp } from '../../engine/base/numbers.ts';
import type { Random } from '../../engine/base/random.ts';
import { cos, DEGREE, signedDegrees, sin } from '../../engine/base/trig.ts';
import type { Binding } from '../../engine/pddl/evaluate.ts';
import type { Call } from '../../engine/pddl/syntax.ts';
import { NOTHING, PLAYER } from '../../engine/rules/common-terms.ts';
import { changeable, term, type Vocabulary } from '../../engine/rules/vocabulary.ts';
import type { Space } from '../../engine/world/space.ts';
import type { EventStage } from '../../engine/world/world.ts';
import type { RoverAction } from './actions.ts';
import { scatter } from './levels.ts';
import { MAX_THINGS, ROLES, type RoverRules } from './rulebook.ts';
import { distance, kindOf, type RoverState, type Thing } from './state.ts';
import { thingAtHand } from './verbs.ts';

export const VOCABULARY: Vocabulary = {
  types: Object.fromEntries(ROLES.map((role) => [role, `each ${role} that is not done with`])),
  constants: { [NOTHING]: 'what ?thing is where the action works on none' },
  actionVariables: { '?thing': 'the thing that the action works on' },
  predicates: {
    is: term('?thing ?kind', 'the thing is of this kind'),
    near: term('?kind', 'the rover is within 3 metres of a thing of this kind, or in its zone'),
  },
  quantities: {
    x: changeable('', 'how far east the rover is'),
    y: changeable('', 'how far north it is'),
    heading: changeable('', 'which way it faces'),
    fuel: changeable('', 'what is in its tank'),
    sensors: changeable('', 'how many it carries', 'nearest'),
    points: changeable('', 'its points so far'),
    priority: changeable('?thing', 'that of a target'),
    steps: term('', 'how many steps came before this one'),
  },
  verbs: {
    put: term('?kind', 'puts a new thing at a free place'),
    remove: term('?thing', 'takes it off the map'),
    win: term('', 'ends the game as a win'),
    lose: term('', 'ends the game as a loss'),
  },
  worldEvents: {
    done: term('?thing', 'a sensor was placed at it, or it was collected or rescued'),
  },
  distanceUnit: 'metres',
};

const NEAR = 3;
const RANGES = {
  x: [-1000, 1000],
  y: [-1000, 1000],
  fuel: [0, 1],
  sensors: [0, MAX_THINGS],
  priority: [0, 100],
  points: [-1e9, 1e9],
};

export class RoverStage implements EventStage<RoverAction> {
  readonly space: Space = {
    placeOf: (object) => {
      const at = object === PLAYER ? this.state.at : this.thing(object)?.at;
      return at && [at[0], -at[1]];
    },
    heading: () => [cos(this.state.heading * DEGREE), -sin(this.state.heading * DEGREE)],
  };

  constructor(
    private readonly state: RoverState,
    private readonly rules: () => RoverRules,
    private readonly chance: Random,
  ) {}

  bindingFor({ verb }: RoverAction): Binding {
    return { '?thing': thingAtHand(this.state, this.rules(), verb)?.id ?? NOTHING };
  }

  objectsOf(types: readonly string[]): string[] {
    return this.state.things
      .filter((it) => !it.isDone && types.includes(kindOf(this.rules(), it).role))
      .map(({ id }) => id);
  }

  holds({ name, args: [first, second] }: Call): boolean {
    const { things, at } = this.state;
    if (name === 'is') return (this.thing(first)?.kind ?? NOTHING) === second;
    return things.some(
      (it) =>
        it.kind === first && distance(it.at, at) < Math.max(NEAR, kindOf(this.rules(), it).radius),
    );
  }

  valueOf({ name, args: [id] }: Call): number {
    const { state } = this;
    if (name === 'priority') return this.thing(id)?.priority ?? NaN;
    return name === 'x' || name === 'y'
      ? state.at[name === 'x' ? 0 : 1]
      : state[name as 'heading' | 'fuel' | 'sensors' | 'points' | 'steps'];
  }

  setValue({ name, args: [id] }: Call, wanted: number): void {
    const { state } = this;
    const [least = 0, most = 0] = own(RANGES, name) ?? [];
    const value = clamp(wanted, least, most);
    const thing = this.thing(id);
    if (name === 'heading') state.heading = signedDegrees(wanted % 360);
    else if (name === 'x' || name === 'y')
      state.at = name === 'x' ? [value, state.at[1]] : [state.at[0], value];
    else if (name === 'sensors') state.sensors = Math.round(value);
    else if (name === 'fuel' || name === 'points') state[name] = value;
    else if (thing) thing.priority = value;
  }

  perform({ name, args: [first = ''] }: Call): void {
    const { state } = this;
    if (name === 'put' && own(this.rules().kinds, first))
      scatter(state, this.rules(), first, this.chance);
    if (name === 'remove') state.things = state.things.filter(({ id }) => id !== first);
    if (name === 'win' || name === 'lose') state.verdict ??= name === 'win' ? 'won' : 'lost';
  }

  takeEvents(): readonly Call[] {
    return this.state.raised?.splice(0) ?? [];
  }

  private thing(id: string | undefined): Thing | undefined {
    return this.state.things.find((it) => it.id === id);
  }
}
