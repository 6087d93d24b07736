import type {
  Approach,
  Feature,
  Manner,
  Operator,
  Move,
  Oddity,
  Option,
  Outlook,
  Scene,
  Sight,
  Tool,
  Words,
} from '../../../engine/agents/bridge.ts';
import { own } from '../../../engine/base/json.ts';
import type { Parlance } from '../../../engine/dialog/parlance.ts';
import { atom, exists, not, typed } from '../../../engine/pddl/build.ts';
import type { Call, Condition, Domain, Task } from '../../../engine/pddl/syntax.ts';
import type { CraftAction } from '../actions.ts';
import { axisDistance, DIRECTIONS, distance, samePoint } from '../geometry.ts';
import type { CraftObservation } from '../observation.ts';
import { roomAt } from '../rooms.ts';
import { teleportCost } from '../queries.ts';
import { spoken } from '../wording.ts';
import { featuresOf, nearby } from './features.ts';
import type { Knowledge } from './knowledge.ts';
import type { Lore } from './lore.ts';
import { moveFor } from './moves.ts';
import { readObject, readOperator, standInName } from './names.ts';
import { NOISE, oddFooting, oddLooks, oddStart } from './oddities.ts';
import { inHand, IT } from './operators.ts';
import { optionsIn } from './options.ts';
import { sideEffectsOf, watchActors, type Routines } from './others.ts';
import { parlanceOf } from './parlance.ts';
import { makeProblem } from './problem.ts';
import { reckon, withUnseen, type Reckoning } from './reckoning.ts';
import { thingsInSight } from './sights.ts';
import { stancesIn } from './stances.ts';
import { stepOf } from './steps.ts';
import { Survey } from './survey.ts';
import { presumed, track, type Tracking } from './tracking.ts';
import { wordsFor } from './words.ts';

/** What follows from the lore alone, and so is kept from scene to scene. */
export interface Setting {
  readonly lore: Lore;
  readonly domain: Domain;
  readonly sights: readonly Sight[];
}

export type SettingFor = (survey: Survey, start: CraftObservation) => Setting;

/** A thing that appears farther than this from the player is not taken for its own work. */
const REACH = 3;

export class CraftScene implements Scene<CraftAction> {
  readonly task: Task;
  readonly sights: readonly Sight[];
  readonly oddities: Oddity[];
  readonly isContested: boolean;
  readonly sideEffects = new Map<string, boolean | number>();
  readonly invitesReplan: boolean;
  readonly preparationCost: number | undefined;
  readonly toolInUse: string | null;
  readonly words: Words;
  private readonly observation: CraftObservation;
  private readonly start: CraftObservation;
  private readonly reckoning: Reckoning;
  private readonly tracking: Tracking;
  private readonly survey: Survey;
  private readonly lore: Lore;
  private readonly visited: readonly number[];
  /** The kinds that each room held when it was first seen. */
  private readonly found: ReadonlySet<string>;
  private readonly hasWaited: boolean;
  private routines: Routines;

  constructor(
    sensed: CraftObservation,
    outlook: Outlook<CraftAction>,
    private readonly knowledge: Knowledge,
    settingFor: SettingFor,
  ) {
    const earlier = outlook.earlier as CraftScene | undefined;
    const { action, succeeded = false } = outlook;
    const reckoned = earlier?.reckoning ?? { held: knowledge.rules.inventory, placed: [] };
    this.reckoning =
      earlier && action && succeeded
        ? reckon(reckoned, action, knowledge.rules, earlier.survey)
        : reckoned;
    const observation = (this.observation = withUnseen(sensed, this.reckoning, outlook.unseen));
    this.hasWaited = action?.verb === 'wait';
    this.start = earlier?.start ?? observation;
    const placedAt = succeeded && action?.verb === 'place' ? earlier?.survey.front : undefined;
    this.tracking =
      earlier?.observation === observation
        ? { ...earlier.tracking, appeared: [], vanished: [] }
        : track(observation, earlier?.tracking, placedAt);
    const room = roomAt(observation.player.at, observation.rooms);
    this.visited = earlier?.visited.includes(room)
      ? earlier.visited
      : [...(earlier?.visited ?? []), room];
    this.found =
      earlier?.visited === this.visited
        ? earlier.found
        : new Set([...(earlier?.found ?? []), ...this.tracking.things.map(({ kind }) => kind)]);
    const unseen = observation.rooms.find((_room, index) => !this.visited.includes(index));
    const survey = (this.survey = new Survey(observation, [
      ...this.tracking.things,
      ...presumed(knowledge.rules, unseen, this.found),
    ]));
    this.routines = earlier?.routines ?? {};

    const { lore, domain, sights } = settingFor(survey, this.start);
    this.lore = lore;
    this.task = { domain, problem: makeProblem(knowledge.rules, lore, survey, this.visited) };
    this.words = wordsFor(lore, survey);
    this.sights = [...thingsInSight(knowledge, survey.things, this.start), ...sights];
    this.isContested = knowledge.coveted.size > 0;
    this.toolInUse = observation.player.selected;
    this.oddities = [
      ...(earlier ? [] : oddStart(knowledge, observation)),
      ...oddLooks(knowledge, observation),
      ...(this.tracking.isNoisy ? [NOISE] : []),
    ];
    if (earlier && action) this.follow(earlier, action, succeeded);
    this.invitesReplan = this.tracking.appeared.some(
      ({ name, sort }) => sort !== 'loose' && this.sideEffects.has(`present ${name}`),
    );
    this.preparationCost = earlier && action && this.costOf(action, earlier.observation);
  }

