import { realpathSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions } from 'vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { appList } from './scripts/app-list.ts';
import { example } from './scripts/example.ts';
import { offline } from './scripts/offline.ts';
import { openSearch } from './scripts/opensearch.ts';
import { prefetchEngine } from './scripts/prefetch.ts';

const APP: ViteUserConfig = {
  base: './',
  cacheDir: '.cache/vite',
  plugins: [svelte({ configFile: false }), example(), openSearch(), prefetchEngine(), offline(), appList()],
  // web-tree-sitter has an `eval` for modules with inline JavaScript, which no grammar has.
  worker: { format: 'es', rolldownOptions: { checks: { eval: false } } },
  // Else the ONNX runtime brings in a build of its own choice, which is too large for some static hosts.
  resolve: { conditions: [...defaultClientConditions, 'onnxruntime-web-use-extern-wasm'] },
  // Grammars are read from packages, and `node_modules` can be a link to another place.
  server: { fs: { allow: ['.', realpathSync('node_modules')] } },
  build: {
    target: 'es2023',
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 },
};

/** It bundles all that it imports, and reads the grammars from the built app, so the package has no dependencies. */
const COMMAND_LINE: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  experimental: { renderBuiltUrl: (file) => ({ runtime: `new URL('../dist/${file}', import.meta.url).href` }) },
  build: {
    outDir: 'lib',
    target: 'node20',
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { dowse: 'src/cli/main.ts', indexer: 'src/cli/indexer.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
      checks: { eval: false },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? COMMAND_LINE : APP));
