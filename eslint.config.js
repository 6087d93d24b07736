import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.spec.ts', '**/testing/**'];

/** JavaScript engines disagree in the last bits of these. */
const INEXACT = [
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'atan2',
  'sinh',
  'cosh',
  'tanh',
  'asinh',
  'acosh',
  'atanh',
  'exp',
  'expm1',
  'log',
  'log1p',
  'log2',
  'log10',
  'pow',
  'cbrt',
  'hypot',
];
const message = 'Runs must be the same, bit for bit, on every host.';

export default defineConfig(
  { ignores: ['dist', '**/build', 'test-results'] },
  js.configs.recommended,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['{engine,sims,web}/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['{engine,sims}/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'engine/cli/**', 'engine/base/pace.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...[...INEXACT, 'random'].map((property) => ({ object: 'Math', property, message })),
        ...['localeCompare', 'toLocaleString'].map((property) => ({ property, message })),
      ],
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto', 'Intl'].map((name) => ({ name, message })),
        ...['window', 'document', 'process'].map((name) => ({
          name,
          message: 'This code runs in every host.',
        })),
      ],
      'no-restricted-imports': [
        'error',
        { name: 'planck', message: `${message} Import the patched copy.` },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: ':matches([operator="**"], [operator="**="])', message },
      ],
    },
  },
  // Within the executable's entry, Node is the host.
  { files: ['sims/bin.ts'], rules: { 'no-restricted-globals': 'off' } },
);
