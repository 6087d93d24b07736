/** Compares what an action did with what the model says. */
import { wholeNumber } from '../base/text.ts';
import { bind, bindingOf } from '../pddl/evaluate.ts';
import { callOf, keyOf, type Call } from '../pddl/syntax.ts';
import type { ActionResult } from '../world/messages.ts';
import type { Bridge, Changes, Operator } from './bridge.ts';
import type { Try } from './experience.ts';
import {
  areSame,
  changesBetween,
  effectsInWords,
  effectsNotIn,
  effectsOf,
  lift,
  predictedChanges,
  type Effects,
} from './model/effects.ts';
import { isGiven } from './model/given.ts';
import type { Moment } from './model/moment.ts';
import { operatorIn, priceOf } from './model/operators.ts';
import { readingsOf } from './model/readings.ts';
import { placesOf, type Surprise } from './surprise.ts';

/** A step that was carried out, or that failed. */
export interface StepResult {
  readonly operator: Operator;
  readonly attempt: Try;
  readonly expected: Effects;
  readonly before: Moment;
  /** Whether anything came into view, whoever caused it, or anything changed by itself meanwhile. */
  readonly revealed: boolean;
  readonly failure?: Surprise;
  readonly wrongEffects?: Surprise;
  readonly wrongPrice?: Surprise;
}

export interface Finding {
  readonly step?: StepResult;
  /** A change that neither the agent nor anyone in view made. */
  readonly unexplained?: Surprise;
  /** A preparation that failed, or did not cost what it should. `ratio` is of the costs. */
  readonly hampered?: {
    readonly surprise: Surprise;
    readonly verb: string;
    readonly ratio: number;
  };
}

/** An action with its meaning. `step` is the one that it completes or prepares, where that is known. */
export interface Deed {
  readonly verb: string;
  readonly step?: Call;
  readonly completes: boolean;
  readonly result: ActionResult;
}

const COST_TOLERANCE = 1e-6;

export function differs(price: number, expected: number): boolean {
  return Math.abs(price - expected) > COST_TOLERANCE;
}

export class Monitor {
  constructor(
    private readonly bridge: Pick<Bridge<unknown, unknown>, 'watched' | 'hindranceOf'>,
    private readonly game: number,
    private readonly spontaneous: readonly string[],
    private readonly before: Moment,
    private readonly after: Moment,
  ) {}

  /** With no deed, checks that nothing changed. */
  check(deed?: Deed): Finding {
    const changes = this.ownChanges();
    const operator = deed?.step && this.operatorFor(deed.step);
    if (deed?.step && operator && deed.completes)
      return this.checkStep(operator, deed.step.args, deed.result, changes);
    const unexplained = this.unexplained(changes);
    if (!deed) return { unexplained };
    const { verb, step, result } = deed;
    if (result.ok) return { unexplained, hampered: this.checkPreparation(verb, result.cost) };
    if (!step || !operator) return { unexplained };
    const failed = this.checkStep(operator, step.args, result, changes);
    if (failed.step?.attempt.hindrance !== 'refusal') return failed;
    const text = `I tried to ${verb}, but ${this.before.scene.words.cause(result.cause ?? '')}.`;
    return {
      ...failed,
      hampered: { surprise: { kind: 'action-failed', text, places: [] }, verb, ratio: Infinity },
    };
  }

  /** A step that could not even be begun. */
  stalled(step: Call): StepResult {
    const operator = this.before.operator(step.name) as Operator;
    const result = this.checkStep(operator, step.args, { ok: false, cost: 0 }, new Map())
      .step as StepResult;
    const text = `I cannot get ready to ${this.doing(operator, step.args)}.`;
    return {
      ...result,
      attempt: { ...result.attempt, hindrance: 'absence' },
      failure: { ...(result.failure as Surprise), text },
    };
  }

  /** What is carried out is the last variant whose condition holds, whichever was planned. */
  private operatorFor({ name, args }: Call): Operator | undefined {
    const { task, state, scene } = this.before;
    const variant = task.domain.actions.findLast(
      (it: Operator) => it.base === name && state.allows(it, args),
    );
    return (
      variant ??
      this.before.operator(name) ??
      scene.options().find((it) => it.operator.name === name)?.operator
    );
  }

