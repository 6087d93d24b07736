/** From outlines and colours to the kinds of the believed rulebook. */
import { own } from '../../../engine/base/json.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { areaOf, boxOf, type Outline } from '../geometry.ts';
import { bodyOutline, GROUND, traitsOf, type Section } from '../kinds.ts';
import type { BirdsObservation, Seen } from '../observation.ts';
import type { BirdsRules } from '../rulebook.ts';
import { CRACK_STAGES, GROUND_LEVEL, groundOf, type Field, type Thing } from '../state.ts';
import { noiseOf } from './believed.ts';
import {
  asSeen,
  centred,
  match,
  matchRectangle,
  meanOf,
  radiusOf,
  type Match,
} from './matching.ts';

/** A look that no believed kind has. */
export interface Stranger {
  /** The name that it goes by, and will keep if it becomes a kind of its own. */
  readonly kind: string;
  readonly section: Section;
  readonly colour: string;
  /** The known kinds that have its outline. */
  readonly fits: readonly string[];
  readonly solid: boolean;
  readonly place: Point;
  /** Of a bird. */
  readonly radius?: number;
}

export interface Sighting {
  readonly field: Field;
  readonly strangers: readonly Stranger[];
  /** Those of a known colour and an unknown outline. */
  readonly misshapen: readonly Thing[];
  /** Whether the ground is in view, but not where it belongs. */
  readonly isAskew: boolean;
  /** How far the ground's corners are from where they belong. */
  readonly blur: number;
}

/** In multiples of the noise. */
const TOLERANCE = { outline: 1.6, radius: 0.8 };
/** No block is larger than this, and no ground smaller. */
const AREA = { block: 1.5, ground: 60 };
const USUAL_HALF_WIDTH = 17.5;

type Form = { readonly kind?: string; readonly shape?: string; readonly outline: Outline };
const forms = new WeakMap<object, readonly Form[]>();

export function recognise(rules: BirdsRules, observation: BirdsObservation): Sighting {
  const eye = new Eye(rules, observation.sling);
  const ground = observation.things.find(
    ({ outline }, index) => index === 0 && areaOf(outline) > AREA.ground,
  );
  const [left, , right, top] = ground
    ? boxOf(ground.outline)
    : [-USUAL_HALF_WIDTH, 0, USUAL_HALF_WIDTH, GROUND_LEVEL];
  const isAskew = Math.abs(top - GROUND_LEVEL) > 1;
  const halfWidth = isAskew ? USUAL_HALF_WIDTH : Math.round(2 * (right - left)) / 4;
  const bed = groundOf(halfWidth);
  if (ground) eye.checkColour(ground, GROUND);
  const things = [
    { id: 0, kind: GROUND, wear: 0, ...bed },
    ...observation.things.filter((it) => it !== ground).map((it) => eye.solid(it)),
    ...observation.zones.map((it) => eye.scenery(it, false)),
  ];
  const birds = observation.birds.map((it) => eye.bird(it));
  const { sling, birdsSpent } = observation;
  const blur = ground && !isAskew ? match(bed.outline, ground.outline, 0).error : 0;
  return {
    field: { things, sling, halfWidth, birds, birdsSpent },
    strangers: eye.strangers,
    misshapen: eye.misshapen,
    isAskew,
    blur,
  };
}

function seenColour(rules: BirdsRules, kind: string): string {
  return own(rules.senses.recolour, kind) ?? traitsOf(rules, kind).colour;
}

/** Whether even the ground has changed its colour. */
export function isRecoloured(rules: BirdsRules, strangers: readonly Stranger[]): boolean {
  return (
    own(rules.senses.recolour, GROUND) !== undefined ||
    strangers.some(({ kind }) => kind === GROUND)
  );
}

class Eye {
  readonly strangers: Stranger[] = [];
  readonly misshapen: Thing[] = [];
  private readonly noise: number;

  constructor(
    private readonly rules: BirdsRules,
    private readonly sling: Point,
  ) {
    this.noise = noiseOf(rules);
  }

  checkColour({ colour, outline }: Seen, kind: string): void {
    if (colour !== seenColour(this.rules, kind))
      this.meet({
        kind,
        section: 'scenery',
        colour,
        fits: [kind],
        solid: true,
        place: meanOf(outline),
      });
  }

