/** Plays a lesson's scenes out of sight, to check what it claims of them. */
import { messageOf, quote } from '../../engine/base/errors.ts';
import type { GameSummary } from '../../engine/runs/run.ts';
import type { Wishes } from '../worker/messages.ts';
import type { Lesson, Page, Scene } from './lesson.ts';

/** A trial's games, each with the agent's own account of it. */
export type Play = (
  wishes: Wishes,
  games: number,
  orders?: readonly string[],
) => Promise<(GameSummary & { story: string })[]>;

export function wishesOf({ world, preset, agent, seed, novelties, warmup, byHand }: Scene): Wishes {
  return {
    world,
    preset,
    agent,
    seed,
    warmup: byHand ? 0 : warmup,
    novelties: novelties.map(({ novelty, from }) => ({ novelty, onset: from - 1 })),
  };
}

/** In words: each scene that cannot be played, and each claim that does not hold. */
export async function faultsOf({ pages }: Lesson, play: Play): Promise<string[]> {
  const faults: string[] = [];
  for (const [index, page] of pages.entries()) {
    const found = await faultsOfPage(page, play).catch((error: unknown) => [messageOf(error)]);
    faults.push(...found.map((it) => `Page ${index + 1}: ${it}`));
  }
  return faults;
}

async function faultsOfPage({ scene, claims, widget }: Page, play: Play): Promise<string[]> {
  if (!scene)
    return claims.length > 0 || (widget && widget !== 'levels') ? ['it needs a scene'] : [];
  // A reader's own games need be played no further than anything is claimed of them.
  const claimed = Math.max(1, ...claims.flatMap(({ games }) => games));
  const length = scene.byHand ? Math.min(claimed, scene.games) : scene.games;
  const trials = new Map<string, ReturnType<Play>>();
  const trialOf = (agent = scene.agent ?? 'adaptive'): ReturnType<Play> => {
    if (!trials.has(agent))
      trials.set(agent, play({ ...wishesOf(scene), agent }, length, scene.orders));
    return trials.get(agent) as ReturnType<Play>;
  };
  await trialOf();
  if (scene.beside !== undefined) await trialOf(scene.beside);
  const faults: string[] = [];
  for (const { games, agent, won, reported, says, neverSays, againstBaseline } of claims) {
    for (const number of games) {
      const game = (await trialOf(agent))[number - 1];
      const other = againstBaseline && (await trialOf('baseline'))[number - 1];
      const standing = ['below', 'equal', 'above'][
        1 + Math.sign((game?.score ?? 0) - (other?.score ?? 0))
      ];
      const found = game
        ? [
            won === !game.won && `${won ? 'loses' : 'wins'}`,
            reported === !game.reported && `reports ${reported ? 'nothing' : 'a change'}`,
            says !== undefined && !game.story.includes(says) && `never says ${quote(says)}`,
            neverSays !== undefined && game.story.includes(neverSays) && `says ${quote(neverSays)}`,
            againstBaseline &&
              standing !== againstBaseline &&
              `scores ${standing ?? ''}, not ${againstBaseline}, against the baseline`,
          ]
        : ['does not play'];
      faults.push(
        ...found.flatMap((it) => (it ? `in game ${number} ${agent ?? 'the agent'} ${it}` : [])),
      );
    }
  }
  return faults;
}
