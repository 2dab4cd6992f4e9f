import { Query } from 'web-tree-sitter';
import { describe, expect, test } from 'vitest';
import { createParser, parseAndMatch } from '../../../src/adapters/parser';
import { readerFor } from '../../../src/adapters/syntax/grammars';
import { specOf } from '../../../src/languages';
import { CATALOG } from '../../../src/languages/catalog';
import { languageOf } from '../../../src/languages/detect';
import { describeFacts } from '../../support/facts';
import { edgesOf } from '../../support/graph';

/** Each gives some files, the facts of the first, and edges among them. */
const samples = Object.values<{ files; facts; edges }>(import.meta.glob('./samples/*.ts', { eager: true })).map(
  (sample) => {
    const [path, text] = Object.entries<string>(sample.files)[0];
    return { ...sample, language: languageOf(path), text };
  },
);
const parser = createParser();

function describeMatch(pattern, captures) {
  return `${pattern} ${captures.map(({ name, start, end }) => `${name}:${start}-${end}`).sort()}`;
}

test('every parsed language has a sample', () => {
  const parsed = Object.keys(CATALOG.code).filter((language) => specOf(language) && language !== 'header');
  expect(samples.map(({ language }) => language).sort()).toEqual(parsed.sort());
});

describe.each(samples)('$language', ({ language, text, files, facts, edges }) => {
  test('yields its definitions, docs, strings, imports and calls', async () => {
    const found = await parser.extract(language, text);
    expect(found.partial).toBe(false);
    expect(describeFacts(text, found)).toEqual(facts);
  });

  test('yields the same definitions with CRLF', async () => {
    const crlf = text.replaceAll('\n', '\r\n');
    expect(describeFacts(crlf, await parser.extract(language, crlf)).definitions).toEqual(facts.definitions);
  });

  test('resolves imports and calls across files', async () => {
    const found = await edgesOf(files);
    const isCall = (edge) => edge.includes(' calls ');
    expect(found).toEqual(expect.arrayContaining(edges));
    expect(found.filter(isCall)).toHaveLength(edges.filter(isCall).length);
  });

  test("has the matches of the library's own query engine", async () => {
    const spec = specOf(language)!;
    const reader = await readerFor(spec);
    const prepared = spec.prepare?.(text) ?? text;
    const expected = new Query(reader.parser.language!, spec.query)
      .matches(reader.parser.parse(prepared)!.rootNode)
      .map(({ patternIndex, captures }) => {
        const spans = captures.map(({ name, node }) => ({ name, start: node.startIndex, end: node.endIndex }));
        return describeMatch(patternIndex, spans);
      });
    const { matches } = parseAndMatch(reader, prepared, Infinity);
    expect(new Set(matches.map(({ pattern, captures }) => describeMatch(pattern, captures)))).toEqual(
      new Set(expected),
    );
  });
});
