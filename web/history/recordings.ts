/** A history as a recording, and back. */
import { RECORDING_FORMAT, RECORDING_VERSION } from '../../engine/runs/format.ts';
import type { GameRecord, Moment, Recording } from '../../engine/runs/recording.ts';
import type { Setting, Standing, Verification } from '../worker/messages.ts';
import {
  branchOf,
  endOf,
  FIRST_BRANCH,
  isSame,
  newId,
  sharedGames,
  UNPLAYED,
  type Branch,
  type Chapter,
  type History,
} from './history.ts';

export function recordingOf(history: History, moment: Moment): Recording {
  const { setting, agentVersion, branches, faceDown } = history;
  const main = branchOf(history);
  const recordsOf = ({ chapters }: Branch): GameRecord[] => chapters.map(({ record }) => record);
  const others = branches
    .filter((it) => it !== main)
    .map((it) => {
      const shared = sharedGames(it, main);
      return { name: it.name, shared, games: recordsOf(it).slice(shared) };
    });
  return {
    format: RECORDING_FORMAT,
    version: RECORDING_VERSION,
    scenario: setting.scenario,
    agentVersion,
    games: recordsOf(main),
    ...(!isSame(moment, endOf(history)) && { moment }),
    ...(main.name !== FIRST_BRANCH && { branch: main.name }),
    ...(others.length > 0 && { branches: others }),
    ...(faceDown.length > 0 && { faceDown }),
  };
}

/** Without a `verification` it has no outcomes and no other branch, and is only fit to be looked at. */
export function historyOf(
  setting: Setting,
  recording: Partial<Recording> = {},
  verification?: Verification,
): History {
  const { games = [], branch = FIRST_BRANCH, branches = [], faceDown = [] } = recording;
  const [own = games.map((record) => ({ record, novel: false })), ...lines] =
    verification?.lines ?? [];
  const chapters = (standings: readonly Standing[]): Chapter[] =>
    standings.map((it) => ({ ...it, id: newId() }));
  const main = chapters(own.length > 0 ? own : [{ record: UNPLAYED, novel: false }]);
  const others = lines.flatMap((line, index) => {
    const { name = '', shared = 0 } = branches[index] ?? {};
    const all = [...main.slice(0, shared), ...chapters(line)];
    return all.length > 0 ? { name, chapters: all } : [];
  });
  return {
    setting,
    agentVersion: recording.agentVersion ?? setting.agentVersion ?? 0,
    branches: [{ name: branch, chapters: main }, ...others],
    current: 0,
    faceDown,
  };
}
