/** Plays a novelty to see whether each of its rules fires, and whether it changes anything. */
import { quote } from '../base/errors.ts';
import type { JsonObject } from '../base/json.ts';
import { counted } from '../base/text.ts';
import { writeCall } from '../pddl/write.ts';
import type { CompiledEvent } from '../rules/compile.ts';
import type { Novelty } from '../rules/novelty.ts';
import { valueAt } from '../rules/patch.ts';
import { patched, rulebookOf, type Rulebook } from '../rules/rulebook.ts';
import type { Firing } from '../world/event-runner.ts';
import type { World } from '../world/world.ts';
import { predictionsOf, Replica, whatHappens } from './predictions.ts';
import { probeGames, type ProbeGame, type ProbeOptions } from './probe-games.ts';

/** It plays on past the least only while a rule has not fired, or nothing has changed. */
const GAMES = { least: 4, most: 12 };

export interface Exercise {
  readonly games: number;
  /** Whether any start or step was seen to differ from the normal rules'. */
  readonly changesPlay: boolean;
  /** How often each of its `events` fired, and after how many steps each goal and conditional sense held. */
  readonly fired: Readonly<Record<string, number>>;
  /** What its author may not have meant. */
  readonly notes: readonly string[];
}

export async function exercise(
  world: World,
  novelty: Novelty,
  options: ProbeOptions = {},
): Promise<Exercise> {
  const { preset = novelty.preset } = options;
  const [normal, truth] = [rulebookOf(world, preset), rulebookOf(world, preset, [novelty])];
  const own = truth.events.filter(({ name }) => valueAt(novelty.rules, ['events', name]));
  const guards = [...truth.goals, ...truth.senseGuards].map(
    (it) => [it.path.replace(/\.\w+$/, ''), it] as const,
  );
  const fired = new Map(
    [...own.map(({ name }) => name), ...guards.map(([key]) => key)].map((it) => [it, 0]),
  );
  const count = (key: string): void =>
    void (fired.has(key) && fired.set(key, (fired.get(key) ?? 0) + 1));
  const [played, notes] = [[] as ProbeGame[], new Map<string, string>()];
  let changesPlay = truth.rules.senses.noise !== normal.rules.senses.noise;
  for await (const game of probeGames(world, [novelty], { ...options, preset })) {
    const replica = new Replica(world, truth, game);
    replica.match.runner.onFiring = (firing) => {
      // A rule with nothing but an `else` does its work there.
      const rule = own.find(({ name }) => name === firing.rule);
      if (firing.branch === (rule?.do || rule?.forbid ? 'do' : 'else')) count(firing.rule);
      for (const note of roundingIn(world, firing)) notes.set(`rounding ${firing.rule}`, note);
    };
    const happened = whatHappens(replica, game, () => {
      for (const [key, guard] of guards) if (replica.match.runner.test(guard)) count(key);
    });
    for (const warning of replica.match.warnings) notes.set(warning, warning);
    changesPlay ||= departs(predictionsOf(world, normal, truth, game, happened), happened);
    const isSettled = changesPlay && ![...fired.values()].includes(0);
    if (played.push(game) >= (isSettled ? GAMES.least : GAMES.most)) break;
  }
  const silent = own.filter(({ name }) => fired.get(name) === 0);
  return {
    games: played.length,
    changesPlay,
    fired: Object.fromEntries(fired),
    notes: [
      ...silent.map((it) => whySilent(world, truth, it, played)),
      ...guards.flatMap(([key]) =>
        fired.get(key) === 0 ? `${key} never held in ${counted(played.length, 'game')}` : [],
      ),
      ...notes.values(),
    ],
  };
}

function departs(predictions: Iterable<string>, happened: readonly string[]): boolean {
  let step = 0;
  for (const it of predictions) if (it !== happened[step++]) return true;
  return false;
}

function roundingIn({ vocabulary }: World, { rule, changes }: Firing): string[] {
  return changes.flatMap(({ values, ...target }) => {
    const asked = values?.[1] ?? 0;
    const rounding = vocabulary.quantities[target.name]?.rounding;
    if (!rounding || Number.isInteger(asked) || Number.isNaN(asked)) return [];
    const how = rounding === 'down' ? 'down' : 'to the nearest whole number';
    return `events.${rule} set ${writeCall(target)} to ${Number(asked.toFixed(3))}, which was rounded ${how}`;
  });
}

/** Plays the same games with the rule loosened, to tell which part of it stood in the way. */
function whySilent(
  world: World,
  truth: Rulebook,
  rule: CompiledEvent,
  games: readonly ProbeGame[],
): string {
  const firesWith = (changes: JsonObject): boolean => {
    const patch = { events: { [rule.name]: { ...changes, delay: null, now: null } } };
    const rulebook = patched(world, truth.rules as unknown as JsonObject, patch);
    return games.some((game) => {
      const { match } = new Replica(world, rulebook, game);
      let hasFired = false as boolean;
      match.runner.onFiring = (it) =>
        void (hasFired ||= it.rule === rule.name && it.branch === 'do');
      for (const action of game.actions) if (!hasFired && !match.outcome) match.act(action);
      return hasFired;
    });
  };
  const start = `events.${rule.name} never fired in ${counted(games.length, 'game')}`;
  if (!firesWith({ if: null, else: null, chance: null, pick: null, do: '()' }))
    return `${start}: its trigger never came`;
  const earlier = `(was ${rule.if ?? '()'})`;
  if (rule.after && firesWith({ if: earlier }))
    return `${start}: its "if" is read after the action, and held only before it. Write ${quote(earlier)}`;
  return `${start}: its trigger came, but ${rule.chance < 1 ? 'its "if" never held, or its chance never came up' : 'its "if" never held'}`;
}