  private ownChanges(): Changes {
    if (this.after.scene.ownChanges) return this.after.scene.ownChanges;
    const changes = changesBetween(this.before.state, this.after.state, this.bridge.watched);
    for (const [key, how] of this.after.scene.sideEffects) {
      const left = typeof how === 'number' ? Number(changes.get(key) ?? 0) - how : 0;
      if (left === 0) changes.delete(key);
      else changes.set(key, left);
    }
    return changes;
  }

  private checkStep(
    operator: Operator,
    args: readonly string[],
    result: ActionResult,
    changes: Changes,
  ): Finding {
    const { before, after, bridge } = this;
    const { words } = before.scene;
    const lifted = (it: Changes): ReturnType<typeof lift> =>
      lift(it, operator, args, before.task, (object) => after.scene.standIn(object));
    const predicted = predictedChanges(operator, args, before.state, bridge.watched);
    const expected = lifted(predicted).effects;
    const usual = operatorIn(before.scene.task.domain, operator.name);
    // An operator with nothing of its own to do, such as waiting, gets the credit for all that happens.
    const isIdle =
      usual !== undefined &&
      usual.parameters.length === 0 &&
      Object.keys(effectsOf(usual, bridge.watched)).length === 0;
    const { own, background } = isIdle
      ? { own: changes, background: [] }
      : this.sift(changes, predicted, expected);
    const { effects, rest: unlifted } = result.ok ? lifted(own) : { effects: {}, rest: own };
    const rest = new Map([...unlifted, ...background]);
    // The world may call an action a success though nothing came of it.
    const isInert =
      !isIdle && Object.keys(effects).length === 0 && Object.keys(expected).length > 0;
    const isUndone =
      usual !== undefined && !areSame(expected, effects) && !this.hasLasted(usual, args);
    const hindrance = result.ok
      ? (isInert || isUndone) && 'refusal'
      : bridge.hindranceOf(result.cause ?? '');
    const attempt: Try = {
      operator: operator.name,
      args,
      game: this.game,
      ...(hindrance && { hindrance }),
      ...(result.ok && isInert && { isInert }),
      effects,
      price: result.cost,
      stocks: this.stocks(),
      features: args[0] === undefined ? [] : before.scene.features(args[0]).map(({ id }) => id),
      tool: before.scene.toolInUse,
      company: before.scene.sights.flatMap(({ status, type }) => (status === 'new' && type) || []),
      things: before.task.problem.objects.length,
      ...(isGiven(before.task.domain) && {
        readings: readingsOf(operator, args, before, bridge.watched),
      }),
    };

    const say = (it: Effects): string => effectsInWords(it, words, bindingOf(operator, args));
    const doing = (): string => this.doing(operator, args);
    const places = placesOf({ name: operator.name, args }, words);
    const step: { -readonly [Key in keyof StepResult]: StepResult[Key] } = {
      operator,
      attempt,
      expected,
      before,
      revealed:
        (isIdle && changes.size > 0) ||
        [...changes.values(), ...after.scene.sideEffects.values()].some((how) => Number(how) > 0),
    };
    if (hindrance) {
      const text = `I tried to ${doing()}, but ${result.ok ? (isInert ? 'nothing came of it' : 'it did not last') : words.cause(result.cause ?? '')}.`;
      step.failure = {
        kind: 'action-failed',
        text,
        places,
        ...(isInert && { expected: say(expected) }),
      };
      return { step, unexplained: this.unexplained(rest) };
    }
    if (!areSame(expected, effects)) {
      const [missed, extra] = [effectsNotIn(expected, effects), effectsNotIn(effects, expected)];
      const [isShort, hasExtra] = [missed, extra].map((it) => Object.keys(it).length > 0);
      const text = isShort
        ? `When I went to ${doing()}, I expected ${say(missed)}, but ${hasExtra ? `got ${say(extra)}` : 'that did not happen'}.`
        : `When I went to ${doing()}, there was more than I expected: ${say(extra)}.`;
      step.wrongEffects = {
        kind: 'unexpected-effect',
        text,
        places,
        ...(isShort && { expected: say(missed) }),
      };
    }
    // A step that is done by getting about costs what getting about does.
    const price = after.scene.preparationCost ?? priceOf(operator);
    if (differs(result.cost, price)) {
      const text = `To ${doing()} cost ${wholeNumber(result.cost)}, where I expected ${wholeNumber(price)}.`;
      step.wrongPrice = { kind: 'unexpected-cost', text, places };
    }
    return { step, unexplained: this.unexplained(rest) };
  }

