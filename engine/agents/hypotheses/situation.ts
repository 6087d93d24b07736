import type { Wish } from '../../dialog/parlance.ts';
import { bindingOf, holds } from '../../pddl/evaluate.ts';
import type { Call, Condition } from '../../pddl/syntax.ts';
import { writeCondition } from '../../pddl/write.ts';
import type { Operator, Option, Scene, Sight, Words } from '../bridge.ts';
import { isSameStep, type Experience, type Try } from '../experience.ts';
import type { Anomaly } from '../loop/loop.ts';
import type { Indication } from '../loop/ontologies.ts';
import { effectsOf, hasGain } from '../model/effects.ts';
import type { Moment } from '../model/moment.ts';
import { Needs } from '../model/needs.ts';
import { consumedBy, objectsOfType, operatorIn, partsOf, priceOf } from '../model/operators.ts';
import type { Plan } from '../model/planning.ts';
import type { StepResult } from '../monitor.ts';
import type { Repair } from '../repair/inquiry.ts';

export interface Trouble extends Anomaly {
  readonly result?: StepResult;
  /** What has been found to explain a misprediction. */
  readonly repair?: Repair;
  /** What a person suggests. */
  readonly hint?: Wish;
  /** The verb of a hampered preparation. */
  readonly verb?: string;
  /** The agent's plan, where there is nothing wrong but perhaps something to gain. */
  readonly plan?: Plan;
  /** Whether that plan needs things that others are after. */
  readonly isHurried?: boolean;
}

/** An operator whose failures nothing has mended. */
export interface Setback {
  readonly operator: Operator;
  /** What a test of it must add to the model. */
  readonly introduces: readonly Operator[];
  readonly failures: readonly Try[];
  readonly last: Try;
  /** The arguments of the last failure, if they are still at hand. */
  readonly args?: readonly string[];
  /** From 0 to 1: how much mending it would be worth. */
  readonly weight: number;
}

export interface Circumstances {
  readonly now: Moment;
  /** The same with no operator restricted. */
  readonly unrestricted: () => Moment;
  readonly watched: ReadonlySet<string>;
  readonly experience: Experience;
  readonly game: number;
  /** Whether a game has been won since the rules changed. */
  readonly hasWon: boolean;
  readonly isRestless: boolean;
  /** Whether some operator has turned out to work only by chance, as others then may. */
  readonly hasMetChance: boolean;
  /** Whether a guess has never been rejected or withdrawn. */
  readonly isFirstDoubt: (key: string) => boolean;
}

/** A failed guess at an operator matters less than the failure of one that should work. */
const GUESSED_WEIGHT = { new: 0.4, old: 0.1 };
const MOST_COMPARED = 40;

function once<T>(work: () => T): () => T {
  let result: [T] | undefined;
  return () => (result ??= [work()])[0];
}

/** All that a kind of hypothesis may look at. */
export class Situation {
  readonly scene: Scene;
  readonly words: Words;
  readonly experience: Experience;
  readonly model = once(() => this.given.unrestricted());
  readonly needs = once(() => new Needs(this.given.now, this.given.watched));
  /** Without those that have ever lost a game. */
  readonly options = once(() =>
    this.scene
      .options()
      .filter(
        ({ operator }) => !this.experience.of(operator.name).some((it) => it.hindrance === 'fatal'),
      ),
  );
  /** What a typical action costs. */
  readonly unit = once(() => {
    const prices = this.scene.task.domain.actions.map(priceOf).filter((price) => price > 0);
    return prices.sort((a, b) => a - b)[Math.floor(prices.length * 0.6)] ?? 1;
  });
  /** That of the step at fault; where no one step is, all of them. */
  readonly setbacks = once(() => {
    const { result } = this.trouble;
    const names = result ? [result.operator.name] : this.experience.operators();
    return names.flatMap((name) => this.setbackOf(name) ?? []);
  });

  constructor(
    readonly given: Circumstances,
    readonly trouble: Trouble,
  ) {
    this.scene = given.now.scene;
    this.words = this.scene.words;
    this.experience = given.experience;
  }

  has(indication: Indication): boolean {
    return this.trouble.indications.includes(indication);
  }

  sights(status: Sight['status']): Sight[] {
    return this.scene.sights.filter((it) => it.status === status);
  }

  optionFor(name: string): Option | undefined {
    return this.options().find(({ operator }) => operator.name === name);
  }