  moveFor(step: Call, approach: Approach): Move<CraftAction> {
    return moveFor(step, approach, this.knowledge.rules, this.survey);
  }

  isCoveted(object: string): boolean {
    const { knowledge, survey } = this;
    const hasStranger = survey.things.some(
      ({ kind, sort }) => sort === 'actor' && !knowledge.isFamiliar(kind, sort),
    );
    return hasStranger || knowledge.coveted.has(readObject(object).kind);
  }

  stepOf(action: CraftAction): Call | 'preparation' | undefined {
    return stepOf(action, this.knowledge.rules, this.survey);
  }

  standIn(object: string): string | undefined {
    const thing = this.survey.named(object);
    const isInReach =
      thing && (this.hasWaited || axisDistance(thing.at, this.observation.player.at) <= REACH);
    return isInReach ? standInName(thing.kind, thing.sort) : undefined;
  }

  parlance(): Parlance {
    return parlanceOf(this.lore, this.survey);
  }

  options(): Option[] {
    return optionsIn(this.knowledge, this.lore, this.task.domain, this.survey);
  }

  tools(): Tool[] {
    const { lore, knowledge } = this;
    return lore.items
      .filter((kind) => kind !== lore.goal.item)
      .map((kind) => ({
        kind,
        isNew: !knowledge.isFamiliarName(kind),
        plausibility: this.promiseAsTool(kind),
        stock: { name: 'held', args: [kind] },
        condition: inHand(kind),
        text: `with the ${spoken(kind)} in hand`,
      }));
  }

  manners({ name, parameters }: Operator): Manner[] {
    if (parameters[0]?.name === IT) return DIRECTIONS.map((id) => ({ id, text: `from the ${id}` }));
    return readOperator(name, undefined).verb === 'craft' ? stancesIn(this.survey) : [];
  }

  absenceOf(type: string): Condition {
    return not(exists(typed('?any', type), atom('present', '?any')));
  }

  features(object: string): Feature[] {
    const thing = this.survey.named(object);
    return thing ? featuresOf(thing, this.survey, this.knowledge) : [];
  }

  near(object: string): string[] {
    const thing = this.survey.named(object);
    return thing ? nearby(thing, this.survey).map(({ name }) => name) : [];
  }

  /** Works out what else has happened during an action. */
  private follow(earlier: CraftScene, action: CraftAction, succeeded: boolean): void {
    const { observation, knowledge, tracking, survey, sideEffects } = this;
    const actors = survey.things.filter(
      ({ sort, at }) => sort === 'actor' && roomAt(at, observation.rooms) === survey.room,
    );
    const isHandling = succeeded && (action.verb === 'break' || action.verb === 'place');
    for (const change of sideEffectsOf(
      knowledge,
      tracking,
      actors,
      isHandling ? earlier.survey.front : undefined,
    ))
      sideEffects.set(...change);
    if (survey.room !== earlier.survey.room) {
      for (const { name } of earlier.survey.things)
        if (!survey.named(name)) sideEffects.set(`present ${name}`, false);
      for (const { name } of survey.things)
        if (!earlier.survey.named(name)) sideEffects.set(`present ${name}`, true);
    }
    // Landing on a loose item picks it up, even one in a room that was out of sight.
    if (action.verb !== 'move' || survey.room !== earlier.survey.room) {
      const landing = tracking.vanished.find(
        ({ sort, at }) => sort === 'loose' && samePoint(at, observation.player.at),
      );
      const unseen = survey.room === earlier.survey.room ? [] : [...knowledge.leavings];
      const gained = (kind: string): boolean =>
        (own(observation.inventory, kind) ?? 0) > (own(earlier.observation.inventory, kind) ?? 0);
      const kind = landing?.kind ?? unseen.find(gained);
      if (landing) sideEffects.set(`present ${landing.name}`, false);
      if (kind !== undefined)
        sideEffects.set(`held ${kind}`, Number(sideEffects.get(`held ${kind}`) ?? 0) + 1);
    }
    const { routines, oddities } = watchActors(
      knowledge,
      actors,
      this.routines,
      new Set(
        earlier.observation === this.start
          ? []
          : earlier.tracking.things.flatMap(({ name, seen }) =>
              'did' in seen && !seen.did ? name : [],
            ),
      ),
      this.visited.length > 1,
    );
    this.routines = routines;
    this.oddities.push(
      ...oddities,
      ...oddFooting(earlier.observation, observation, action, succeeded),
    );
  }

  private promiseAsTool(item: string): number {
    const { knowledge, start, observation } = this;
    const isHandedOut =
      (own(start.inventory, item) ?? 0) > (own(knowledge.normal.inventory, item) ?? 0);
    if (!knowledge.isFamiliarName(item) || isHandedOut) return 1;
    if (knowledge.tools.has(item)) return 0.4;
    return own(observation.inventory, item) ? 0.12 : 0.05;
  }

  private costOf(action: CraftAction, before: CraftObservation): number | undefined {
    const { rules } = this.knowledge;
    if (action.verb === 'move' || action.verb === 'turn' || action.verb === 'wait')
      return rules.costs[action.verb];
    // Where the player has been carried off, the length of the teleport is not known.
    if (action.verb !== 'teleport' || this.oddities.some(({ key }) => key === 'footing'))
      return undefined;
    return teleportCost(rules, distance(before.player.at, this.observation.player.at));
  }
}
