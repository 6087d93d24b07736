import type { Json } from '../../engine/base/json.ts';
import type { Random } from '../../engine/base/random.ts';
import type { Lens, Point } from '../../engine/rules/lens.ts';
import type { Outcome } from '../../engine/world/messages.ts';
import type { Game } from '../../engine/world/world.ts';
import { QUARTER_TURN, shotAngle, type BirdsAction, type Shot } from './actions.ts';
import { BirdsEvents } from './events.ts';
import type { PlayState } from './play-state.ts';
import { fieldOf, type Level } from './level.ts';
import { observe, type BirdsObservation } from './observation.ts';
import { Film } from './physics/film.ts';
import { playShot, settled } from './physics/shot.ts';
import { depict, quartersOf, type BirdsPicture } from './picture.ts';
import type { BirdsRules } from './rulebook.ts';
import { targetsIn } from './state.ts';

export class BirdsGame implements Game<BirdsRules, BirdsObservation, BirdsAction> {
  readonly stage: BirdsEvents;
  private readonly state: PlayState;
  private steps = 0;
  private cost = 0;

  constructor(rules: BirdsRules, level: Level, chance: Random) {
    this.state = {
      rules,
      field: settled(rules, fieldOf(rules, level)).field,
      points: 0,
      isStirred: false,
    };
    this.stage = new BirdsEvents(this.state, chance);
  }

  observe(lens: Lens): BirdsObservation {
    return observe(this.depict(lens), lens);
  }

  depict(lens: Lens): BirdsPicture {
    return depict(this.state, lens);
  }

  preview(action: BirdsAction, lens: Lens): BirdsPicture {
    return depict(action.verb === 'shoot' ? this.after(action) : this.state, lens);
  }

  locate(object: string, lens: Lens): Point | undefined {
    const place = this.stage.space.placeOf(object);
    return place && lens.unrotate([place[0], -place[1]]);
  }

  interpret(action: BirdsAction, lens: Lens): BirdsAction {
    if (action.verb !== 'shoot') return action;
    return { ...action, angle: shotAngle(action.angle + QUARTER_TURN * quartersOf(lens)) };
  }

  act(action: BirdsAction): undefined {
    const { state } = this;
    this.begin();
    if (action.verb === 'give-up') state.outcome = { won: false, score: 0 };
    if (action.verb !== 'shoot' || state.field.birds.length === 0) return;
    Object.assign(state, this.after(action));
    this.stage.noteShot();
    this.cost = 1;
  }

  refuse(): string {
    this.begin();
    return 'no-effect';
  }

  endStep(isWon: (meetsOwnGoal: boolean) => boolean): number {
    const { state } = this;
    const { rules, field } = state;
    this.steps++;
    if (state.outcome) return this.cost;
    if (isWon(targetsIn(rules, field).length === 0)) {
      // Even with nothing to destroy, a win outscores a loss.
      state.points = Math.max(1, state.points + rules.scoring.bird * field.birds.length);
      state.outcome = { won: true, score: state.points };
    } else if (field.birds.length === 0) state.outcome = { won: false, score: 0 };
    else if (this.steps >= rules.limits.steps)
      state.outcome = { won: false, score: 0, truncated: true };
    return this.cost;
  }

  outcome(): Outcome | undefined {
    return this.state.outcome;
  }

  /** What was at rest under the old rules may not be under the new. */
  setRules(rules: BirdsRules, heldAllAlong = false): void {
    this.state.rules = rules;
    this.state.isStirred ||= !heldAllAlong;
  }

  snapshot(): Json {
    const { field, points } = this.state;
    const things = field.things.map(({ id, kind, x, y, angle, wear }) => [
      id,
      kind,
      x,
      y,
      angle,
      wear,
    ]);
    return { things, birds: field.birds, points };
  }

  faults(): string[] {
    const { things } = this.state.field;
    return [
      ...things
        .filter(({ x, y, angle }) => !Number.isFinite(x + y + angle))
        .map(({ id }) => `thing ${id} is nowhere`),
      ...things
        .filter(({ wear }) => !(wear >= 0 && wear < 1))
        .map(({ id, wear }) => `thing ${id} has a wear of ${wear}`),
      ...(new Set(things.map(({ id }) => id)).size < things.length
        ? ['two things share an id']
        : []),
    ];
  }

  private after(shot: Shot): PlayState {
    const { rules, field: before, points, isStirred } = this.state;
    const film = new Film();
    const { field, points: gained } = playShot(rules, before, shot, { film, isStirred });
    return { rules, field, points: points + gained, isStirred: false, last: { before, film } };
  }

  private begin(): void {
    this.state.last = undefined;
    this.cost = 0;
  }
}
