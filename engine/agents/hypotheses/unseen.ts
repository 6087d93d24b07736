import { own } from '../../base/json.ts';
import { callOf } from '../../pddl/syntax.ts';
import { effectsOf } from '../model/effects.ts';
import type { HypothesisKind } from './hypothesis.ts';

/** A gain that never shows may have come all the same: count it unseen, and try to spend it. */
export const unseen: HypothesisKind<string> = {
  id: 'unseen',

  propose({ scene, experience, given, words }) {
    const { actions } = scene.task.domain;
    const moves = (sign: number, key: string): string[] =>
      actions.flatMap((it) =>
        sign * Number(own(effectsOf(it, given.watched), key) ?? 0) > 0 ? it.name : [],
      );
    return [...given.now.state.values].flatMap(([key, value]) => {
      if (value > 0 || !given.watched.has(callOf(key).name)) return [];
      const producers = moves(1, key).filter((name) =>
        experience.of(name).some((it) => !it.hindrance || it.isInert),
      );
      const hasShown = producers.some((name) =>
        experience.successesOf(name).some(({ effects }) => own(effects, key)),
      );
      if (producers.length === 0 || hasShown) return [];
      return moves(-1, key).map((consumer) => ({
        key: `unseen ${key} ${consumer}`,
        claim: `I do get ${words.change(callOf(key), 1)} when I should, but cannot see it.`,
        details: key,
        prior: 1,
        lasts: 'trial' as const,
        test: { operator: consumer },
        isGamble: true,
        bypasses: true,
        clears: producers,
      }));
    });
  },

  habits: ({ details }) => ({ unseen: [details] }),

  judge({ details }, evidence) {
    if (evidence.type !== 'test' && evidence.type !== 'step') return undefined;
    const { failure, attempt, expected } = evidence.result;
    if (evidence.type === 'test' && !failure)
      return { status: 'confirmed', reason: 'I could use it.' };
    const isLacking = attempt.hindrance === 'lack' && Number(own(expected, details)) < 0;
    return failure && (evidence.type === 'test' || isLacking)
      ? { status: 'rejected', reason: failure.text }
      : undefined;
  },
};
