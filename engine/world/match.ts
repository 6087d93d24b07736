import { hashOf } from '../base/hash.ts';
import { isJsonObject, type Json } from '../base/json.ts';
import { deriveSeed, Random } from '../base/random.ts';
import type { Binding } from '../pddl/evaluate.ts';
import { NOTHING } from '../rules/common-terms.ts';
import { CLEAR_SENSES, type CommonRules } from '../rules/common.ts';
import { Lens, sensesWhen } from '../rules/lens.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { argumentsOf } from './actions.ts';
import { EventRunner, type RuleDice } from './event-runner.ts';
import { LOSS, type Action, type ActionResult, type Outcome } from './messages.ts';
import type { Game, World } from './world.ts';

export interface MatchOptions {
  /** Whether the player observes and acts as if `senses` were empty. */
  readonly clearSenses?: boolean;
  readonly level?: Json;
  /** The game's index in its run, from 0. */
  readonly index?: number;
  /** In place of the stream that the seed gives to `events`. */
  readonly diceFor?: (seed: number) => RuleDice;
}

/** For a win by a rule, in a world that has no score for one. */
const PLAIN_WIN: Outcome = { won: true, score: 1 };

/** One game under the whole rulebook: the world's own rules, with the common ones round them. */
export class Match<
  Rules extends CommonRules = CommonRules,
  Observation = unknown,
  Act extends Action = Action,
> {
  steps = 0;
  readonly runner: EventRunner;
  private readonly game: Game<Rules, Observation, Act>;
  /** The keys of the actions' arguments that are words. */
  private readonly wordKeys: readonly string[];
  private lens!: Lens;
  /** The labels of the entries of `senses.when` that the lens was made with. */
  private lensKey: string | undefined;
  /** Where it is not the game's own. */
  private overruled: Outcome | undefined;

  constructor(
    private readonly world: World<Rules, Observation, Act>,
    private rulebook: Rulebook<Rules>,
    private readonly seed: number,
    private readonly options: MatchOptions = {},
  ) {
    const { level, index = 0, diceFor } = options;
    const dice = diceFor?.(seed) ?? new Random(seed, 'events');
    const chance = new Random(seed, 'chance');
    this.game = world.createGame(rulebook.rules, deriveSeed(seed, 'level'), chance, level);
    this.runner = new EventRunner(this.game.stage, world.vocabulary, dice, rulebook, {
      game: index + 1,
      locate: (object) => this.game.locate?.(object, this.lens),
    });
    this.wordKeys = argumentsOf(world.actions, 'word');
    this.game.attend?.(this.runner);
    this.updateLens();
  }

  get rules(): Rules {
    return this.rulebook.rules;
  }

  get outcome(): Outcome | undefined {
    return this.overruled ?? this.game.outcome();
  }

  get warnings(): string[] {
    return [...this.runner.warnings, ...(this.game.warnings?.() ?? [])];
  }

  observe(): Observation {
    return this.withSigns(this.game.observe(this.lens.focus(this.steps)));
  }

  /** What the stage shows. */
  depict(): unknown {
    return this.game.depict ? this.withSigns(this.game.depict(this.lens)) : this.observe();
  }

  /** What the stage would show after an action, where the world can say. */
  preview(action: Act): unknown {
    return this.game.preview?.(this.game.interpret(action, this.lens), this.lens);
  }

  /** `action` must fit the world's action table, and the game must not be over. */
  act(action: Act): ActionResult {
    if (this.outcome) throw new Error('The game is over; no further action can be taken.');
    const meant = this.game.interpret(action, this.lens);
    this.steps++;
    const cause = this.actUnderRules(meant);
    const cost = this.endStep();
    if (this.rulebook.senseGuards.length > 0) this.updateLens();
    return cause === undefined ? { ok: true, cost } : { ok: false, cost, cause };
  }

  /** A new game under the rules as they are now. */
  another(seed: number): Match<Rules, Observation, Act> {
    return new Match(this.world, this.rulebook, seed, { ...this.options, level: undefined });
  }

  /** Ends the game as a loss, for a player who cannot go on. */
  forfeit(): void {
    this.overruled = LOSS;
  }

  changeRules(rulebook: Rulebook<Rules>, heldAllAlong = false): void {
    this.rulebook = rulebook;
    this.runner.load(rulebook);
    this.game.setRules(rulebook.rules, heldAllAlong);
    this.lensKey = undefined;
    this.updateLens();
  }

  hash(): string {
    return hashOf([
      this.steps,
      this.game.snapshot(),
      this.outcome ?? null,
      ...this.runner.snapshot(),
    ]);
  }

  faults(): string[] {
    return this.game.faults();
  }

  private actUnderRules(action: Act): string | undefined {
    const { game, runner, steps: step } = this;
    const { events, counters, goals, senseGuards } = this.rulebook;
    if (events.length + counters.size + goals.length + senseGuards.length === 0) {
      runner.stage.beginStep(step, action);
      const cause = game.act(action);
      runner.stage.memory.hasSucceeded = cause === undefined;
      return cause;
    }
    const binding = { ...this.wordsOf(action), ...game.stage.bindingFor(action) };
    return runner.step({ verb: action.verb, binding, step, action }, (isForbidden) =>
      isForbidden ? game.refuse(action) : game.act(action),
    );
  }

  /** Each argument that is a word, as a variable. */
  private wordsOf(action: Act): Binding {
    const values = action as unknown as Partial<Binding>;
    return Object.fromEntries(this.wordKeys.map((key) => [`?${key}`, values[key] ?? NOTHING]));
  }

  private endStep(): number {
    const { game } = this;
    let wasAsked = false as boolean;
    const cost = game.endStep((meetsOwnGoal) => ((wasAsked = true), this.isWon(meetsOwnGoal)));
    const own = game.outcome();
    if (this.runner.stage.memory.verdict === 'lost') this.overruled = LOSS;
    // A world that takes no notice of `isWon` obeys it all the same, though it cannot play on.
    else if (!wasAsked && own?.won && !this.isWon(true)) this.overruled = LOSS;
    else if (!wasAsked && !own && this.isWon(false)) this.overruled = PLAIN_WIN;
    return cost;
  }

  private isWon(meetsOwnGoal: boolean): boolean {
    const [{ runner }, { goals }] = [this, this.rulebook];
    const { verdict } = runner.stage.memory;
    if (verdict) return verdict === 'won';
    const isReplaced = goals.some(({ isExtra }) => !isExtra);
    return (meetsOwnGoal || isReplaced) && goals.every((it) => runner.test(it));
  }

  private withSigns<Seen>(seen: Seen): Seen {
    const { signs } = this.runner.stage;
    return signs && isJsonObject(seen) ? { ...seen, signs } : seen;
  }

  private updateLens(): void {
    const { rules, senseGuards } = this.rulebook;
    const labels = senseGuards.filter((it) => this.runner.test(it)).map(({ name }) => name);
    if (labels.join() === this.lensKey) return;
    this.lensKey = labels.join();
    const senses = this.options.clearSenses ? CLEAR_SENSES : sensesWhen(rules.senses, labels);
    this.lens = new Lens(senses, this.seed);
  }
}