  /** Whether the facts that an operator is for, and that are not watched, have come to hold. */
  private hasLasted(operator: Operator, args: readonly string[]): boolean {
    const binding = bindingOf(operator, args);
    return operator.effects.every(
      (it) =>
        it.kind !== 'add' ||
        this.bridge.watched.has(it.name) ||
        this.after.state.holds(bind(it, binding)),
    );
  }

  /** Sets apart what differs from the prediction in a way that has been seen to happen by itself. */
  private sift(
    changes: Changes,
    predicted: Changes,
    expected: Effects,
  ): { own: Changes; background: Changes } {
    const [own, background] = [new Map(changes), new Map<string, boolean | number>()];
    if (this.spontaneous.length === 0) return { own, background };
    for (const key of new Set([...changes.keys(), ...predicted.keys()])) {
      const [seen, meant] = [changes.get(key), predicted.get(key)];
      const extra =
        typeof (seen ?? meant) === 'number'
          ? Number(seen ?? 0) - Number(meant ?? 0) || undefined
          : meant === undefined
            ? seen
            : undefined;
      const isMade = extra === true && Object.values(expected).includes(true);
      if (extra === undefined || isMade || !this.happensByItself(key, extra, meant)) continue;
      background.set(key, extra);
      if (meant === undefined) own.delete(key);
      else own.set(key, meant);
    }
    return { own, background };
  }

  /** A fluent that rises by itself is also let fall by itself, unless the operator is meant to move it. */
  private happensByItself(
    key: string,
    how: boolean | number,
    meant: boolean | number | undefined,
  ): boolean {
    const ways = typeof how === 'number' && meant === undefined ? [how, -how] : [how];
    return ways.some((it) => this.spontaneous.includes(this.sortOf(key, it)));
  }

  /** A change with its objects replaced by their types, and its amount by its sign. */
  private sortOf(key: string, how: boolean | number): string {
    const { objects } = (how === false ? this.before : this.after).task.problem;
    const { name, args } = callOf(key);
    return [
      name,
      ...args.map((arg) => objects.find((it) => it.name === arg)?.types.join() ?? arg),
      Number(how) > 0,
    ].join(' ');
  }

  private checkPreparation(verb: string, cost: number): Finding['hampered'] {
    const expected = this.after.scene.preparationCost;
    if (expected === undefined || !differs(cost, expected)) return undefined;
    const text = `To ${verb} cost ${wholeNumber(cost)}, where I expected ${wholeNumber(expected)}.`;
    return {
      surprise: { kind: 'unexpected-cost', text, places: [], key: `cost of ${verb}` },
      verb,
      ratio: cost / expected,
    };
  }

  private unexplained(changes: Changes): Surprise | undefined {
    if (changes.size === 0) return undefined;
    const { words } = this.after.scene;
    const text = `Something changed that I did not cause: ${effectsInWords(changes, words)}.`;
    const places = [...changes.keys()].flatMap((key) => placesOf(callOf(key), words));
    return {
      kind: 'unexplained-change',
      text,
      places,
      sorts: [...changes].map((it) => this.sortOf(...it)),
    };
  }

  private doing(operator: Operator, args: readonly string[]): string {
    return this.before.scene.words.step({ name: operator.base ?? operator.name, args });
  }

  private stocks(): Record<string, number> {
    const stocks: Record<string, number> = {};
    for (const { name, args, value } of this.before.task.problem.values) {
      if (value > 0 && this.bridge.watched.has(name)) stocks[keyOf({ name, args })] = value;
    }
    return stocks;
  }
}
