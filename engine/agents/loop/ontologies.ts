/**
 * The three ontologies of the metacognitive loop, and the links between them. A link's weight is
 * the probability of its target given its sources and nothing else.
 */

/** What can be noted, each with its parent: an indication raises all its ancestors. */
export const INDICATIONS = {
  anomaly: null,

  perception: 'anomaly',
  'unknown-thing': 'perception',
  'missing-thing': 'perception',
  /** Several familiar kinds are unlike their usual selves. */
  'odd-things': 'perception',
  'unexplained-change': 'perception',
  /** Others are taking things. */
  rivalry: 'perception',

  execution: 'anomaly',
  'action-failed': 'execution',
  lack: 'action-failed',
  refusal: 'action-failed',
  impossible: 'action-failed',
  absence: 'action-failed',
  fatal: 'action-failed',
  /** It has failed on other objects too. */
  repeated: 'action-failed',
  /** It has succeeded too, since the rules changed. */
  intermittent: 'action-failed',
  /** An earlier failure that nothing has mended. */
  'open-failure': 'execution',
  hampered: 'execution',

  divergence: 'anomaly',
  'unexpected-effect': 'divergence',
  'unexpected-cost': 'divergence',
  /** A simulated model foretold something else. */
  misprediction: 'divergence',

  // The four of a plan that is simulated step by step.
  monitoring: 'anomaly',
  'unmet-conditions': 'monitoring',
  'missing-results': 'monitoring',
  'unexpected-utility': 'monitoring',
  'unexpected-goals': 'monitoring',

  reward: 'anomaly',
  'reward-changed': 'reward',
  /** A prize that was relied on has become a penalty, or nothing. */
  'reward-reversed': 'reward-changed',
  'reward-fell': 'reward-changed',
  'move-changed': 'reward',
  /** The same action keeps turning out differently. */
  erratic: 'reward',
  'poor-performance': 'reward',
  'low-average': 'poor-performance',
  'overdue-reward': 'poor-performance',
  /** There are places that are avoided, and so have not been looked at for long. */
  'shunned-places': null,

  dialog: 'anomaly',
  'unknown-word': 'dialog',
  /** What was ordered is forbidden and ordered again. */
  contradiction: 'dialog',
  'impossible-order': 'dialog',
  advice: 'dialog',

  /** It has come back after a response. */
  persistent: null,

  planning: 'anomaly',
  'no-plan': 'planning',
  'goal-not-accepted': 'planning',
  /** There is a plan, but the rules have changed, so there may be a better one. */
  opportunity: 'planning',
} as const;

/** What may be wrong, in words. */
export const FAILURES = {
  chance: 'it was bad luck',
  'odd-object': 'one of the things involved is special',
  'hidden-condition': 'the action has a condition that I do not know',
  'wrong-manner': 'I am going about it in the wrong way',
  'needless-condition': 'I believe in a condition that is not real',
  'wrong-effects': 'I am wrong about what the action does',
  'wrong-cost': 'I am wrong about what the action costs',
  'wrong-rules': 'I am wrong about the laws of this world',
  'faulty-effector': 'my way of getting about is impaired',
  obstruction: 'something new is in the way',
  'unknown-operator': 'there is something that I can do and do not know of',
  'mistaken-identity': 'I am mistaking an old thing for a new one',
  'blind-spot': 'I have something that I cannot see',
  'running-out': 'what I will need is running out',
  'out-of-sight': 'what I need is out of sight',
  'missed-opportunity': 'something new could be of use',
  'stale-plan': 'things have moved on since I planned',
  'stale-values': 'some of what I have learned is out of date',
  'noisy-world': 'the world has become a matter of chance',
  'better-elsewhere': 'something better may lie off my usual way',
  'useless-policy': 'what I have learned is of no use any more',
  misspelling: 'it is a slip of the keyboard',
  'other-name': 'it is another name for something that I know',
  'wrong-referent': 'I took the words to mean the wrong thing',
  'beyond-me': 'it cannot be done',
  'better-informed': 'you know something that I do not',
} as const;

/**
 * The kinds of hypothesis, each with its cost in units of a typical action. Asking for help and
 * giving up are not ranked: they come when no response is left.
 */
export const RESPONSES = {
  retry: 0.5,
  'bad-args': 2,
  'missing-precondition': 1,
  guard: 1,
  bounds: 1,
  'needless-precondition': 2,
  'rewrite-effects': 1,
  'rewrite-cost': 1,
  'model-repair': 1,
  detour: 1,
  manner: 1,
  'remove-novelty': 1,
  'other-way': 1,
  probe: 1,
  'do-anything': 3,
  rename: 1,
  unseen: 1,
  'stock-up': 0.2,
  explore: 1,
  'preferred-operator': 1,
  'prefix-goal': 1,
  replan: 0.5,
  ignore: 0.5,
  'learn-faster': 1,
  'learn-slower': 1,
  'explore-more': 1,
  'start-over': 2,
  'guess-word': 0.5,
  'other-referent': 1,
  ask: 2,
  explain: 1,
  'take-hint': 0.2,
} as const;

export type Indication = keyof typeof INDICATIONS;
export type Failure = keyof typeof FAILURES;
export type Response = keyof typeof RESPONSES;

