import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { engineWith } from '../../support/engine';
import { makeRepo } from '../../support/repos';

const PIECES = [
  'foo',
  'Foo',
  'bar',
  'fooBar',
  'foo_bar',
  'x',
  '42',
  ' ',
  ' ',
  '\n',
  '\n',
  '.',
  '(',
  ')',
  '"',
  '-',
  '\\',
  '//',
  '$',
  'def ',
  'z'.repeat(100),
];
const piece = fc.constantFrom(...PIECES);
const text = fc.array(piece, { maxLength: 300, size: 'max' }).map((pieces) => pieces.join(''));
// More files than one ranking takes, so that paging goes on into the unranked rest.
const files = Object.fromEntries(
  fc.sample(text, { seed: 1, numRuns: 120 }).map((content, at) => [`f${at}.${['py', 'txt', 'js'][at % 3]}`, content]),
);
const repo = makeRepo(files);

let call;
beforeAll(async () => ({ call } = await engineWith(files)) && undefined);

/** git grep also matches an empty pattern after a file's last line end, where there is no line. */
function isRealLine(place: string): boolean {
  const [path, line] = place.split(':');
  return Number(line) <= files[path].replace(/\n$/, '').split('\n').length;
}

function grep(...args: string[]): string[] {
  try {
    return repo
      .git('grep', '--line-number', ...args)
      .split('\n')
      .map((line) => line.split(':', 2).join(':'))
      .filter(isRealLine)
      .sort();
  } catch (error) {
    if (error.status === 1) return [];
    throw error;
  }
}

async function searchAll(query: string): Promise<string[]> {
  const lines = [];
  for (let offset = 0, truncated = true; truncated; offset += 97) {
    const page = await call('search', { query, offset, limit: 97 });
    lines.push(...page.results.flatMap(({ path, match_lines }) => match_lines.map((line) => `${path}:${line}`)));
    ({ truncated } = page);
  }
  return lines.sort();
}

test('a literal matches the lines that git grep does', async () => {
  const literal = fc
    .tuple(fc.array(piece, { minLength: 1, maxLength: 3 }), fc.nat(2))
    .map(([pieces, cut]) => pieces.join('').replaceAll('\n', '').slice(cut))
    .filter((each) => each.length > 0 && each.length < 200);
  const property = fc.asyncProperty(literal, fc.boolean(), async (wanted, minds) => {
    const found = await searchAll(`${JSON.stringify(wanted)}${minds ? ' case:yes' : ''}`);
    expect(found).toEqual(grep(...(minds ? [] : ['-i']), '-F', '-e', wanted));
  });
  await fc.assert(property, { seed: 2, numRuns: 40 });
});

test('a phrase cut from a file at any two places matches the lines that git grep does', async () => {
  const lines = Object.values(files)
    .flatMap((content) => content.split('\n'))
    .filter((line) => line.length > 12 && line.length < 100);
  const phrase = fc
    .tuple(fc.constantFrom(...lines), fc.nat(6), fc.integer({ min: 5, max: 24 }))
    .map(([line, start, length]) => line.slice(start, start + length));
  const property = fc.asyncProperty(phrase, async (wanted) => {
    expect(await searchAll(JSON.stringify(wanted.toUpperCase()))).toEqual(grep('-i', '-F', '-e', wanted));
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});

test('a regex matches the lines that git grep does', async () => {
  const atom = fc.constantFrom(
    'foo',
    'oBa',
    'bar',
    'x',
    '.',
    '\\.',
    '[a-f]',
    '[^o]',
    '\\s',
    '\\w',
    '[[:digit:]]',
    '(foo|42)',
    '(bar)',
    'zzz',
    'def foo',
  );
  const element = fc.tuple(atom, fc.constantFrom('', '', '', '?', '+', '{2}')).map((parts) => parts.join(''));
  const branch = fc
    .tuple(
      fc.constantFrom('', '', '^'),
      fc.array(element, { minLength: 1, maxLength: 3 }),
      fc.constantFrom('', '', '$'),
    )
    .map((parts) => parts.flat().join(''));
  const property = fc.asyncProperty(fc.array(branch, { minLength: 1, maxLength: 2 }), async (branches) => {
    expect(await searchAll(`/${branches.join('|')}/`)).toEqual(grep('-i', '-E', '-e', branches.join('|')));
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

test('a pattern finds the same whatever it was asked with before', async () => {
  const all = grep('-i', '-E', '-e', 'bar ?\\(');
  const within = (ending: string) => all.filter((place) => place.includes(ending));
  expect(within('.py:').length).toBeGreaterThan(0);
  expect(await searchAll('/bar ?\\(/ lang:python')).toEqual(within('.py:'));
  expect((await searchAll('/bar ?\\(/ in:strings')).length).toBeLessThan(all.length);
  expect(await searchAll('/bar ?\\(/')).toEqual(all);
  expect(await searchAll('/bar ?\\(/ lang:js')).toEqual(within('.js:'));
});

test('any query gets an answer, or a refusal that points into it', async () => {
  const syntax = fc.constantFrom(
    ...PIECES,
    'AND ',
    'OR ',
    'NOT ',
    '/',
    '[',
    'path:',
    'lang:',
    'is:',
    'in:docs',
    'kind:type',
    'sym:',
    '“',
    '🎉',
    '\ud83c',
  );
  const query = fc
    .array(syntax, { minLength: 1, maxLength: 8 })
    .map((pieces) => pieces.join(''))
    .filter((each) => each.trim() !== '');
  const property = fc.asyncProperty(query, async (typed) => {
    const outcome = await call('search', { query: typed, include_content: true }).catch((error) => error);
    if (outcome.results) expect(outcome.results.every(({ score }) => score >= 0 && score <= 1)).toBe(true);
    else
      expect([outcome.message, outcome.code, outcome.details?.start < typed.length]).toEqual([
        outcome.message,
        'bad_query',
        true,
      ]);
  });
  await fc.assert(property, { seed: 4, numRuns: 150 });
});
