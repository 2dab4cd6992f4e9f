import { beforeAll, describe, expect, test } from 'vitest';
import { DowseError } from '../../../src/core/model/errors';
import { engineWith, pickedFiles } from '../../support/engine';
import { SHOP } from '../../support/shop';

let call;
beforeAll(async () => ({ call } = await engineWith(SHOP)) && undefined);

const search = (query, options = {}) => call('search', { query, ...options });
const paths = async (query, options = {}) => [
  ...new Set((await search(query, { limit: 100, ...options })).results.map(({ path }) => path)),
];
const first = async (query, options = {}) => (await search(query, options)).results[0];

describe('finds', () => {
  test.each([
    ['$state', 'src/Counter.svelte', 2],
    ['?.', 'src/checkout.ts', 6],
    ['#include', 'native/main.c', 1],
    ['C++', 'native/main.c', 3],
    ['foo(bar', 'native/main.c', 4],
    ['"lock file"', 'src/sessions.py', 5],
  ])('%s as typed', async (query, path, line) => {
    expect((await search(query)).results).toMatchObject([{ path, match_lines: [line] }]);
  });

  test.each([
    ['计算总额', 'src/refunds.py'],
    ['größe', 'src/refunds.py'],
    ['canary', 'deploy.yaml'],
    ['zeppelin', 'docs/shipping.rst'],
    ['src/store.ts', 'src/store.ts'],
    ['how are refunds issued', 'src/refunds.py'],
    ['tests for refunds', 'tests/test_refunds.py'],
    ['refunds documentation', 'docs/refunds.md'],
  ])('%s', async (query, path) => expect((await first(query)).path).toBe(path));

  test('a definition before its uses', async () => {
    const { results } = await search('flushAll');
    expect(results[0]).toMatchObject({
      path: 'src/store.ts',
      chunk_type: 'method',
      symbol: { qualified_name: 'Store.flushAll', line: 6 },
    });
    expect(results[1].path).toBe('src/checkout.ts');
  });

  test('through typos and unfinished words, and says so', async () => {
    const typo = await search('full_dispach_request');
    expect(typo.results[0].symbol.name).toBe('full_dispatch_request');
    expect(typo.corrections).toEqual([{ from: 'full_dispach_request', to: 'full_dispatch_request' }]);
    expect((await first('sesion cokie')).path).toBe('src/sessions.py');
    expect((await search('zeppel')).corrections).toEqual([{ from: 'zeppel', to: 'zeppelin' }]);
  });

  test('the line that formats a message, and not its translation', async () => {
    const result = await first('ValueError: refund of 120.50 exceeds the total of order A-1009');
    expect(result).toMatchObject({ path: 'src/refunds.py', symbol: { name: 'issue_refund' } });
    expect(result.reasons.map(({ signal }) => signal)).toContain('message');
  });

  test('the innermost frame of a pasted report, past its boilerplate', async () => {
    const report = `Crash after upgrading\n\n### Steps\n- [x] I searched the store of issues\n\nTraceback (most recent call last):
  File "/srv/shop/src/refunds.py", line 8, in issue_refund
  File "C:\\shop\\src\\sessions.py", line 6, in full_dispatch_request
AttributeError: no attribute sign\n\nstore: 2.1.0\ncheckout: 1.4\n`;
    expect((await paths(report)).slice(0, 2)).toEqual(['src/sessions.py', 'src/refunds.py']);
  });

  test('by meaning alone', async () => {
    expect(await first('reimburse a payment', { mode: 'semantic' })).toMatchObject({
      method: 'vector',
      path: expect.stringMatching(/refund/),
    });
    expect((await search('reimburse', { mode: 'keyword' })).results).toEqual([]);
  });

  test('a minified bundle last', async () => {
    expect((await paths('issueRefund', { mode: 'keyword' })).at(-1)).toBe('assets/index-3fa9c1.js');
  });
});

