import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  plugins: [svelte({ configFile: false })],
  worker: { format: 'es' },
  build: { target: 'es2023', assetsInlineLimit: 0, reportCompressedSize: false },
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 },
});
