import { realpathSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { example } from './scripts/example.ts';
import { offline } from './scripts/offline.ts';
import { openSearch } from './scripts/opensearch.ts';

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  plugins: [svelte({ configFile: false }), example(), openSearch(), offline()],
  // web-tree-sitter has an `eval` for modules with inline JavaScript, which no grammar has.
  worker: { format: 'es', rolldownOptions: { checks: { eval: false } } },
  // Else the ONNX runtime brings in a build of its own choice, which is too large for some static hosts.
  resolve: { conditions: [...defaultClientConditions, 'onnxruntime-web-use-extern-wasm'] },
  // Grammars are read from packages, and `node_modules` can be a link to another place.
  server: { fs: { allow: ['.', realpathSync('node_modules')] } },
  build: { target: 'es2023', assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 },
});