describe('filters', () => {
  test.each([
    ['refund is:test', ['tests/test_refunds.py']],
    ['refund is:vendored', ['extern/refund.js']],
    ['refund lang:python -is:test -path:latest', ['src/refunds.py']],
    ['refund path:*.md', ['docs/refunds.md']],
    ['sym:flushAll', ['src/store.ts']],
    ['canary OR zeppelin', ['deploy.yaml', 'docs/shipping.rst']],
    ['flushAll AND NOT (pending OR canary)', ['src/checkout.ts']],
    ['"store" case:yes -path:checkout', []],
    ['"lock" in:docs', ['src/latest.py', 'src/sessions.py']],
    ['"lock" in:code', []],
    ['thanks in:strings', ['src/checkout.ts']],
    ['pending kind:class', ['src/store.ts']],
    ['canary repo:other', []],
  ])('%s', async (query, expected) => expect((await paths(query, { mode: 'keyword' })).sort()).toEqual(expected));

  test('apply before the cut, in every mode', async () => {
    for (const mode of ['hybrid', 'keyword', 'semantic']) {
      expect(await paths('refund', { mode, limit: 1, file_extensions: ['.md'] })).toEqual(['docs/refunds.md']);
      expect(await paths('refund', { mode, limit: 1, path_filter: 'tests/' })).toEqual(['tests/test_refunds.py']);
      expect(await paths('refund', { mode, exclude_paths: ['src', 'tests'] })).not.toContain('src/refunds.py');
    }
  });

  test('match_source tells strings from docs', async () => {
    expect(await paths('exceeds', { match_source: 'strings' })).toEqual(['src/refunds.py']);
    expect(await paths('customers', { match_source: 'strings' })).toEqual([]);
    expect(await paths('customers', { match_source: 'docs' })).toEqual(['src/refunds.py']);
  });

  test('filter_type gives definitions of that kind', async () => {
    const kinds = async (filter_type) =>
      (await search('pending', { filter_type })).results.map(({ chunk_type }) => chunk_type);
    expect([await kinds('functions'), await kinds('types'), await kinds('modules')]).toEqual([
      ['method'],
      ['class'],
      ['module'],
    ]);
  });
});

describe('answers', () => {
  test('have falling scores from 0 to 1, and pages that add up', async () => {
    const { results, total_count } = await search('refund order', { limit: 100 });
    const scores = results.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((left, right) => right - left));
    expect(scores[0] <= 1 && scores.at(-1) >= 0).toBe(true);
    expect(results).toHaveLength(total_count);
    expect(await search('refund order', { offset: 2, limit: 2 })).toMatchObject({
      results: results.slice(2, 4),
      truncated: true,
    });
    expect((await search('refund order', { min_score: scores[1] - 0.0001 })).results).toEqual(results.slice(0, 2));
  });

  test('follow the formula of weighted fusion', async () => {
    const [keyword, mixed, semantic] = await Promise.all(
      [0, 0.25, 1].map((vector_weight) => first('zeppelin', { fusion: 'weighted', vector_weight })),
    );
    expect(keyword).toMatchObject({ score: 1, method: 'keyword' });
    expect(mixed.score).toBeCloseTo(0.25 * mixed.similarity + 0.75, 3);
    expect(semantic.score).toBeCloseTo(semantic.similarity, 3);
  });

  test.each(['thanks', '"thanks"'])('mark %s after an emoji', async (query) => {
    const { content, marks, start_line } = await first(query, { include_content: true });
    expect(marks.map(({ line, start, end }) => content.split('\n')[line - start_line].slice(start, end))).toEqual([
      'thanks',
    ]);
  });

  test('can be read by their refs', async () => {
    const { ref, content, symbol } = await first('issue_refund', { include_content: true });
    expect((await call('read', { ref })).content).toBe(content);
    expect(await call('read', { ref: symbol.ref })).toMatchObject({ start_line: 4, end_line: 8 });
  });

  test('cover all repositories in one ranking', async () => {
    const both = await engineWith(SHOP);
    const { repo } = await both.call('open_local', {
      picked: pickedFiles({ 'zeppelin.go': 'package air\n\nfunc Zeppelin() {}\n' }, 'air'),
    });
    const { results } = await both.call('search', { query: 'zeppelin', mode: 'keyword' });
    expect(results.map((result) => result.repo)).toEqual([repo, both.opened.repo]);
    await expect(both.call('read', { ref: results[0].ref })).rejects.toMatchObject({ code: 'unknown_repo' });
  });

  test('go on by keywords when the model does not load', async () => {
    const table = () => Promise.reject(new DowseError('model_failed', 'No model.'));
    const answer = await (await engineWith(SHOP, { table })).call('search', { query: 'canary' });
    expect(answer.results).toMatchObject([{ path: 'deploy.yaml', method: 'keyword' }]);
    expect(answer.coverage).toMatchObject({ complete: false, unavailable: [{ part: 'vectors' }] });
  });
});

