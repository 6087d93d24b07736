/** Plays a tick that was seen again under other rules, with the enemies doing what they were seen to do. */
import { own } from '../../../engine/base/json.ts';
import { clamp } from '../../../engine/base/numbers.ts';
import { oneOf, shortNumber, spoken } from '../../../engine/base/text.ts';
import type {
  Amendment,
  Dial,
  Draw,
  Shares,
  Simulator,
} from '../../../engine/induction/simulator.ts';
import { ACTIONS, DEEDS, type Deed } from '../actions.ts';
import { ArenaStage, VOCABULARY } from '../events.ts';
import { FAR, Fight, type Fate } from '../fight.ts';
import { Floor, type Room } from '../floor.ts';
import { distance } from '../geometry.ts';
import { faces, holdsFire, oddsOf, urgeOf } from '../policy.ts';
import { HABITS, MOST, type ArenaRules, type Habit } from '../rulebook.ts';
import type { ArenaState } from '../state.ts';
import { gapsBetween } from './gaps.ts';

export interface Tick {
  readonly rooms: readonly Room[];
  readonly before: ArenaState;
  readonly verb: Deed;
  readonly isDone: boolean;
  readonly after: ArenaState;
}

export function stateIn({
  tick,
  kills,
  player,
  enemies,
  things,
  shots,
}: Readonly<ArenaState>): ArenaState {
  return { tick, kills, player, enemies, things, shots };
}

const PURPOSES: Readonly<Record<Habit | 'eagerness', string>> = {
  chase: 'move towards me',
  scatter: 'move away from each other',
  hide: 'move behind an obstacle',
  aim: 'take aim at me',
  eagerness: 'shoot when they face me',
};
/** How often an enemy does any one thing by mere chance. */
const BY_CHANCE = 1 / 7;

export const SIMULATOR: Simulator<ArenaRules, Tick> = {
  vocabulary: VOCABULARY,
  actions: ACTIONS,

  reenact(episode, rules) {
    const { before, verb } = episode;
    const fight = fightIn(episode, rules);
    const stage = new ArenaStage(fight);
    let cause: string | undefined;
    return {
      stage,
      deed: { verb, binding: stage.bindingFor(), step: before.tick + 1 },
      play(herald, isForbidden) {
        fight.herald = herald;
        cause = fight.tick(isForbidden ? 'nothing' : verb);
        return (cause = isForbidden ? 'no-effect' : cause);
      },
      // With places that cannot be trusted, nearly any tick would seem to break some rule.
      gaps: () =>
        rules.senses.noise > 0 ? [] : gapsBetween(fight.state, cause === undefined, episode),
    };
  },

  dials({ before, after, verb }, { things }) {
    const dial = (path: string, low: number, high: number, claim: Dial['claim']): Dial => ({
      path: path.split('.'),
      range: [low, high],
      claim,
    });
    const taken = before.things.filter(
      ({ id, kind }) => own(things, kind) && !after.things.some((it) => it.id === id),
    );
    const gives = (amount: number): string =>
      `${amount < 0 ? 'takes' : 'gives'} ${Math.abs(amount)}`;
    return [
      ...taken.flatMap(({ kind }) =>
        (['health', 'ammo'] as const).map((what) =>
          dial(
            `things.${kind}.${what}`,
            -MOST[what],
            MOST[what],
            (it) => `Taking ${oneOf(kind)} ${gives(it)} ${what}.`,
          ),
        ),
      ),
      verb === 'shoot'
        ? dial('player.damage', 0, MOST.health, (it) => `My shots take ${it} health.`)
        : verb.startsWith('turn')
          ? dial('player.turn', 0, 180, (it) => `I turn by ${it}°.`)
          : dial('player.step', 0, 48, (it) => `My step is ${it} long.`),
      dial('enemies.damage', 0, MOST.health, (it) => `An enemy's shot takes ${it} health.`),
      dial('enemies.step', 0, 48, (it) => `An enemy's step is ${it} long.`),
      dial('enemies.turn', 0, 180, (it) => `Enemies turn by ${it}°.`),
    ];
  },

  draws(episode, rules) {
    const fight = fightIn(episode, rules);
    return episode.before.enemies.flatMap((enemy) => {
      const did = episode.after.enemies.find(({ id }) => id === enemy.id)?.did;
      const odds = oddsOf(enemy, fight);
      const drawOf = (source: string, urge: Deed | undefined): Draw[] => {
        const yes = odds[DEEDS.indexOf(urge ?? 'nothing')] ?? 0;
        return did && did !== 'nothing' && urge
          ? [{ source, outcome: did === urge ? 'yes' : 'no', odds: { yes, no: 1 - yes } }]
          : [];
      };
      const mayShoot = faces(enemy, episode.before.player) && !holdsFire(enemy, fight);
      return [
        ...HABITS.flatMap((habit) => drawOf(habit, urgeOf(habit, enemy, fight))),
        ...drawOf('eagerness', mayShoot ? 'shoot' : undefined),
      ];
    });
  },

  reweigh(source: string, { yes = 0 }: Shares): Amendment {
    const chance = clamp(Math.round((20 * (yes - BY_CHANCE)) / (1 - BY_CHANCE)) / 20, 0, 0.95);
    return {
      key: source,
      patch: {
        enemies: source === 'eagerness' ? { eagerness: chance } : { habits: { [source]: chance } },
      },
      claim: `Enemies ${PURPOSES[source as Habit]} on purpose about ${shortNumber(100 * chance)}% of the time.`,
    };
  },

  nameOf: (source) => `how often enemies ${spoken(PURPOSES[source as Habit])}`,
};

function fightIn({ rooms, before, after }: Tick, rules: ArenaRules): Fight {
  const seen = (id: string): ArenaState['enemies'][number] | undefined =>
    after.enemies.find((it) => it.id === id);
  const fate: Fate = {
    deedOf: ({ id }) => seen(id)?.did ?? 'nothing',
    headingOf: ({ id, angle }) => after.shots.find(({ by }) => by === id)?.heading ?? angle,
    landingOf(enemy) {
      const landing = seen(enemy.id) ?? enemy;
      return distance(landing, enemy) > FAR / 2 ? landing : { x: enemy.x + FAR, y: enemy.y };
    },
  };
  return new Fight({ ...before }, rules, Floor.of(rooms), fate);
}
