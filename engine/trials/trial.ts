/** A trial as it is reported: its games in brief, with the link that replays them. */
import { makeLink } from '../runs/link.ts';
import { hashOfGames, type Recording } from '../runs/recording.ts';
import { summarise, type GameSummary, type Run } from '../runs/run.ts';

export interface Trial {
  readonly world: string;
  readonly agent: string;
  readonly seed: number;
  /** Null in a trial without novelty. */
  readonly onset: number | null;
  readonly hash: string;
  readonly link: string;
  /** Without the warm-up. */
  readonly games: readonly GameSummary[];
  readonly warnings: readonly string[];
  readonly recording: Recording;
}

export function trialOf(run: Run, agentVersion: number): Trial {
  const recording = run.recording(agentVersion);
  const { world, agent, seed, novelties } = run.scenario;
  const forfeits = run.games.flatMap(({ index, forfeit }) =>
    forfeit ? [`game ${index} is lost: ${forfeit}`] : [],
  );
  return {
    world,
    agent,
    seed,
    onset: novelties[0]?.onset ?? null,
    hash: hashOfGames(recording.games),
    link: makeLink(recording),
    games: summarise(run.games),
    warnings: [...run.warnings, ...forfeits],
    recording,
  };
}
