import { capitalise, listInWords } from '../../base/text.ts';
import { and, atom, not } from '../../pddl/build.ts';
import type { Domain } from '../../pddl/syntax.ts';
import type { HypothesisKind } from './hypothesis.ts';

type FailedStep = { readonly name: string; readonly args: readonly string[] };

/** A reliable operator failed because of something unseen about its arguments: avoid them. */
export const badArgs: HypothesisKind<FailedStep> = {
  id: 'bad-args',
  lasts: 'game',

  propose: ({ kind, step }) =>
    kind === 'action-failed' && step?.args.length ? [{ name: step.name, args: step.args }] : [],

  claim: ({ args }, { bridge }) =>
    `${capitalise(listInWords(args.map((name) => bridge.words.object(name))))} is not like the others: I should use another.`,

  edit({ domain, problem }, { name, args }) {
    const declared = new Set([...domain.constants, ...problem.objects].map((it) => it.name));
    if (!args.every((arg) => declared.has(arg))) return { domain, problem };
    const facts = [...problem.facts, { name: blacklistOf(name), args }];
    return { domain: withBlacklist(domain, name), problem: { ...problem, facts } };
  },

  judge({ name }, evidence, { bridge }) {
    if (evidence.type === 'step-done' && evidence.step.name === name) {
      return { status: 'confirmed', reason: `I could ${bridge.words.step(evidence.step)}.` };
    }
    if (evidence.type === 'game-over' && evidence.won) {
      return { status: 'confirmed', reason: 'I won without it.' };
    }
    return undefined;
  },
};

function blacklistOf(operator: string): string {
  return `${operator}-bad-args`;
}

function withBlacklist(domain: Domain, operator: string): Domain {
  const name = blacklistOf(operator);
  const action = domain.actions.find((it) => it.name === operator);
  if (!action || domain.predicates.some((it) => it.name === name)) return domain;
  const listed = atom(name, ...action.parameters.map((it) => it.name));
  const guarded = { ...action, precondition: and(action.precondition, not(listed)) };
  return {
    ...domain,
    predicates: [...domain.predicates, { name, parameters: action.parameters }],
    actions: domain.actions.map((it) => (it === action ? guarded : it)),
  };
}
