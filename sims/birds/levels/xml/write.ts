/** Writes a level as Science Birds XML, well-formed and with all that any of its loaders needs. `physics` and `hits` are our own. */
import { InputError, quote } from '../../../../engine/base/errors.ts';
import { canonicalJson } from '../../../../engine/base/json.ts';
import { mergePatch } from '../../../../engine/rules/patch.ts';
import type { LevelImport } from '../../../../engine/world/level-files.ts';
import { PLATFORM, TNT } from '../../kinds.ts';
import type { Level, Piece } from '../../level.ts';
import {
  BIRDS,
  HALF_WIDTH,
  MATERIALS,
  NOVELTIES,
  NOVPHY_BIG_PIG,
  PIGS,
  SHAPES,
  SLING_OFFSET,
  TILE,
  type Extras,
  type Meaning,
} from './types.ts';

type Attributes = Readonly<Record<string, string | number>>;

/** As in the levels of each profile. */
const CAMERAS: Readonly<Record<string, Attributes>> = {
  'phy-q': { x: 0, y: -1, minWidth: 25, maxWidth: 35 },
  'sail-on': { x: 0, y: 2, minWidth: 20, maxWidth: 30 },
  classic: { x: 0, y: 0, minWidth: 20, maxWidth: 25 },
};
const DECIMALS = 1e8;

export function writeLevel(
  level: Level,
  { preset, novelty, extras }: Pick<LevelImport, 'preset' | 'novelty' | 'extras'>,
): string {
  const { camera, score } = (extras ?? {}) as Partial<Extras>;
  const rules = novelty?.rules ?? {};
  const isInForce = ({ hidden }: Meaning): boolean =>
    !hidden || canonicalJson(mergePatch(rules, hidden.rules)) === canonicalJson(rules);
  const elements = Object.entries(NOVELTIES).filter(([, meaning]) => isInForce(meaning));
  const lines = [
    element('Camera', { ...CAMERAS[preset], ...camera }),
    // The loaders of Phy-Q and NovPhy fail without it.
    element('Score', { highScore: 0, ...score }),
    '<Birds>',
    ...level.birds.map(
      (kind) =>
        `  ${element('Bird', { type: typeIn(BIRDS, (it) => it === kind) ?? unknown(kind) })}`,
    ),
    '</Birds>',
    element('Slingshot', {
      x: level.sling[0] - SLING_OFFSET.x,
      y: level.sling[1] - SLING_OFFSET.y,
    }),
    '<GameObjects>',
    ...level.pieces.map((piece) => `  ${pieceElement(piece, Object.fromEntries(elements))}`),
    ...elements
      .filter(([, { kind }]) => !kind)
      .map(([type]) => `  ${element('Novelty', { type, material: '', x: 0, y: 0, rotation: 0 })}`),
    '</GameObjects>',
  ];
  const width = Math.ceil(level.halfWidth / HALF_WIDTH);
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    `<Level width="${width}" physics="${preset}">`,
    ...lines.map((it) => `  ${it}`),
    '</Level>',
    '',
  ].join('\n');
}

function pieceElement(
  { kind, shape, size, x, y, angle }: Piece,
  novelties: Readonly<Record<string, Meaning>>,
): string {
  const pose = {
    x,
    y,
    rotation: angle,
    ...(size && { scaleX: size[0] / TILE, scaleY: size[1] / TILE }),
  };
  if (kind === PLATFORM) return element('Platform', { type: 'Platform', material: '', ...pose });
  if (kind === TNT.kind) return element('TNT', { type: '', material: '', ...pose });
  if (Object.hasOwn(MATERIALS, kind))
    return element('Block', {
      type: typeIn(SHAPES, (it) => it === shape) ?? unknown(shape ?? ''),
      material: kind,
      ...pose,
    });
  const pig = typeIn(PIGS, (it) => it.kind === (kind === NOVPHY_BIG_PIG ? 'big' : kind));
  if (pig)
    return element('Pig', {
      type: pig,
      material: '',
      ...pose,
      ...(kind === NOVPHY_BIG_PIG && { hits: 3 }),
    });
  return element('Novelty', {
    type: typeIn(novelties, (it) => it.kind === kind && it.shape === shape) ?? unknown(kind),
    material: '',
    ...pose,
  });
}

function typeIn<Entry>(
  table: Readonly<Record<string, Entry>>,
  fits: (entry: Entry) => boolean,
): string | undefined {
  return Object.entries(table).findLast(([, entry]) => fits(entry))?.[0];
}

function unknown(kind: string): never {
  throw new InputError(
    `Science Birds has nothing like ${quote(kind)}, so this level cannot be written as XML`,
  );
}

/** Every value is a number or a word of our own tables, so none needs escaping. */
function element(name: string, attributes: Attributes): string {
  const parts = Object.entries(attributes).map(
    ([key, value]) =>
      `${key}="${typeof value === 'number' ? Math.round(value * DECIMALS) / DECIMALS : value}"`,
  );
  return `<${name} ${parts.join(' ')} />`;
}
