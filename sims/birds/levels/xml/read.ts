/** Reads a Science Birds level. docs/levels.md lists the quirks of real files. */
import { quote } from '../../../../engine/base/errors.ts';
import type { JsonObject } from '../../../../engine/base/json.ts';
import { suggest } from '../../../../engine/base/suggest.ts';
import { counted } from '../../../../engine/base/text.ts';
import type { Point } from '../../../../engine/rules/lens.ts';
import type { Novelty } from '../../../../engine/rules/novelty.ts';
import { mergePatch } from '../../../../engine/rules/patch.ts';
import type { LevelImport, ReadOptions } from '../../../../engine/world/level-files.ts';
import { PLATFORM, TNT } from '../../kinds.ts';
import {
  LEVEL_VERSION,
  MAX_BIRDS,
  MAX_PIECES,
  MIN_SCENERY_SIZE,
  type Level,
  type Piece,
} from '../../level.ts';
import { INVERTED_GRAVITY, SLING_ON_THE_RIGHT } from '../../novelties/novphy.ts';
import { MAX_COORDINATE } from '../../rulebook.ts';
import { originOf } from './origin.ts';
import { readTags, type Tag } from './tags.ts';
import {
  BIRDS,
  entryOf,
  HALF_WIDTH,
  MATERIALS,
  NOVELTIES,
  NOVPHY_BIG_PIG,
  PIGS,
  SHAPES,
  SLING_OFFSET,
  TILE,
  type Extras,
  type Hidden,
  type Meaning,
} from './types.ts';

/** The order in which the game creates them, which the physics feels. */
const SORTS = ['pigs', 'blocks', 'platforms', 'tnt', 'zones'] as const;
type Sort = (typeof SORTS)[number];

/** The slingshot's origin in a file that has none. */
const USUAL_SLING: Point = [-5, -2.5];
/** NovPhy's generator adds it to every level in which things fall upwards. */
const CEILING: Piece = { kind: PLATFORM, size: [55 * TILE, TILE], x: 0, y: 10.3, angle: 0 };
const ASSUMED = { bird: 'red', pig: 'small', shape: 'square-small', material: 'wood' };
const SILENT = new Set(['birds', 'gameobjects', 'score', 'camera']);
const LIMITS = { width: 100, rotation: 1_000_000 };

export function readLevel(
  text: string,
  { preset, varies }: ReadOptions = {},
): LevelImport & { level: Level } {
  const tags = readTags(text);
  const draft = new Draft();
  for (const tag of tags) draft.add(tag);
  const { birds, pieces, hidden, halfWidth, sling } = draft;
  const { pigs, blocks, tnt, platforms } = pieces;
  const counts = {
    birds: birds.length,
    pigs: pigs.length,
    blocks: blocks.length,
    tnt: tnt.length,
    platforms: platforms.length,
  };
  if (pigs.length === 0) draft.warn('it has no pig, so any action wins it');
  if (birds.length === 0) draft.warn('it has no bird, so nothing can be shot');
  if (pigs.length > 0 && pigs.every(({ x }) => x < sling[0])) hidden.add(SLING_ON_THE_RIGHT);
  const all = SORTS.flatMap((sort) => pieces[sort]);
  const { profile, isNovPhy } = originOf(tags, all, hidden.has(SLING_ON_THE_RIGHT), preset);
  const level: Level = {
    version: LEVEL_VERSION,
    halfWidth,
    sling,
    birds,
    pieces: [
      ...all.map((it) => (isNovPhy && it.kind === 'big' ? { ...it, kind: NOVPHY_BIG_PIG } : it)),
      ...(hidden.has(INVERTED_GRAVITY) && !platforms.some(({ y }) => y === CEILING.y)
        ? [CEILING]
        : []),
    ],
    ...(varies && { varies }),
  };
  const novelty = combined([...hidden]);
  return {
    level: level as LevelImport['level'] & Level,
    preset: preset ?? profile,
    ...(novelty && { novelty }),
    extras: extrasIn(tags),
    counts,
    warnings: draft.warnings(),
  };
}

/** Nothing in play hangs on these, so a value that is no number is only left out. */
function extrasIn(tags: readonly Tag[]): Extras {
  const numbersOf = (element: string, keys: readonly string[]): Record<string, number> => {
    const tag = tags.find(({ name }) => name === element);
    const numbers = keys.map(
      (key) => [key, parseFloat(tag?.word(key).replace(',', '.') ?? '')] as const,
    );
    return Object.fromEntries(numbers.filter(([, value]) => Number.isFinite(value)));
  };
  return {
    camera: numbersOf('camera', ['x', 'y', 'minWidth', 'maxWidth']),
    score: numbersOf('score', ['highScore']),
  };
}

function combined(changes: readonly Hidden[]): Novelty | undefined {
  return (
    changes[0] && {
      world: 'birds',
      title: changes.map(({ title }) => title).join('. '),
      level: changes[0].level,
      rules: changes.reduce((all, { rules }) => mergePatch(all, rules) as JsonObject, {}),
    }
  );
}

