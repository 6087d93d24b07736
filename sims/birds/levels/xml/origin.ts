/** Guesses which of the games that share the file format a level was made for. */
import { boxesMeet, boxOf, gapBetween, placed } from '../../geometry.ts';
import { pieceOutline, type Piece } from '../../level.ts';
import { PRESETS, type Profile } from '../../presets.ts';
import { profileRules } from '../../profiles.ts';
import { groundOf } from '../../state.ts';
import type { Tag } from './tags.ts';

const NOVPHY_NAME = /(^|[\\/_])0_1_010\d0\d_\d_\d/;
const PHY_Q_NAME = /(^|[\\/])\d_\d{1,2}_\d{1,2}_\d+\.xml$/i;
/** A block whose gap to its neighbour is within this range rests on it. */
const RESTING = { from: 0, to: 0.025 };
const MOST_BLOCKS_MEASURED = 100;

export function guessOrigin(
  name: string,
  tags: readonly Tag[],
  pieces: readonly Piece[],
): { profile: Profile; isNovPhy: boolean } {
  const has = (element: string): boolean => tags.some((it) => it.name === element);
  const camera = tags.find((it) => it.name === 'camera');
  const view = ['minWidth', 'maxWidth'].map((key) => parseFloat(camera?.word(key) ?? '')).join();
  const stated = tags[0]?.word('physics').toLowerCase() ?? '';
  if (Object.hasOwn(PRESETS, stated)) return { profile: stated as Profile, isNovPhy: false };
  const novPhy = { profile: 'sail-on', isNovPhy: true } as const;
  if (has('novelty') || tags.some((it) => /^pink|shots$/i.test(it.word('type')))) return novPhy;
  if (view === '25,35') {
    const isNovPhy =
      NOVPHY_NAME.test(name) ||
      (!PHY_Q_NAME.test(name) && restingBlocks('sail-on', pieces) > restingBlocks('phy-q', pieces));
    return isNovPhy ? novPhy : { profile: 'phy-q', isNovPhy };
  }
  const isSailOn = has('score') || tags.some((it) => /^novel_object_/i.test(it.word('type')));
  return { profile: isSailOn ? 'sail-on' : 'classic', isNovPhy: false };
}

/** Phy-Q's blocks are smaller than the others', so a level's blocks rest on something in one profile only. */
function restingBlocks(profile: Profile, pieces: readonly Piece[]): number {
  const rules = profileRules(profile);
  const ground = groundOf(1000);
  const solids = pieces.filter(
    ({ kind }) => kind === 'platform' || Object.hasOwn(rules.materials, kind),
  );
  const outlines = [...solids.map((it) => pieceOutline(rules, it)), placed(ground.outline, ground)];
  const boxes = outlines.map(boxOf);
  const rests = (index: number): boolean => {
    const [own = [], box] = [outlines[index], boxes[index]];
    const near = outlines.filter(
      (it, other) => it !== own && box && boxesMeet(box, boxes[other] ?? box, RESTING.to),
    );
    const gap = Math.min(...near.map((it) => gapBetween(own, it)));
    return gap >= RESTING.from && gap <= RESTING.to;
  };
  const blocks = solids.flatMap(({ shape }, index) => (shape ? index : []));
  return blocks.slice(0, MOST_BLOCKS_MEASURED).filter(rests).length;
}
