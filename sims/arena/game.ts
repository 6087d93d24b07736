import { own, sortedEntries, type Json } from '../../engine/base/json.ts';
import type { Random } from '../../engine/base/random.ts';
import type { Lens, Point } from '../../engine/rules/lens.ts';
import { LOSS, type Outcome } from '../../engine/world/messages.ts';
import type { Game, Herald } from '../../engine/world/world.ts';
import { DEEDS, type ArenaAction, type Cause } from './actions.ts';
import { ArenaStage } from './events.ts';
import { FAR, Fight, type Fate } from './fight.ts';
import { Floor } from './floor.ts';
import { distance, rounded, wrapped } from './geometry.ts';
import { spotOn, startOf } from './levels.ts';
import { observe, type ArenaObservation } from './observation.ts';
import { oddsOf } from './policy.ts';
import type { ArenaRules } from './rulebook.ts';

export class ArenaGame implements Game<ArenaRules, ArenaObservation, ArenaAction> {
  readonly stage: ArenaStage;
  private readonly fight: Fight;
  private result: Outcome | undefined;

  constructor(rules: ArenaRules, seed: number, chance: Random) {
    const floor = Floor.of(sortedEntries(rules.layout.rooms).map(([, room]) => room));
    this.fight = new Fight(startOf(rules, floor, seed), rules, floor, fateOf(chance));
    this.stage = new ArenaStage(this.fight);
  }

  attend(herald: Herald): void {
    this.fight.herald = herald;
  }

  observe(lens: Lens): ArenaObservation {
    return observe(this.fight, lens);
  }

  locate(object: string, lens: Lens): Point | undefined {
    const place = this.stage.space.placeOf(object);
    return place && lens.rotate(place);
  }

  /** Actions are relative to the facing, and so mean the same in any view. */
  interpret(action: ArenaAction): ArenaAction {
    return action;
  }

  act({ verb }: ArenaAction): Cause | undefined {
    if (verb === 'give-up') return void (this.result = LOSS);
    return this.fight.tick(verb);
  }

  refuse(action: ArenaAction): Cause | undefined {
    if (action.verb === 'give-up') return this.act(action);
    this.fight.tick('nothing');
    return 'no-effect';
  }

  endStep(isWon: (meetsOwnGoal: boolean) => boolean): number {
    const { state, rules } = this.fight;
    const hasWon = isWon(this.fight.isWon);
    const { ticks } = rules.limits;
    if (state.player.health === 0) this.result = LOSS;
    else if (state.tick >= ticks) this.result ??= { ...LOSS, truncated: true };
    else if (hasWon) this.result ??= { won: true, score: (ticks - state.tick) / ticks };
    return 1;
  }

  outcome(): Outcome | undefined {
    return this.result;
  }

  setRules(rules: ArenaRules): void {
    const { state } = this.fight;
    this.fight.rules = rules;
    state.things = state.things.map((it) => {
      const { role = it.role, radius = it.radius } = own(rules.things, it.kind) ?? {};
      return { ...it, role, radius };
    });
  }

  snapshot(): Json {
    const { player, enemies, things } = this.fight.state;
    return [
      [player.x, player.y, player.angle, player.health, player.ammo],
      enemies.map((it) => [it.id, it.x, it.y, it.angle, it.health]),
      things.map((it) => [it.id, it.x, it.y, it.armour]),
    ];
  }

  faults(): string[] {
    const { state, floor } = this.fight;
    return [state.player, ...state.enemies].flatMap((it) =>
      floor.fits(it.x, it.y, 1) ? [] : `${it.id} is in a wall`,
    );
  }
}

function fateOf(chance: Random): Fate {
  return {
    deedOf(enemy, fight) {
      let left = chance.next();
      return DEEDS[oddsOf(enemy, fight).findIndex((it) => (left -= it) < 0)] ?? 'forward';
    },
    headingOf: ({ angle }, spread) => rounded(wrapped(angle + spread * (2 * chance.next() - 1))),
    landingOf: (enemy, fight) =>
      spotOn(
        fight.floor,
        fight.rules.enemies.radius,
        chance,
        (it) => distance(it, enemy) >= FAR && fight.admits(enemy, it.x, it.y),
      ),
  };
}
