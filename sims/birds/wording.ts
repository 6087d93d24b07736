import { counted } from '../../engine/base/text.ts';
import type { Point } from '../../engine/rules/lens.ts';
import { FULL_POWER, type Shot } from './actions.ts';
import { EGG, sectionOf, TNT, traitsOf } from './kinds.ts';
import type { BirdsRules } from './rulebook.ts';
import type { Vision } from './bridge/aim/imagination.ts';
import { colourName } from '../../engine/base/colours.ts';

/** The agent's own name for a stranger: what it takes it for, then its colour. */
const MADE_UP = /(?:^|-)([a-z]+)-([0-9a-f]{6})$/;

export function isMadeUp(kind: string): boolean {
  return MADE_UP.test(kind);
}

/** "wood block", "small pig", "purple block". */
export function kindInWords(rules: BirdsRules, kind: string): string {
  const [, noun, colour] = MADE_UP.exec(kind) ?? [];
  if (noun) return `${colourName(`#${colour}`)} ${noun}`;
  if (kind === TNT.kind) return 'TNT crate';
  if (kind === EGG || sectionOf(rules, kind) === 'scenery') return kind;
  return `${kind} ${{ birds: 'bird', pigs: 'pig', materials: 'block', scenery: '' }[traitsOf(rules, kind).section]}`;
}

/** To two or three figures, without trailing zeros. */
export function figure(value: number): string {
  return String(
    Number(
      Math.abs(value) >= 100 ? value.toFixed(0) : value.toPrecision(Math.abs(value) >= 10 ? 3 : 2),
    ),
  );
}

/** "3 to the right and 1.5 upwards". */
export function vectorInWords([x, y]: Point): string {
  const parts = [
    ...(x === 0 ? [] : [`${figure(Math.abs(x))} to the ${x > 0 ? 'right' : 'left'}`]),
    ...(y === 0 ? [] : [`${figure(Math.abs(y))} ${y > 0 ? 'upwards' : 'downwards'}`]),
  ];
  return parts.join(' and ') || 'nothing';
}

/** Mends "a ice block". */
export function grammatical(text: string): string {
  return text.replace(/\b([aA]) (?=[aeio]|up)/g, '$1n ');
}

/** "35.2° and 80% power". */
export function shotInWords({ angle, power }: Shot): string {
  return `${angle / 10}°${power < FULL_POWER ? ` and ${power}% power` : ''}`;
}

/** "destroys 2 targets". */
export function resultInWords({ kills, changed }: Pick<Vision, 'kills' | 'changed'>): string {
  if (kills.length > 0) return `destroys ${counted(kills.length, 'target')}`;
  return changed.length > 0
    ? `moves or breaks ${counted(changed.length, 'thing')} but destroys no target`
    : 'moves and destroys nothing';
}
