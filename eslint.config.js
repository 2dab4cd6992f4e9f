import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each layer may import only from itself and the layers before it. */
const LAYERS = ['src/core', 'src/languages', 'src/engine', 'src/adapters', 'workers'];
const ENTRIES = ['src/ui', 'src/cli', 'scripts', 'test'];

function forbid(folder, others, allowTypeImports = false) {
  const names = others.map((other) => other.replace('src/', '')).join('|');
  const pattern = {
    // The adapters have a folder named workers too.
    regex: `^(\\.\\./)+(src/)?(?!workers/(rpc|pool|give-way)$)(${names})(/|$)`,
    message: `Imports run one way: ${LAYERS.toReversed().join(' → ')}. The interface reaches the engine through tools.`,
    allowTypeImports,
  };
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] } };
}

export default defineConfig(
  { ignores: ['dist', 'lib', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker knows the globals that the linter does not.
    rules: { 'no-undef': 'off' },
  },
  LAYERS.map((layer, index) => forbid(layer, [...LAYERS.slice(index + 1), ...ENTRIES])),
  forbid('src/ui', ['src/engine', 'src/adapters', 'src/cli'], true),
  {
    files: ['src/core/**', 'src/languages/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'fetch', 'indexedDB', 'Date', 'performance'] },
  },
);
