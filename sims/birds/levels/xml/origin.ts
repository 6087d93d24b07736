/** Tells from a level's content which of the games that share the file format it was made for. */
import type { Interval } from '../../../../engine/metrics/intervals.ts';
import { sum } from '../../../../engine/metrics/statistics.ts';
import { UndecidedPreset } from '../../../../engine/world/level-files.ts';
import { gapBetween, placed } from '../../geometry.ts';
import { PLATFORM } from '../../kinds.ts';
import { pieceOutline, type Piece } from '../../level.ts';
import { PRESETS, type Profile } from '../../presets.ts';
import { profileRules } from '../../profiles.ts';
import { groundOf } from '../../state.ts';
import type { Tag } from './tags.ts';

export interface Origin {
  readonly profile: Profile;
  readonly isNovPhy: boolean;
}

const PHY_Q: Origin = { profile: 'phy-q', isNovPhy: false };
const NOVPHY: Origin = { profile: 'sail-on', isNovPhy: true };

type Gaps = readonly [phyQ: Interval, novPhy: Interval];

/**
 * The designers of both games saved their levels with everything at rest, and the games' bodies
 * differ in size. These are the gaps under a resting pig in each, if it is drawn at Phy-Q's size,
 * as measured on the published templates.
 */
const PIG_GAPS: Readonly<Record<string, Gaps>> = {
  small: [
    [0.003, 0.014],
    [-0.006, -0.001],
  ],
  medium: [
    [0.007, 0.0142],
    [0.0142, 0.022],
  ],
  big: [
    [0.005, 0.012],
    [0.012, 0.02],
  ],
};
/** Under a resting block that is drawn at its own game's size. */
const BLOCK_GAP: Interval = [0.005, 0.022];
const MOST_MEASURED = 100;

/** `chosen` is the physics that the person asks for. Without it, a file that could be either game's is refused. */
export function originOf(
  tags: readonly Tag[],
  pieces: readonly Piece[],
  isMirrored: boolean,
  chosen: string | undefined,
): Origin {
  const has = (element: string): boolean => tags.some((it) => it.name === element);
  const camera = tags.find((it) => it.name === 'camera');
  const view = ['minWidth', 'maxWidth'].map((key) => parseFloat(camera?.word(key) ?? '')).join();
  const stated = tags[0]?.word('physics').toLowerCase() ?? '';
  if (Object.hasOwn(PRESETS, stated)) return { profile: stated as Profile, isNovPhy: false };
  if (has('novelty') || tags.some((it) => /^pink|shots$/i.test(it.word('type')))) return NOVPHY;
  if (view !== '25,35') {
    const isSailOn = has('score') || tags.some((it) => /^novel_object_/i.test(it.word('type')));
    return { profile: isSailOn ? 'sail-on' : 'classic', isNovPhy: false };
  }
  // Only Phy-Q and NovPhy have this camera, and only NovPhy ever shoots from the right.
  if (isMirrored) return NOVPHY;
  const lead = phyQLead(pieces);
  if (lead !== 0) return lead > 0 ? PHY_Q : NOVPHY;
  if (chosen !== undefined) return chosen === NOVPHY.profile ? NOVPHY : PHY_Q;
  throw new UndecidedPreset(
    'nothing in it tells whether it was made for Phy-Q or for NovPhy, whose physics differ; give --physics phy-q or --physics sail-on',
    [
      { preset: PHY_Q.profile, title: 'Phy-Q' },
      { preset: NOVPHY.profile, title: 'NovPhy' },
    ],
  );
}

/** How many more bodies rest on a platform or the ground as they would in Phy-Q than as in NovPhy. */
function phyQLead(pieces: readonly Piece[]): number {
  const ground = groundOf(1000);
  const platforms = pieces.filter(({ kind }) => kind === PLATFORM);
  const floors = [
    placed(ground.outline, ground),
    ...platforms.map((it) => pieceOutline(profileRules(PHY_Q.profile), it)),
  ];
  const rests = (piece: Piece, { profile }: Origin, [low, high]: Interval): number => {
    const outline = pieceOutline(profileRules(profile), piece);
    const gap = Math.min(...floors.map((floor) => gapBetween(outline, floor)));
    return Number(gap >= low && gap < high);
  };
  const voteOf = (piece: Piece): number => {
    const { kind, shape, angle } = piece;
    const gaps = PIG_GAPS[kind];
    if (gaps) return rests(piece, PHY_Q, gaps[0]) - rests(piece, PHY_Q, gaps[1]);
    // Round blocks are alike in both, and the level generators scatter upright ones that never came to rest.
    if (!shape || !/^(rect|square|triangle)/.test(shape) || angle === 0) return 0;
    return rests(piece, PHY_Q, BLOCK_GAP) - rests(piece, NOVPHY, BLOCK_GAP);
  };
  return sum(pieces.slice(0, MOST_MEASURED).map(voteOf));
}
