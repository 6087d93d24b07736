import { fileURLToPath } from 'node:url';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { notices } from './.ci/notices.ts';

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

/** A new version takes over once every tab of the old one is closed, so that no tab mixes the two. */
const offline = VitePWA({
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,wasm,svg,txt}'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
  manifest: {
    name: 'Curveball',
    short_name: 'Curveball',
    description: "Change a world's rules and watch an agent notice, experiment and recover.",
    theme_color: '#f6f0e4',
    background_color: '#f6f0e4',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
});

/** The service worker is bundled apart, from Workbox. */
const pageNotices = notices('workbox-core');

const page: UserConfig = {
  root: at('web'),
  base: './',
  plugins: [contentSecurityPolicy, pageNotices.write, offline],
  worker: { format: 'es', plugins: () => [pageNotices.collect] },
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
  plugins: [notices().write],
  // jsonc-parser's `main` is a UMD file that breaks when bundled.
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    emitAssets: true,
    outDir: at('dist/node'),
    target: 'node20',
    rolldownOptions: { input: { bin: at('sims/bin.ts') } },
  },
};

/** The library, for Node and browsers alike. Its users' schemas share Valibot with it. */
const library: UserConfig = {
  plugins: [notices().write],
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
      // Workers are kept from file to file, with the code that they have compiled.
      isolate: false,
      maxWorkers: '100%',
      // A guard against hangs only: no test measures speed.
      testTimeout: 120_000,
    },
  };
});