/** All the indications together suggest the failure. */
export const DIAGNOSES: readonly (readonly [readonly Indication[], Failure, weight: number])[] = [
  [['refusal'], 'chance', 0.4],
  [['absence'], 'chance', 0.2],
  [['lack'], 'chance', 0.02],
  [['refusal', 'intermittent'], 'chance', 0.6],
  [['open-failure'], 'chance', 0.15],
  [['no-plan'], 'chance', 0.1],
  [['goal-not-accepted'], 'chance', 0.4],

  [['action-failed'], 'odd-object', 0.005],
  [['refusal'], 'odd-object', 0.2],
  [['refusal', 'intermittent'], 'odd-object', 0.5],
  [['impossible'], 'odd-object', 0.8],
  [['absence'], 'odd-object', 0.9],
  [['fatal'], 'odd-object', 0.9],

  [['refusal'], 'hidden-condition', 0.3],
  [['refusal', 'unknown-thing'], 'hidden-condition', 0.7],
  [['refusal', 'repeated'], 'hidden-condition', 0.4],
  [['lack'], 'hidden-condition', 0.9],
  [['open-failure'], 'hidden-condition', 0.5],
  [['refusal', 'repeated'], 'wrong-manner', 0.4],
  [['open-failure'], 'wrong-manner', 0.3],
  [['no-plan'], 'needless-condition', 0.15],

  [['unexpected-effect'], 'wrong-effects', 0.9],
  [['no-plan'], 'wrong-effects', 0.3],
  [['unexpected-cost'], 'wrong-cost', 0.9],
  [['misprediction'], 'wrong-rules', 0.9],
  [['hampered'], 'faulty-effector', 0.9],

  [['no-plan', 'unknown-thing'], 'obstruction', 0.8],
  [['refusal', 'unknown-thing'], 'obstruction', 0.3],

  [['planning'], 'unknown-operator', 0.05],
  [['no-plan'], 'unknown-operator', 0.3],
  [['no-plan', 'unknown-thing'], 'unknown-operator', 0.7],
  [['lack', 'unknown-thing'], 'unknown-operator', 0.8],
  [['action-failed'], 'unknown-operator', 0.05],
  [['goal-not-accepted'], 'unknown-operator', 0.5],

  [['planning', 'unknown-thing', 'missing-thing'], 'mistaken-identity', 0.9],
  [['planning', 'odd-things'], 'mistaken-identity', 0.9],
  [['no-plan'], 'blind-spot', 0.4],
  [['refusal'], 'blind-spot', 0.3],
  [['no-plan', 'rivalry'], 'running-out', 0.9],
  [['no-plan'], 'out-of-sight', 0.3],
  [['no-plan', 'missing-thing'], 'out-of-sight', 0.6],
  [['no-plan', 'unexplained-change'], 'out-of-sight', 0.5],
  [['opportunity', 'unknown-thing'], 'missed-opportunity', 0.7],

  [['monitoring'], 'stale-plan', 0.4],
  [['unexpected-goals'], 'stale-plan', 0.8],
  [['monitoring'], 'wrong-rules', 0.2],
  [['monitoring', 'persistent'], 'wrong-rules', 0.95],

  [['poor-performance'], 'chance', 0.5],
  [['poor-performance'], 'stale-values', 0.1],
  [['poor-performance', 'persistent'], 'better-elsewhere', 0.6],
  [['overdue-reward', 'persistent'], 'useless-policy', 0.5],
  [['reward-changed'], 'stale-values', 0.5],
  [['reward-fell'], 'stale-values', 0.5],
  [['move-changed'], 'chance', 0.5],
  [['move-changed'], 'stale-values', 0.5],
  [['erratic'], 'noisy-world', 0.9],
  [['reward-changed', 'shunned-places'], 'better-elsewhere', 0.8],
  [['reward-changed'], 'useless-policy', 0.1],
  [['reward-reversed'], 'useless-policy', 0.95],

  [['unknown-word'], 'misspelling', 0.4],
  [['unknown-word'], 'other-name', 0.7],
  [['contradiction'], 'wrong-referent', 0.9],
  [['impossible-order'], 'beyond-me', 0.9],
  [['advice'], 'better-informed', 0.9],
];

export const PRESCRIPTIONS: readonly (readonly [Failure, Response, weight: number])[] = [
  ['chance', 'retry', 0.9],
  ['odd-object', 'bad-args', 0.9],
  ['hidden-condition', 'missing-precondition', 0.9],
  ['hidden-condition', 'guard', 0.9],
  ['hidden-condition', 'bounds', 0.9],
  ['wrong-manner', 'manner', 0.9],
  ['needless-condition', 'needless-precondition', 0.9],
  ['wrong-effects', 'rewrite-effects', 0.9],
  ['wrong-cost', 'rewrite-cost', 0.9],
  ['wrong-rules', 'model-repair', 0.9],
  ['faulty-effector', 'detour', 0.9],
  ['obstruction', 'remove-novelty', 0.9],
  ['unknown-operator', 'other-way', 0.8],
  ['unknown-operator', 'probe', 0.7],
  ['unknown-operator', 'do-anything', 0.2],
  ['unknown-operator', 'preferred-operator', 0.2],
  ['unknown-operator', 'prefix-goal', 0.1],
  ['mistaken-identity', 'rename', 0.9],
  ['blind-spot', 'unseen', 0.9],
  ['running-out', 'stock-up', 0.9],
  ['out-of-sight', 'explore', 0.9],
  ['missed-opportunity', 'probe', 0.7],
  ['missed-opportunity', 'preferred-operator', 0.9],
  ['missed-opportunity', 'prefix-goal', 0.7],
  ['stale-plan', 'replan', 0.9],
  ['chance', 'ignore', 0.5],
  ['stale-values', 'learn-faster', 0.5],
  ['noisy-world', 'learn-slower', 0.9],
  ['better-elsewhere', 'explore-more', 0.55],
  ['useless-policy', 'start-over', 1],
  ['misspelling', 'guess-word', 0.9],
  ['other-name', 'ask', 0.9],
  ['wrong-referent', 'other-referent', 0.9],
  ['wrong-referent', 'ask', 0.9],
  ['beyond-me', 'explain', 0.9],
  ['better-informed', 'take-hint', 0.9],
];