class Draft {
  readonly birds: string[] = [];
  readonly pieces: Record<Sort, Piece[]> = {
    pigs: [],
    blocks: [],
    platforms: [],
    tnt: [],
    zones: [],
  };
  readonly hidden = new Set<Hidden>();
  halfWidth = HALF_WIDTH;
  sling = restingPlace(USUAL_SLING);
  private readonly doubts = new Map<string, { line?: number; times: number }>();
  private size = 0;

  add(tag: Tag): void {
    const type = tag.word('type');
    switch (tag.name) {
      case 'level':
        this.halfWidth = HALF_WIDTH * Math.max(1, tag.number('width', LIMITS.width, 1));
        return;
      case 'slingshot':
        this.sling = restingPlace([
          tag.number('x', MAX_COORDINATE - 1),
          tag.number('y', MAX_COORDINATE - 1),
        ]);
        return;
      case 'bird':
        return this.addBirds(tag, this.known(tag, BIRDS, type, ASSUMED.bird, 'a red bird'), 1);
      case 'birdsamount':
        if (!/^\d+$/.test(tag.text.trim()))
          tag.fail(`holds ${quote(tag.text.trim())}, which is not a whole number`);
        return this.addBirds(tag, ASSUMED.bird, Number(tag.text));
      case 'pig':
        if (tag.word('hits') === '3') return this.place(tag, 'pigs', { kind: NOVPHY_BIG_PIG });
        return this.place(
          tag,
          'pigs',
          this.known(tag, PIGS, type, { kind: ASSUMED.pig }, 'a small pig'),
        );
      case 'block':
        return this.place(tag, 'blocks', {
          shape: this.known(tag, SHAPES, type, ASSUMED.shape, 'a small square'),
          kind: this.known(
            tag,
            MATERIALS,
            tag.word('material'),
            ASSUMED.material,
            'wood',
            'material',
          ),
        });
      case 'tnt':
        return this.place(tag, 'tnt', TNT);
      case 'platform':
        return this.place(tag, 'platforms', { kind: PLATFORM, isScaled: true });
      case 'novelty': {
        const meaning = this.known(tag, NOVELTIES, type, {}, 'nothing');
        return this.place(tag, meaning.shape ? 'blocks' : 'zones', meaning);
      }
      default:
        if (!SILENT.has(tag.name))
          this.warn(`the element <${tag.spelling}> is unknown, and is left out`, tag);
    }
  }

  warn(text: string, tag?: Tag): void {
    const { line = tag?.position.line, times = 0 } = this.doubts.get(text) ?? {};
    this.doubts.set(text, { line, times: times + 1 });
  }

  warnings(): string[] {
    return [...this.doubts].map(([text, { line, times }]) =>
      line === undefined
        ? text
        : `line ${line}${times > 1 ? ` and ${counted(times - 1, 'other place')}` : ''}: ${text}`,
    );
  }

  private known<Entry>(
    tag: Tag,
    table: Readonly<Record<string, Entry>>,
    type: string,
    assumed: Entry,
    inWords: string,
    key = 'type',
  ): Entry {
    const entry = entryOf(table, type);
    if (entry) return entry;
    const isBundled = /^novel_object_/i.test(type);
    const cause = isBundled ? 'is defined in a Unity bundle, which cannot be read' : 'is unknown';
    const hint = isBundled || type === '' ? '' : suggest(type, Object.keys(table));
    this.warn(
      `the ${tag.name} ${key} ${quote(type)} ${cause}; ${inWords} is assumed${hint && `.${hint}`}`,
      tag,
    );
    return assumed;
  }

  private addBirds(tag: Tag, kind: string, count: number): void {
    if (this.birds.length + count > MAX_BIRDS)
      tag.fail(`is beyond the limit of ${MAX_BIRDS} birds`);
    this.birds.push(...Array<string>(count).fill(kind));
  }

  private place(tag: Tag, sort: Sort, { kind, shape, isScaled, hidden }: Meaning): void {
    if (hidden) this.hidden.add(hidden);
    if (kind === undefined) return;
    if (++this.size >= MAX_PIECES) tag.fail(`is beyond the limit of ${MAX_PIECES - 1} objects`);
    const tiles = (key: string): number =>
      Math.max(MIN_SCENERY_SIZE, TILE * Math.abs(tag.number(key, MAX_COORDINATE, 1)));
    this.pieces[sort].push({
      kind,
      ...(shape && { shape }),
      ...(isScaled && { size: [tiles('scaleX'), tiles('scaleY')] as const }),
      x: tag.number('x', MAX_COORDINATE),
      y: tag.number('y', MAX_COORDINATE),
      angle: (tag.number('rotation', LIMITS.rotation, 0) % 360) + 0,
    });
  }
}

function restingPlace([x, y]: Point): Point {
  return [x + SLING_OFFSET.x, y + SLING_OFFSET.y];
}
