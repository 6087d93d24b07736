import type {
  Bound,
  Changes,
  Feature,
  Move,
  Oddity,
  Option,
  Scene,
  Sight,
  Words,
} from '../../../engine/agents/bridge.ts';
import type { Sketch } from '../../../engine/agents/journal.ts';
import type { Inquiry } from '../../../engine/agents/repair/inquiry.ts';
import type { ImaginedRival } from '../../../engine/agents/prospect.ts';
import { placesOf } from '../../../engine/agents/surprise.ts';
import { atOnce, type Work } from '../../../engine/base/pace.ts';
import { capitalise, counted } from '../../../engine/base/text.ts';
import { hypot } from '../../../engine/base/trig.ts';
import { atom, exists, not, typed } from '../../../engine/pddl/build.ts';
import type { Call, Condition, Domain, Task } from '../../../engine/pddl/syntax.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { FULL_POWER, QUARTER_TURN, shotAngle, type BirdsAction, type Shot } from '../actions.ts';
import type { BirdsObservation } from '../observation.ts';
import { skyOf } from '../physics/zones.ts';
import type { BirdsRules } from '../rulebook.ts';
import { isBody, targetsIn, type Thing } from '../state.ts';
import { findLines, MOST_EFFORT } from './aim/search.ts';
import { admitting, boundsPast } from './bounds.ts';
import { colourName } from '../../../engine/base/colours.ts';
import { smashing, STANDING } from './domain.ts';
import { expectedPath, imagineIdeas, type Idea, type Ideas } from './ideas.ts';
import { objectOf, problemOf } from './problem.ts';
import { isRecoloured, type Sighting } from './recognition.ts';
import { otherShots, rivalOf, type Line } from './rivals.ts';
import { turned } from './upright.ts';
import { shotInWords } from '../wording.ts';
import { wordsFor } from './words.ts';

/** What a scene is made of, before any shot has been imagined. */
export interface Setting {
  readonly rules: BirdsRules;
  /** The right way up. */
  readonly observation: BirdsObservation;
  readonly sighting: Sighting;
  /** Whether normal rules lack a kind. */
  readonly isNew: (kind: string) => boolean;
  readonly domain: Domain;
  readonly inquiries: readonly Inquiry[];
  readonly sideEffects: Changes;
  /** What the last action should have cost. */
  readonly cost: number;
  /** What was left of the last plan. */
  readonly hints: readonly Shot[];
  readonly bounds: readonly string[];
  /** How many birds should be left, where that is known. */
  readonly birdsDue?: number;
}

const NEAR = 3;
const MOST_TARGETS_OFFERED = 8;
const PLAUSIBILITY = { new: 0.9, old: 0.3 };

export class BirdsScene implements Scene<BirdsAction> {
  readonly task: Task;
  readonly words: Words;
  readonly inquiries: readonly Inquiry[];
  readonly sideEffects: Changes;
  readonly preparationCost: number;
  readonly alternatives: readonly Sketch[] | undefined;
  readonly ponder: (() => Work<BirdsScene>) | undefined;
  readonly isContested = false;
  /** No shot leaves things quite as imagined. */
  readonly invitesReplan = true;
  readonly toolInUse = null;
  /** The move that it last gave, with the thing that this should destroy and the shots that should follow. */
  intent:
    | { readonly action: BirdsAction; readonly subject?: string; readonly rest: readonly Shot[] }
    | undefined;
  /** By their names as planning objects. */
  readonly bodies: ReadonlyMap<string, Thing>;
  private lastShot: Shot | undefined;
  private readonly ideas: readonly Idea[];
  private readonly fan: Ideas['alternatives'];

  constructor(
    readonly setting: Setting,
    readonly imagined?: Ideas,
  ) {
    const ideas = imagined;
    const { rules, sighting, hints, domain, isNew } = setting;
    const { field } = sighting;
    // New scenery has no entry in the rules until a repair gives it one, and would pass for a body.
    const bodies = field.things.filter(
      (it) =>
        isBody(rules, it) &&
        !sighting.strangers.some(({ kind, section }) => kind === it.kind && section === 'scenery'),
    );
    // With something new about, a hopeless shot is a worse use of a bird than an experiment.
    this.ideas = (ideas?.all ?? []).filter(
      ({ helps }) => helps || !bodies.some(({ kind }) => isNew(kind)),
    );
    this.bodies = new Map(bodies.map((it) => [objectOf(it.id), it]));
    this.task = { domain, problem: problemOf(bodies, targetsIn(rules, field), this.ideas) };
    this.words = wordsFor(rules, this.bodies, this.ideas, (place) => this.onStage(place));
    this.inquiries = setting.inquiries;
    this.sideEffects = setting.sideEffects;
    this.preparationCost = setting.cost;
    this.fan = ideas?.alternatives ?? [];
    this.alternatives = ideas?.alternatives.map(({ path, merit, text }) => ({
      path: path.map((place) => this.onStage(place)),
      merit,
      text,
    }));
    this.ponder = ideas
      ? undefined
      : function* () {
          return new BirdsScene(
            setting,
            yield* imagineIdeas(rules, field, hints, admitting(setting.bounds)),
          );
        };
  }

  get sights(): Sight[] {
    const { rules, sighting } = this.setting;
    // Under changed colours, or a turned view, strangers are old acquaintances.
    if (sighting.isAskew || isRecoloured(rules, sighting.strangers)) return [];
    const kinds = new Set(
      [...this.bodies.values()].map(({ kind }) => kind).filter(this.setting.isNew),
    );
    return [...kinds].map((kind) => {
      const names = this.namesOf(kind);
      const places = names.flatMap((it) => [this.words.placeOf(it) as Point]);
      return {
        category: 'body',
        kind,
        status: 'new',
        text: counted(names.length, this.words.kind(kind)),
        places,
        signature: kind,
        type: kind,
      };
    });
  }

