// A world and an agent of one's own: walk to the end of a track.
//
//   npx curveball eval track --module docs/examples/extension.js --agent counter
import { commonRules } from 'curveball-sandbox';
import * as v from 'valibot';

function createGame(firstRules) {
  let rules = firstRules;
  let [position, steps] = [0, 0];
  return {
    observe: () => ({ position, length: rules.length }),
    interpret: (action) => action,
    act: ({ verb }) => void (position += verb === 'walk' ? rules.stride : 0),
    refuse: () => 'no-effect',
    endStep: () => (steps++, 1),
    outcome() {
      if (position >= rules.length) return { won: true, score: 101 - steps };
      return steps < 100 ? undefined : { won: false, score: 0, truncated: true };
    },
    setRules: (changed) => void (rules = changed),
    snapshot: () => position,
    faults: () => (position < 0 ? ['the walker is behind the start'] : []),
    // What `events` rules see and change, in the words of the vocabulary below.
    stage: {
      bindingFor: () => ({}),
      objectsOf: () => [],
      holds: () => false,
      valueOf: () => position,
      setValue: (_quantity, value) => void (position = Math.max(0, value)),
      perform() {},
      takeEvents: () => [],
    },
  };
}

const walker = (choose) => ({
  summary: 'Never reports.',
  version: 1,
  create: () => ({
    startGame() {},
    decide: () => ({ verb: choose() }),
    observe() {},
    endGame() {},
  }),
});

const dawdler = {
  summary: 'Walks or waits as a seeded coin falls.',
  version: 1,
  create({ seed }) {
    let state = (seed % 2147483646) + 1;
    return walker(() => ((state = (state * 48271) % 2147483647) % 2 ? 'walk' : 'wait')).create();
  },
};

export const world = {
  id: 'track',
  title: 'Track',
  rulesVersion: 1,
  schema: v.strictObject({
    length: v.pipe(v.number(), v.minValue(1)),
    stride: v.pipe(v.number(), v.minValue(0)),
    ...commonRules,
  }),
  defaults: { length: 20, stride: 2 },
  presets: { flat: { title: 'A flat track', rules: {} } },
  startKeys: ['length'],
  actions: { walk: { meaning: 'Go on.', args: {} }, wait: { meaning: 'Stay.', args: {} } },
  causes: { 'no-effect': 'nothing happened' },
  vocabulary: {
    types: {},
    actionVariables: {},
    predicates: {},
    quantities: { position: { parameters: [], meaning: 'how far along', changeable: true } },
    verbs: {},
    worldEvents: {},
  },
  novelties: {
    slope: {
      world: 'track',
      title: 'The walker slides back',
      level: 'environments',
      rules: { events: { slide: { every: 3, do: '(decrease (position) 1)' } } },
    },
  },
  agents: { baseline: walker(() => 'walk'), random: dawdler },
  createGame,
};

export const agents = {
  counter: {
    summary: 'Reports once a step is not as long as the known stride.',
    version: 1,
    create({ rules }) {
      let [position, reported] = [0, false];
      return {
        startGame: () => void (position = 0),
        decide: () => ({ verb: 'walk' }),
        observe({ observation }) {
          reported ||= observation.position !== position + rules.stride;
          position = observation.position;
        },
        endGame: () => ({ reported }),
      };
    },
  },
};
