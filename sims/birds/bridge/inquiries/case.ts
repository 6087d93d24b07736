import type { Point } from '../../../../engine/rules/lens.ts';
import type { Shot } from '../../actions.ts';
import { EGG } from '../../kinds.ts';
import type { SeenShot, SeenTrack } from '../../observation.ts';
import { sampleAt } from '../../physics/film.ts';
import { firstBirdId } from '../../physics/simulation.ts';
import type { BirdsRules } from '../../rulebook.ts';
import type { Field } from '../../state.ts';
import { turned } from '../upright.ts';

export interface KnownTrack extends SeenTrack {
  readonly kind: string;
  readonly isBird: boolean;
}

/** One shot as evidence, the right way up. */
export interface Case {
  /** As it was seen before the shot. */
  readonly field: Field;
  readonly sky: string;
  readonly shot: Shot;
  readonly seen: SeenShot;
  /** With birds numbered as an imagined shot would number them. */
  readonly tracks: ReadonlyMap<number, KnownTrack>;
}

/** As plain JSON. */
export type SavedCase = Omit<Case, 'tracks'>;

export function saveCase({ field, sky, shot, seen }: Case): SavedCase {
  return { field, sky, shot, seen };
}

export function caseOf({ field, sky, shot, seen }: SavedCase): Case {
  const kinds = new Map(field.things.map(({ id, kind }) => [id, kind]));
  const [launched] = seen.tracks;
  let birds = 0;
  const tracks = seen.tracks.map((track): KnownTrack => {
    const kind = kinds.get(track.id);
    if (kind !== undefined) return { ...track, kind, isBird: false };
    return {
      ...track,
      id: firstBirdId(field) + birds++,
      kind: track.colour === launched?.colour ? (field.birds[0] ?? '') : EGG,
      isBird: true,
    };
  });
  return { field, sky, shot, seen, tracks: new Map(tracks.map((it) => [it.id, it])) };
}

/** Where a track has its thing at a tick, as the stage shows it. */
export function stagePlace(
  rules: BirdsRules,
  track: Pick<SeenTrack, 'from' | 'path'>,
  tick: number,
): Point {
  const [x, y] = sampleAt(track, tick);
  return turned([x, y], -rules.senses.rotate);
}