describe('refuses', () => {
  test.each([
    [{ query: 'a', limit: 5000 }, 'bad_argument', /`limit`.*1 to 1000/],
    [{ query: 'a', colour: 1 }, 'bad_argument', /no argument `colour`/],
    [{ query: 'a', mode: 'fast' }, 'bad_argument', /`mode`.*hybrid/],
    [{ query: 'a'.repeat(50_001) }, 'bad_argument', /`query`.*50000/],
    [{ query: 'a', repo: 'other' }, 'unknown_repo', /"other"/],
    [{ query: 'x /ab(c/' }, 'bad_query', /column 7/],
    [{ query: 'x lang:klingon' }, 'bad_query', /klingon/],
  ])('input %#', (input, code, message) =>
    expect(call('search', input)).rejects.toMatchObject({ code, message: expect.stringMatching(message) }),
  );
});

describe('suggests', () => {
  test('words that occur together', async () => {
    const { suggestions } = await call('suggest_keywords', { keywords: ['session'] });
    expect(suggestions).toContainEqual({ keyword: 'cookie', count: 2, cooccurs_with: ['session'] });
  });

  test('related files', async () => {
    const { nodes } = await call('related_files', { query: 'refund', limit: 1 });
    expect(nodes).toMatchObject([
      { type: 'file', path: 'src/refunds.py', lang: 'python', summary: expect.stringContaining('issue_refund') },
    ]);
  });

  test.each([
    ['refund la', 'lang:'],
    ['-lang:py', 'lang:python'],
    ['path:do', 'path:docs/'],
    ['sym:flu', 'sym:flushAll'],
  ])('a completion of %s', async (query, text) => {
    expect((await call('complete_query', { query, cursor: query.length })).items[0].text).toBe(text);
  });

  test('files and symbols to jump to', async () => {
    expect((await call('jump', { kind: 'file', query: 'chkout' })).items[0].path).toBe('src/checkout.ts');
    expect((await call('jump', { kind: 'symbol', query: 'fdr' })).items[0].label).toBe(
      'SessionCookie.full_dispatch_request',
    );
  });
});

test('a pasted message is shown with the definition that holds it, and only words in scope are marked', async () => {
  const source = [
    'package a',
    'var errBusy = errors.New("another operation is still in progress")',
    '// progress of an operation',
    'type Strategy struct {',
    '  name string',
    '}',
  ];
  const { call } = await engineWith({ 'a.go': source.join('\n') });
  const [found] = (await call('search', { query: 'Failed: another operation is still in progress' })).results;
  expect(found.symbol.name).toBe('errBusy');
  const [{ marks }] = (await call('search', { query: 'progress in:docs', include_content: true })).results;
  expect(marks).toEqual([{ line: 3, start: 3, end: 11 }]);
});
