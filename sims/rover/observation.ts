import { own, sortedEntries } from '../../engine/base/json.ts';
import { atan2, DEGREE, signedDegrees } from '../../engine/base/trig.ts';
import type { Briefing } from '../../engine/pug/embodiment.ts';
import { CLEAR_SENSES } from '../../engine/rules/common.ts';
import { Lens, type Point } from '../../engine/rules/lens.ts';
import { INITIALS, type Mission, type Placed, type Role, type RoverRules } from './rulebook.ts';
import { kindOf, type RoverState, type Thing } from './state.ts';

/** Its radiation and its drift cannot be seen. */
export interface SeenThing extends Readonly<Thing> {
  /** `unknown` under a name that no kind has. */
  readonly role: Role | 'unknown';
  readonly radius: number;
  readonly colour: string | null;
}

/** x grows to the east and y to the north. */
export interface RoverObservation {
  readonly rover: Readonly<
    Pick<RoverState, 'at' | 'heading' | 'fuel' | 'sensors' | 'speed' | 'dose' | 'doseSoFar'>
  >;
  readonly things: readonly SeenThing[];
  readonly mission: Mission;
  readonly points: number;
  readonly steps: number;
  readonly stepsLeft: number;
  /** Only at the start of a game on somebody's own map. */
  readonly briefing?: Briefing;
}

/** What a spectator is shown besides. */
export interface RoverPicture extends RoverObservation {
  /** Where the rover has been, oldest first. */
  readonly track: readonly Point[];
}

const MOST_GHOSTS = 20;

type Visible = RoverObservation['rover'] & Pick<RoverState, 'things' | 'points' | 'steps'>;

/** The lens turns a picture whose y grows downwards. */
export function turned([x, y]: Point, lens: Lens): Point {
  return lens.unrotate([x, y]);
}

export function observe(state: Visible, rules: RoverRules, lens: Lens): RoverObservation {
  const { at, heading, fuel, sensors, speed, dose, doseSoFar, points, steps } = state;
  const [east, north] = turned([1, 0], lens);
  const { width, height } = rules.layout.field;
  const ghosts = lens.ghosts
    .filter(({ name }) => own(rules.kinds, name))
    .map(({ name, place: [x, y] }, index): Thing => ({
      id: `X${index + 1}`,
      kind: name,
      at: [(x - 0.5) * width, (y - 0.5) * height],
      priority: 1,
      air: rules.limits.steps + rules.mission.peril,
      isDone: false,
    }));
  return {
    rover: {
      at: turned(at, lens),
      heading: signedDegrees(heading + Math.round(atan2(north, east) / DEGREE)),
      ...{ fuel, sensors, speed, dose, doseSoFar },
    },
    things: seenThings([...ghosts.slice(0, MOST_GHOSTS), ...state.things], rules, lens),
    mission: rules.mission,
    points,
    steps,
    stepsLeft: Math.max(0, rules.limits.steps - steps),
  };
}

/** A role and an id tell a kind as surely as its name does, so a renamed thing gets those of its new name. */
function seenThings(things: readonly Thing[], rules: RoverRules, lens: Lens): SeenThing[] {
  const shown = things.filter(({ kind }) => lens.shows(kind));
  const taken = new Set(shown.flatMap(({ id, kind }) => (lens.name(kind) === kind ? id : [])));
  const freeId = (initial: string): string => {
    let serial = 1;
    while (taken.has(initial + String(serial))) serial++;
    taken.add(initial + String(serial));
    return initial + String(serial);
  };
  return shown.map((thing) => {
    const kind = lens.name(thing.kind);
    const guise = kind === thing.kind ? kindOf(rules, thing) : own(rules.kinds, kind);
    const { radius, colour = null } = guise ?? kindOf(rules, thing);
    return {
      ...thing,
      id: kind === thing.kind ? thing.id : freeId(guise ? INITIALS[guise.role] : 'U'),
      kind,
      at: lens.blur(turned(thing.at, lens)),
      role: guise?.role ?? 'unknown',
      radius,
      colour: lens.colour(thing.kind) ?? colour,
    };
  });
}

/** A map as it is seen before the first step. */
export function sightOf(
  { start, things }: { start: RoverRules['layout']['start']; things: Placed },
  rules: RoverRules,
): RoverObservation {
  const placed = sortedEntries(things).map(([id, it]) => ({ id, ...it, isDone: false }));
  const state = { ...start, speed: 0, dose: 0, doseSoFar: 0, points: 0, steps: 0, things: placed };
  return observe(state, rules, new Lens(CLEAR_SENSES, 0));
}
