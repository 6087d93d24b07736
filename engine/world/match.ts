import { hashOf } from '../base/hash.ts';
import type { Json } from '../base/json.ts';
import { deriveSeed, Random } from '../base/random.ts';
import { CLEAR_SENSES, type CommonRules } from '../rules/common.ts';
import { Lens } from '../rules/lens.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { EventRunner } from './event-runner.ts';
import { LOSS, type Action, type ActionResult, type Outcome } from './messages.ts';
import type { Game, World } from './world.ts';

/** One game under the whole rulebook: the world's own rules, with `events` and `senses` round them. */
export class Match<
  Rules extends CommonRules = CommonRules,
  Observation = unknown,
  Act extends Action = Action,
> {
  steps = 0;
  private readonly game: Game<Rules, Observation, Act>;
  private readonly events: EventRunner;
  private lens: Lens;
  private forfeited = false;

  /** With `clearSenses` the player observes and acts as if `senses` were empty. */
  constructor(
    private readonly world: World<Rules, Observation, Act>,
    private rulebook: Rulebook<Rules>,
    private readonly seed: number,
    private readonly clearSenses = false,
    level?: Json,
  ) {
    const chance = new Random(seed, 'chance');
    this.game = world.createGame(rulebook.rules, deriveSeed(seed, 'level'), chance, level);
    this.events = new EventRunner(
      this.game.stage,
      world.vocabulary,
      new Random(seed, 'events'),
      rulebook.events,
    );
    this.game.attend?.(this.events);
    this.lens = this.makeLens();
  }

  get rules(): Rules {
    return this.rulebook.rules;
  }

  get outcome(): Outcome | undefined {
    return this.forfeited ? LOSS : this.game.outcome();
  }

  get warnings(): string[] {
    return [...this.events.warnings, ...(this.game.warnings?.() ?? [])];
  }

  observe(): Observation {
    return this.game.observe(this.lens.focus(this.steps));
  }

  /** What the stage shows. */
  depict(): unknown {
    return this.game.depict?.(this.lens) ?? this.observe();
  }

  /** What the stage would show after an action, where the world can say. */
  preview(action: Act): unknown {
    return this.game.preview?.(this.game.interpret(action, this.lens), this.lens);
  }

  /** `action` must fit the world's action table, and the game must not be over. */
  act(action: Act): ActionResult {
    if (this.outcome) throw new Error('The game is over; no further action can be taken.');
    const { game } = this;
    const meant = game.interpret(action, this.lens);
    this.steps++;
    const cause = this.rulebook.events.length > 0 ? this.actUnderEvents(meant) : game.act(meant);
    const cost = game.endStep();
    return cause === undefined ? { ok: true, cost } : { ok: false, cost, cause };
  }

  /** A new game under the rules as they are now. */
  another(seed: number): Match<Rules, Observation, Act> {
    return new Match(this.world, this.rulebook, seed, this.clearSenses);
  }

  /** Ends the game as a loss, for a player who cannot go on. */
  forfeit(): void {
    this.forfeited = true;
  }

  changeRules(rulebook: Rulebook<Rules>): void {
    this.rulebook = rulebook;
    this.events.events = rulebook.events;
    this.game.setRules(rulebook.rules);
    this.lens = this.makeLens();
  }

  hash(): string {
    return hashOf([this.steps, this.game.snapshot(), this.outcome ?? null]);
  }

  faults(): string[] {
    return this.game.faults();
  }

  private actUnderEvents(action: Act): string | undefined {
    const { game } = this;
    const deed = { verb: action.verb, binding: game.stage.bindingFor(action), step: this.steps };
    return this.events.step(deed, (isForbidden) =>
      isForbidden ? game.refuse(action) : game.act(action),
    );
  }

  private makeLens(): Lens {
    return new Lens(this.clearSenses ? CLEAR_SENSES : this.rulebook.rules.senses, this.seed);
  }
}
