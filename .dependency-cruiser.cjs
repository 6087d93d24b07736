const TESTS = '\\.(test|spec)\\.ts$|/testing/';
const BUILD_SCRIPTS = '\\.js$';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
    forbid('wasm-stands-alone', { path: '^wasm/.*\\.ts$' }, { pathNot: '^wasm/' }),
    forbid('engine-knows-no-world', { path: '^engine/' }, { path: '^(sims|web)/' }),
    forbid('sims-know-no-page', { path: '^sims/' }, { path: '^web/' }),
    forbid(
      'only-the-planner-loads-wasm',
      { pathNot: '^(wasm|engine/planner)/' },
      { path: '^wasm/' },
    ),
    forbid(
      'worlds-are-strangers',
      { path: '^sims/([^/]+)/', pathNot: TESTS },
      { path: '^sims/[^/]+/', pathNot: '^sims/$1/' },
    ),
    forbid(
      'no-drawing-below-the-page',
      { path: '^(engine|sims)/', pathNot: '^engine/reports/' },
      { path: 'node_modules/(pixi|preact|@preact|uplot)' },
    ),
    forbid(
      'node-only-in-the-command-line',
      {
        path: '^(engine|sims|web)/',
        pathNot: `^engine/cli/|^sims/bin\\.ts$|${BUILD_SCRIPTS}|${TESTS}`,
      },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'command-line-only-in-the-executable',
      { pathNot: `^engine/cli/|^sims/bin\\.ts$|${TESTS}` },
      { path: '^engine/cli/' },
    ),
    forbid(
      'agents-are-blind',
      { path: '^engine/agents/|^sims/[^/]+/(bridge|agents)', pathNot: TESTS },
      {
        path: '^sims/[^/]+/(novelties|game|levels|index)|^engine/(runs/|world/match)',
        reachable: true,
      },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules|/build/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'default', 'types'],
    },
  },
};
