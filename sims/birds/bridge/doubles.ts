/** Fields that all fit one observation. What happens in every one of them does not hang on noise. */
import { Random } from '../../../engine/base/random.ts';
import { hypot } from '../../../engine/base/trig.ts';
import { reachOf, type Box } from '../geometry.ts';
import { GROUND, traitsOf } from '../kinds.ts';
import { settled, type Aftermath } from '../physics/shot.ts';
import type { BirdsRules } from '../rulebook.ts';
import { CRACK_STAGES, type Field, type Thing } from '../state.ts';
import { NO_FORCE, noiseOf } from './believed.ts';
import { isMadeUp } from '../wording.ts';

const SEATING_TICKS = 18;
/** A body that moves more than this many times the noise in being seated is left where it was seen. */
const MOST_SHIFT = 5;
/** A pose is fitted to several corners, and so is known better than any one of them. */
const POSE_NOISE = 0.5;
/** With each unit of spread above 1, life may be off by this share. */
const LIFE_SPREAD = 0.05;
/** One double in so many is wary. */
const WARINESS = { every: 3, radius: 2.5, push: 10, edge: 0.5 };
const MOST_WEAR = 0.99;

/** Noise leaves bodies hovering or sunk into each other. This lets them touch. */
export function seated(rules: BirdsRules, field: Field): Aftermath {
  const rest = settled(rules, field, SEATING_TICKS);
  const now = new Map(rest.field.things.map((it) => [it.id, it]));
  const things = field.things.map((seen) => {
    const it = now.get(seen.id);
    return it && hypot(it.x - seen.x, it.y - seen.y) <= MOST_SHIFT * noiseOf(rules) ? it : seen;
  });
  return { ...rest, field: { ...field, things } };
}

/** The double with this index. `spread` is a factor on the noise, and `slingDoubt` a further one for the slingshot. */
export function doubleOf(
  rules: BirdsRules,
  field: Field,
  index: number,
  spread: number,
  slingDoubt = 1,
): Aftermath {
  const random = new Random(index, 'double');
  const noise = spread * noiseOf(rules);
  const off = (most: number): number => most * (2 * random.next() - 1);
  const jostled = (thing: Thing): Thing => {
    const { kind, outline, x, y, angle, wear } = thing;
    if (kind === GROUND) return thing;
    // Cracks tell wear only roughly, but nothing is worn before the first shot.
    const doubt = field.birdsSpent > 0 ? 0.5 / CRACK_STAGES : 0;
    const guessed = Math.max(0, wear + off(doubt)) + off((spread - 1) * LIFE_SPREAD);
    return {
      ...thing,
      x: x + off(POSE_NOISE * noise),
      y: y + off(POSE_NOISE * noise),
      angle: angle + off((POSE_NOISE * noise) / reachOf(outline)),
      wear: traitsOf(rules, kind).hits > 0 ? wear : Math.min(MOST_WEAR, guessed),
    };
  };
  const sling = [
    field.sling[0] + off(slingDoubt * noise),
    field.sling[1] + off(slingDoubt * noise),
  ] as const;
  return seated(rules, { ...field, sling, things: field.things.map(jostled) });
}

/**
 * The rules for the double with this index. What the agent has yet to learn is part of its doubt: a
 * strange zone may push either way, and the edges of one that it has fitted may lie further out.
 */
export function wary(rules: BirdsRules, index: number): BirdsRules {
  const strange = Object.keys(rules.scenery).filter(
    (kind) => isMadeUp(kind) && !traitsOf(rules, kind).solid,
  );
  if (strange.length === 0 || index % WARINESS.every !== 1) return rules;
  const forces = { ...rules.forces };
  for (const source of strange) {
    const [label = source, force] =
      Object.entries(forces).find(([, it]) => it.source === source) ?? [];
    const box = force?.box?.map((edge, side) => edge + (side % 2) * (side - 2) * WARINESS.edge) as
      Box | undefined;
    forces[label] = force
      ? { ...force, box }
      : {
          ...NO_FORCE,
          source,
          radius: WARINESS.radius,
          push: [index % 2 ? WARINESS.push : -WARINESS.push, 0],
        };
  }
  return { ...rules, forces };
}
