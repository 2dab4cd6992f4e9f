import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createParser, ParserCrash } from '../../../src/adapters/parser';
import { loadRuntime } from '../../../src/adapters/syntax/grammars';
import { describeDefinition, textsOf } from '../../support/facts';

const parser = createParser();
const namesIn = ({ definitions }) => definitions.map(({ name }) => name);

function pythonFunction(name: string, lines: number): string {
  return `# About ${name}.\ndef ${name}():\n${'    step()\n'.repeat(lines - 2)}`;
}

describe('passages', () => {
  test('follow definitions, merge small ones and split long ones', async () => {
    const sizes = { first: 20, second: 20, tiny: 3, small: 5, long: 100 };
    const text = Object.entries(sizes).map(([name, lines]) => pythonFunction(name, lines));
    const { passages, definitions } = await parser.extract('python', text.join(''));
    expect(passages.map((at) => `${at.startLine}-${at.endLine} ${definitions[at.definition].name}`)).toEqual([
      '1-20 first',
      '21-48 second',
      '49-81 long',
      '82-115 long',
      '116-148 long',
    ]);
  });

  test('cover each line once, and spans stay in order, whatever the text', async () => {
    const line = fc.constantFrom(
      ...['', '  ', 'class A {', 'class B:', '  def f(self):', 'function g() {', 'func (a A) h() {', '}', '};', ')'],
      ...['/** doc', '*/', '// note', '# Title', '## Part', '=====', '```', '"""', 'x = "😀 text"', '#if A', '#endif'],
      ...['<script>', '</script>', '  1, 2, 3,', 'int a, b;', '@mark', 'a.b(c)\r'],
    );
    const run = fc.tuple(line, fc.constantFrom(1, 1, 1, 7, 70)).map(([text, times]) => Array(times).fill(text));
    const language = fc.constantFrom('python', 'typescript', 'go', 'c', 'java', 'svelte', 'markdown', 'rst', 'yaml');
    const property = fc.asyncProperty(language, fc.array(run, { maxLength: 25, size: 'max' }), async (id, runs) => {
      const text = runs.flat().join('\n');
      const { passages, definitions, docs, strings } = await parser.extract(id, text);
      let next = 1;
      for (const { startLine, endLine, definition } of passages) {
        expect(startLine).toBe(next);
        expect(endLine - startLine).toSatisfy((more) => more >= 0 && more < 60);
        expect(definition).toBeLessThan(definitions.length);
        next = endLine + 1;
      }
      expect(next - 1).toBe(text.replace(/\n$/, '').split('\n').length);
      for (const [index, { startLine, line, endLine, parent }] of definitions.entries()) {
        expect(startLine <= line && line <= endLine && endLine < next && parent < index).toBe(true);
      }
      for (const offsets of [docs, strings]) expect(offsets).toEqual(offsets.toSorted((one, other) => one - other));
    });
    await fc.assert(property, { seed: 7, numRuns: 250 });
  });
});

test('offsets count UTF-16 units, and names may be in any script', async () => {
  const text = 'const face = "😀😀😀"; // größe\nfunction 计算总额() { return "abc" + "ab"; }\n';
  const facts = await parser.extract('javascript', text);
  expect(namesIn(facts)).toEqual(['face', '计算总额']);
  expect(textsOf(text, facts.strings)).toEqual(['"😀😀😀"', '"abc"']);
  expect(textsOf(text, facts.docs)).toEqual(['// größe']);
});

test('a script without an extension is read in the language of its first line', async () => {
  expect(namesIn(await parser.extract('text', '#!/usr/bin/env bash\ngreet() { :; }\n'))).toEqual(['greet']);
  expect(namesIn(await parser.extract('text', '#!/usr/bin/python3\ndef greet(): pass\n'))).toEqual(['greet']);
  expect(namesIn(await parser.extract('text', 'greet() { :; }\n'))).toEqual([]);
});

test('a summary keeps words that were blanked for the parser', async () => {
  const { definitions } = await parser.extract('rust', '/// Like assert!(ok), but soft.\nfn check() {}\n');
  expect(definitions[0].summary).toBe('Like assert!(ok), but soft.');
});