  /** What a test of an option must add to the model. */
  missingFor({ operator, support = [] }: Option): Operator[] {
    return this.model().operator(operator.name) ? [] : [operator, ...support];
  }

  /** From 0 to 1: how much the goal would gain from the effects that an option is thought to have. */
  promiseOf({ operator }: Option): number {
    return this.needs().promise(effectsOf(operator, this.given.watched));
  }

  /** Whether the operator gains anything under the known rules; undefined for one that they lack. */
  usuallyGives(name: string): boolean | undefined {
    const usual = operatorIn(this.scene.task.domain, name);
    return usual && hasGain(effectsOf(usual, this.given.watched));
  }

  /** The objects at hand for an operator's first parameter. */
  objectsFor({ parameters: [first] }: Operator): string[] {
    return objectsOfType(this.given.now.task.problem, first?.types ?? []);
  }

  /** An object on which the operator has not been tried in this game, as unlike those as can be. */
  freshObjectFor(operator: Operator): string | undefined {
    const { game } = this.given;
    const tries = this.experience.of(operator.name);
    const fresh = this.objectsFor(operator).filter(
      (it) => !tries.some((old) => isSameStep(old, { game, args: [it] })),
    );
    const seen = new Set(tries.flatMap(({ features }) => features));
    const appeal = (it: string): number =>
      (this.isAtHand(operator, it) ? 100 : 0) +
      this.scene.features(it).filter(({ id }) => !seen.has(id)).length;
    const rated = fresh.slice(0, MOST_COMPARED).map((it) => [it, appeal(it)] as const);
    return rated.sort(([, a], [, b]) => b - a)[0]?.[0];
  }

  /** Whether an operator could act on an object now, given the supplies and tools. */
  isAtHand(operator: Operator, object: string): boolean {
    const [{ state }, binding] = [this.given.now, bindingOf(operator, [object])];
    const isAboutIt = (part: Condition): boolean => writeCondition(part).includes('?');
    return partsOf(operator.precondition)
      .filter(isAboutIt)
      .every((part) => holds(part, state, binding));
  }

  /** Whether the operator would use up the last thing of its kind. */
  takesLast(operator: Operator): boolean {
    return consumedBy(operator) !== undefined && this.objectsFor(operator).length === 1;
  }

  /** Whether a game has been won that had no use for the kind of thing on which an operator acts. */
  isDispensable(name: string | undefined): boolean {
    const subject = this.optionFor(name ?? '')?.subjects[0];
    const hasServed = ({ operator, subjects }: Option): boolean =>
      subjects[0] === subject && this.experience.successesOf(operator.name).length > 0;
    return this.given.hasWon && !this.options().some(hasServed);
  }

  /** A step of the model in words. */
  doing({ name, args }: Call): string {
    return this.words.step(this.model().plain({ name, args }));
  }

  private setbackOf(name: string): Setback | undefined {
    const { game, now } = this.given;
    const known = this.model().operator(name);
    const option = known ? undefined : this.optionFor(name);
    const operator = known ?? option?.operator;
    const tries = this.experience.of(name);
    // For all that the agent can tell, a guessed operator that changes nothing has failed.
    const hasFailed = (it: Try): boolean =>
      !!it.hindrance || (!known && Object.keys(it.effects).length === 0);
    const isOpen = (it: Try, index: number): boolean =>
      hasFailed(it) &&
      (index === tries.length - 1 ||
        (it.game === game &&
          !tries.slice(index + 1).some((later) => !hasFailed(later) && isSameStep(later, it))));
    const last = tries.findLast(isOpen);
    if (!operator || !last) return undefined;
    // With nothing wrong, a wild guess needs no mending, nor an operator that works on other objects.
    if (this.trouble.plan && (option?.isNew === false || tries.some((it) => !hasFailed(it))))
      return undefined;
    const areThere =
      last.game === game && last.args.every((arg) => now.state.universe.isA(arg, ['object']));
    return {
      operator,
      introduces: option ? this.missingFor(option) : [],
      failures: tries.filter(hasFailed),
      last,
      args: areThere && last.args.length > 0 ? last.args : undefined,
      weight: option
        ? option.obstacle
          ? 1
          : GUESSED_WEIGHT[option.isNew || option.subjects.length === 0 ? 'new' : 'old'] *
            option.plausibility *
            this.promiseOf(option)
        : 1,
    };
  }
}