  bird({ outline, colour }: BirdsObservation['birds'][number]): string {
    const radius = radiusOf(outline);
    const off = (kind: string): number => Math.abs(traitsOf(this.rules, kind).radius - radius);
    const fits = Object.keys(this.rules.birds)
      .filter((it) => off(it) <= TOLERANCE.radius * this.noise)
      .sort((a, b) => off(a) - off(b));
    const kind = `bird-${colour.slice(1)}`;
    return (
      this.coloured(fits, colour)[0] ??
      this.meet({ kind, section: 'birds', colour, fits, solid: true, place: this.sling, radius })
    );
  }

  scenery(seen: Seen, solid: boolean): Thing {
    const { colour, outline } = seen;
    const fits = Object.keys(this.rules.scenery).filter(
      (it) => it !== GROUND && traitsOf(this.rules, it).solid === solid,
    );
    const kind =
      this.coloured(fits, colour)[0] ??
      this.meet({
        kind: `${solid ? 'slab' : 'zone'}-${colour.slice(1)}`,
        section: 'scenery',
        colour,
        fits,
        solid,
        place: meanOf(outline),
      });
    return this.thing(
      seen,
      kind,
      outline.length === 4 ? matchRectangle(outline, this.noise) : asSeen(outline),
    );
  }

  solid(seen: Seen): Thing {
    const { rules } = this;
    const { colour, outline } = seen;
    if (this.coloured(Object.keys(rules.scenery), colour).length > 0)
      return this.scenery(seen, true);
    const matches = formsOf(rules)
      .map((form) => ({ ...form, ...match(form.outline, outline, this.noise) }))
      .filter(({ error }) => error <= TOLERANCE.outline * this.noise)
      .sort((a, b) => a.error - b.error);
    const materials = Object.keys(rules.materials);
    const options = matches.flatMap((form) =>
      this.coloured(form.kind ? [form.kind] : materials, colour).map((kind) => ({ ...form, kind })),
    );
    const known = options.find((it) => this.isSingledOut(it)) ?? options[0];
    if (known) return this.thing(seen, known.kind, known, known.shape);

    const [best] = matches;
    const [namesake] = this.coloured([...materials, ...Object.keys(rules.pigs)], colour);
    if (!best && namesake)
      return this.misshapen[
        this.misshapen.push(this.thing(seen, namesake, asSeen(outline))) - 1
      ] as Thing;
    if (!best && outline.length === 4 && !this.isPlainBlock(seen)) return this.scenery(seen, true);
    const pigs = matches.flatMap(({ kind }) => kind ?? []);
    const [section, name, fits] = best?.kind
      ? (['pigs', `${best.kind}-pig`, pigs] as const)
      : (['materials', 'block', materials] as const);
    const kind = this.meet({
      kind: `${name}-${colour.slice(1)}`,
      section,
      colour,
      fits,
      solid: true,
      place: meanOf(outline),
    });
    return this.thing(seen, kind, best ?? asSeen(outline), best?.shape);
  }

  /** Where colours have changed, an outline of no known size is likelier to be a platform than a new block. */
  private isPlainBlock({ outline }: Seen): boolean {
    return !isRecoloured(this.rules, this.strangers) && areaOf(outline) <= AREA.block;
  }

  /** Of kinds that look alike, the one that the rules put there on purpose. */
  private isSingledOut({ kind, shape }: { kind: string; shape?: string }): boolean {
    const { swap, extras } = this.rules.layout;
    return (
      Object.values(swap).includes(kind) ||
      (shape !== undefined && own(extras, kind)?.shape === shape)
    );
  }

  private coloured(kinds: readonly string[], colour: string): string[] {
    return kinds.filter((it) => seenColour(this.rules, it) === colour);
  }

  private meet(stranger: Stranger): string {
    if (!this.strangers.some(({ kind }) => kind === stranger.kind)) this.strangers.push(stranger);
    return stranger.kind;
  }

  private thing(
    { id, cracks }: Seen,
    kind: string,
    { outline, x, y, angle }: Match,
    shape?: string,
  ): Thing {
    const { hits } = traitsOf(this.rules, kind);
    const share = cracks / CRACK_STAGES;
    const wear = hits > 0 ? Math.min(hits - 1, Math.round(share * hits)) / hits : share;
    return { id, kind, ...(shape && { shape }), outline, x, y, angle, wear };
  }
}

/** Every pig, and every shape of block. */
function formsOf(rules: BirdsRules): readonly Form[] {
  const known = forms.get(rules) ?? [
    ...Object.keys(rules.pigs).map((kind) => ({
      kind,
      outline: centred(bodyOutline(rules, kind)),
    })),
    ...Object.keys(rules.shapes).map((shape) => ({
      shape,
      outline: centred(bodyOutline(rules, '', shape)),
    })),
  ];
  forms.set(rules, known);
  return known;
}
