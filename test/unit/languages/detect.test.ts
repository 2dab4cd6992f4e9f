import { expect, test } from 'vitest';
import { CATALOG } from '../../../src/languages/catalog';
import { languageKind, languageLabel, languageOf, languagesNamed } from '../../../src/languages/detect';

test.each([
  ['src/main.go', 'go'],
  ['types/index.d.ts', 'typescript'],
  ['App.TSX', 'tsx'],
  ['include/fmt/base.h', 'header'],
  ['test/run.bats', 'bash'],
  ['Gemfile', 'ruby'],
  ['Gemfile.lock', 'lockfile'],
  ['docker/Dockerfile.dev', 'dockerfile'],
  ['dockerfile.go', 'go'],
  ['CMakeLists.txt', 'cmake'],
  ['.env.example', 'ini'],
  ['v1.go/LICENSE', 'text'],
  ['go', 'text'],
  ['a.constructor', 'text'],
])('%s is %s', (path, language) => {
  expect(languageOf(path)).toBe(language);
});

test.each([
  ['ts', ['tsx', 'typescript']],
  ['TypeScript', ['tsx', 'typescript']],
  ['tsx', ['tsx']],
  ['c', ['c', 'header']],
  ['C++', ['cpp', 'header']],
  ['c#', ['csharp']],
  ['golang', ['go']],
  ['shell', ['bash']],
  ['.yml', ['yaml']],
  ['klingon', []],
])('lang:%s means %j', (word, languages) => {
  expect(languagesNamed(word)).toEqual(languages);
});

test('a language has a label and a kind', () => {
  expect(languageLabel('csharp')).toBe('C#');
  expect(['rust', 'rst', 'yaml'].map(languageKind)).toEqual(['code', 'prose', 'data']);
});

test('no two languages claim one extension', () => {
  const entries = Object.values(CATALOG).flatMap((group) => Object.values(group));
  const extensions = entries.flatMap((entry) => entry.extensions.split(' '));
  expect(extensions).toEqual([...new Set(extensions)]);
});
