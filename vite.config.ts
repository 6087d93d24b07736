import { fileURLToPath } from 'node:url';
import type { Plugin, UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

/** Only in the build: the development server injects styles that the policy forbids. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

const page: UserConfig = {
  root: at('web'),
  base: './',
  plugins: [contentSecurityPolicy],
  worker: { format: 'es' },
  build: {
    outDir: at('dist/page'),
    emptyOutDir: true,
    target: 'es2022',
    chunkSizeWarningLimit: 700,
    rolldownOptions: { input: [at('web/index.html'), at('web/verify.html')] },
  },
};

/** The executable, with its dependencies bundled in. */
const node: UserConfig = {
  // jsonc-parser's `main` is a UMD file that breaks when bundled.
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    outDir: at('dist/node'),
    target: 'node20',
    rolldownOptions: { input: { bin: at('sims/bin.ts') } },
  },
};

/** The library, for Node and browsers alike. Its users' schemas share Valibot with it. */
const library: UserConfig = {
  build: {
    outDir: at('dist/library'),
    target: 'es2022',
    minify: false,
    lib: { entry: at('sims/index.ts'), formats: ['es'], fileName: 'index' },
    rolldownOptions: { external: ['valibot'] },
  },
};

export default defineConfig(({ mode }) => {
  if (mode !== 'test') return { node, library }[mode] ?? page;
  return {
    test: {
      include: ['{engine,sims,web}/**/*.test.ts'],
      // A guard against hangs only: no test measures speed.
      testTimeout: 120_000,
    },
  };
});
