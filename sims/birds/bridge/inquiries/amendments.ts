/** Repairs of one force. Each states the whole force, so that none leans on another that may be dropped. */
import type { Adjustment } from '../../../../engine/agents/repair/inquiry.ts';
import { capitalise, listInWords } from '../../../../engine/base/text.ts';
import { sectionOf } from '../../kinds.ts';
import type { BirdsRules, Force } from '../../rulebook.ts';
import { setting } from '../believed.ts';
import { figure, kindInWords, vectorInWords } from '../../wording.ts';

const REACH_CHANGES = [0.5, -0.5, 1, -1, 2];

export function forceFamily(
  rules: BirdsRules,
  label: string,
  size: number,
  starts: Adjustment['starts'],
  forceAt: (values: readonly number[]) => Force,
): Adjustment {
  return {
    key: `forces.${label}`,
    size,
    starts,
    patch: (values) => setting(['forces', label], forceAt(values)),
    claim: (values) => forceInWords(rules, forceAt(values)),
  };
}

/** Whether it acts on these kinds and which way, and how far it reaches. */
export function amendments(
  rules: BirdsRules,
  label: string,
  force: Force,
  kinds: readonly string[],
): Adjustment[] {
  const { radius = 0, on } = force;
  const names = new Set(kinds.map((kind) => (sectionOf(rules, kind) === 'birds' ? 'birds' : kind)));
  const radii = radius > 0 ? REACH_CHANGES.map((it) => radius + it).filter((it) => it > 0) : [];
  return [
    ...[...names].map((name) =>
      forceFamily(rules, label, 1.2, [[0], [1], [-1]], ([factor = 0]) => ({
        ...force,
        on: { ...on, [name]: factor },
      })),
    ),
    ...radii.map((it) => forceFamily(rules, label, 1.3, [[]], () => ({ ...force, radius: it }))),
  ];
}

function forceInWords(
  rules: BirdsRules,
  { source, sourceShape, sourceWithin, box, radius = 0, push, pull, on, afterBirds }: Force,
): string {
  const those = (sign: number): string =>
    listInWords(
      Object.entries(on)
        .filter(([, factor]) => factor * sign > 0)
        .map(([name]) => (sectionOf(rules, name) ? `${kindInWords(rules, name)}s` : name)),
    );
  const round = rules.shapes[sourceShape ?? '']?.form === 'disc' ? 'round ' : '';
  const thing = `${sourceWithin ? 'one' : 'the'} ${round}${kindInWords(rules, source ?? '')}`;
  if (pull !== 0) {
    const deeds = [
      those(pull) && `attracts ${those(pull)}`,
      those(-pull) && `repels ${those(-pull)}`,
    ].filter(Boolean);
    return `${capitalise(thing)} ${deeds.join(', and ') || 'does nothing'} within ${figure(radius)} of it, with a strength of ${figure(Math.abs(pull))}.`;
  }
  const when =
    afterBirds === 1 ? 'Once the first bird is gone' : `Once ${afterBirds} birds are gone`;
  const where =
    source === undefined
      ? box
        ? 'In one part of the sky'
        : when
      : `${box ? 'Near' : 'Within'} ${thing}`;
  return those(1) && push.some((it) => it !== 0)
    ? `${where}, ${those(1)} are pushed ${vectorInWords(push)}.`
    : `${where}, nothing is pushed.`;
}