test('a doc block may stand one blank line above its definition, unless it opens the file', async () => {
  const text =
    '/** Licence. */\n\nfunction a() {}\n\n/** Sends. */\n\nfunction b() {}\n/** Of c. */\nc();\nfunction d() {}';
  const { definitions } = await parser.extract('javascript', text);
  expect(definitions.map(describeDefinition)).toEqual([
    '3-3 function a',
    '5-7 function b@7: Sends.',
    '10-10 function d',
  ]);
});

test('a table of numbers keeps its comments and its lines', async () => {
  const rows = Array.from({ length: 9 }, (_, row) => `\t{0x${row}, -1}, // row ${row}\n`);
  const text = `package a\nvar table = [][]int{\n${rows.join('')}}\nfunc after() {}\n`;
  const facts = await parser.extract('go', text);
  expect(facts.partial).toBe(false);
  expect(facts.definitions.map(describeDefinition)).toEqual(['2-12 variable table', '13-13 function after']);
  expect(textsOf(text, facts.docs)).toEqual(rows.map((_, row) => `// row ${row}`));
});

test('a Swift raw string is read whatever the heap held before', async () => {
  for (let file = 0; file < 20; file++) {
    const text = `final class Test${file}: Base {\n  let json = #"{"a": ${file}}"#\n}\n`;
    const { partial, strings } = await parser.extract('swift', text);
    expect([partial, ...textsOf(text, strings)]).toEqual([false, `#"{"a": ${file}}"#`]);
  }
});

test('a tree of any depth is read whole', async () => {
  const facts = await parser.extract('javascript', `const long = 'first'${' + a'.repeat(50_000)};\nclass After {}`);
  expect(facts).toMatchObject({ partial: false, strings: [13, 20] });
  expect(namesIn(facts)).toEqual(['long', 'After']);
});

test('memory stays flat over 10,000 files', async () => {
  const heap = await loadRuntime();
  const before = heap.buffer.byteLength;
  // Kept, these trees would outgrow the heap twice over.
  const body = 'a(b(c), d.e)\n'.repeat(8);
  for (let file = 0; file < 10_000; file++) await parser.extract('go', `package a\nfunc f${file}() {\n${body}}\n`);
  expect(heap.buffer.byteLength).toBe(before);
});

describe('text that cannot be read', () => {
  test('a syntax error in the middle leaves the rest', async () => {
    const text = `${pythonFunction('before', 20)}def broken(:\n    ]] = $\n${pythonFunction('after', 20)}`;
    const facts = await parser.extract('python', text);
    expect(facts.partial).toBe(true);
    expect(namesIn(facts)).toEqual(expect.arrayContaining(['before', 'after']));
    expect(facts.passages.at(-1)!.endLine).toBe(42);
  });

  test('a parse that runs out of time is partial, and the next one is whole', async () => {
    // Each unclosed comment makes the lexer read to the end of the file, which takes minutes in all.
    const facts = await createParser({ baseMilliseconds: 0 }).extract(
      'go',
      `package a\nfunc early() {}\n${'/* \n'.repeat(25_000)}`,
    );
    expect(facts.partial).toBe(true);
    expect(facts.passages.at(-1)!.endLine).toBe(25_002);
    expect(await parser.extract('go', 'package a\nfunc next() {}\n')).toMatchObject({ partial: false });
  });

  test('a list that would make matching quadratic is partial', async () => {
    const facts = await parser.extract('go', `package a\nvar ${'a, '.repeat(5000)}z int\n`);
    expect(facts.partial).toBe(true);
  });

  // Last, as it spoils the runtime of this file's thread.
  test('a grammar that aborts throws ParserCrash, then and from then on', async () => {
    await expect(createParser({ baseMilliseconds: 60_000 }).extract('java', 'a<'.repeat(30_000))).rejects.toThrow(
      ParserCrash,
    );
    await expect(parser.extract('go', 'package a')).rejects.toMatchObject({ name: 'ParserCrash' });
    expect(namesIn(await parser.extract('markdown', '# Still read'))).toEqual(['Still read']);
  });
});