  get oddities(): Oddity[] {
    const {
      rules,
      observation: { sky, birdsSpent, birds },
      sighting,
      birdsDue = birds.length,
    } = this.setting;
    const shapes = sighting.misshapen.map(({ kind, x, y }) => ({
      kind: 'unknown-thing' as const,
      key: `shape of ${kind}`,
      text: `I see a ${this.words.kind(kind)} of a shape that I do not know.`,
      places: [this.onStage([x, y])],
    }));
    const oddity = (key: string, text: string): Oddity => ({
      kind: 'unusual-behaviour',
      key,
      text,
      places: [],
    });
    return [
      ...shapes,
      ...(sky === skyOf(rules, birdsSpent)
        ? []
        : [oddity(`sky ${sky}`, `The sky has turned ${colourName(sky)}.`)]),
      ...(birds.length === birdsDue
        ? []
        : [
            oddity(
              'birds left',
              `I should have ${counted(birdsDue, 'bird')} left, but I have ${birds.length}.`,
            ),
          ]),
    ];
  }

  moveFor(step: Call): Move<BirdsAction> {
    const [subject, name] = step.args;
    const [shot, ...rest] = this.lineFor(step);
    const action = {
      verb: 'shoot' as const,
      ...shot,
      angle: shotAngle(shot.angle - QUARTER_TURN * this.setting.rules.senses.rotate),
    };
    const idea = this.ideas.find((it) => it.name === name);
    this.lastShot = shot;
    this.intent = { action, rest, ...(idea?.kills.length !== 0 && { subject }) };
    return { action, completes: true };
  }

  boundsPast(): Bound[] {
    return this.lastShot ? boundsPast(this.lastShot) : [];
  }

  pathOf({ args: [, name] }: Call): Point[] | undefined {
    const idea = this.ideas.find((it) => it.name === name && it.isFirst);
    return idea && expectedPath(this.setting.rules, idea).map((place) => this.onStage(place));
  }

  rivalsOf(chosen: Call): ImaginedRival[] {
    const {
      rules,
      sighting: { field },
    } = this.setting;
    const line = this.lineFor(chosen);
    const targets = targetsIn(rules, field)
      .slice(0, MOST_TARGETS_OFFERED)
      .sort((a, b) => a.x - b.x);
    const rival = (text: string, places: Point[], shots: () => Line): ImaginedRival =>
      rivalOf(rules, field, { call: '', text, places }, shots, (place) => this.onStage(place));
    return [
      rival(capitalise(this.words.step(chosen)), placesOf(chosen, this.words), () => line),
      ...(targets.length > 1 ? targets : []).map(({ id, x, y }, index) =>
        rival(
          `Go for ${this.words.object(objectOf(id))}, target ${index + 1} from the left`,
          [this.onStage([x, y])],
          () => [this.aimAt(objectOf(id))],
        ),
      ),
      ...otherShots(
        line[0],
        this.fan.map(({ shot }) => shot),
      ).map((shot) => rival(`Shoot at ${shotInWords(shot)}`, [], () => [shot])),
    ];
  }

  options(): Option[] {
    const kinds = new Set([...this.bodies.values()].map(({ kind }) => kind));
    return [...kinds].map((kind) => {
      const isNew = this.setting.isNew(kind);
      return {
        operator: smashing(kind),
        verb: 'smash',
        subjects: [kind],
        isNew,
        plausibility: PLAUSIBILITY[isNew ? 'new' : 'old'],
        role: 'removal',
      };
    });
  }

  features(object: string): Feature[] {
    const kind = this.bodies.get(object)?.kind;
    return kind === undefined
      ? []
      : [{ id: kind, text: `is a ${this.words.kind(kind)}`, isNew: this.setting.isNew(kind) }];
  }

  near(object: string): string[] {
    const own = this.bodies.get(object);
    return [...this.bodies]
      .filter(([, it]) => own && it !== own && hypot(it.x - own.x, it.y - own.y) < NEAR)
      .map(([name]) => name);
  }

  absenceOf(type: string): Condition {
    return not(exists(typed('?thing', type), atom(STANDING, '?thing')));
  }

  // Nobody else is about, and there is one way to shoot, with nothing in hand.
  isCoveted = (): boolean => false;
  stepOf = (): undefined => undefined;
  standIn = (): undefined => undefined;
  tools = (): never[] => [];
  manners = (): never[] => [];

  private namesOf(kind: string): string[] {
    return [...this.bodies].filter(([, it]) => it.kind === kind).map(([name]) => name);
  }

  /** The shot of a step, and those that were imagined after it. */
  private lineFor({ args: [subject = '', name] }: Call): Line {
    const idea = this.ideas.find((it) => it.name === name);
    const line: Line = [idea?.shot ?? this.aimAt(subject)];
    for (let next = idea?.next; next; next = next.next) line.push(next.shot);
    return line;
  }

  private aimAt(object: string): Shot {
    const {
      rules,
      sighting: { field },
    } = this.setting;
    const ids = new Set([this.bodies.get(object)?.id ?? 0]);
    const { lines } = atOnce(
      findLines(rules, { ...field, birds: field.birds.slice(0, 1) }, ids, [], {
        mostEffort: MOST_EFFORT.glance,
        admits: admitting(this.setting.bounds),
      }),
    );
    return (
      lines[0]?.end.origin?.vision.shot ?? { angle: QUARTER_TURN / 2, power: FULL_POWER, tap: 0 }
    );
  }

  private onStage(place: Point): Point {
    return turned(place, -this.setting.rules.senses.rotate);
  }
}
