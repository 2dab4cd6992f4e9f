/** Completes the filter at the caret, with values that the repositories really have. */
import type { RepoIndex } from '../index/repo-index';
import { symbolAt } from '../index/symbols';
import { CHOICES } from '../query/filters';
import { FILTERS, lex, type FilterName } from '../query/lex';
import { jumpToDefinitions } from './jump';

export interface Completion {
  text: string;
  detail: string;
}

const MOST_ITEMS = 8;

const MEANINGS: Record<FilterName, string> = {
  path: 'Part of a path, or a glob',
  lang: 'A language',
  repo: 'A stored repository',
  symbol: 'The name of a definition',
  kind: 'A kind of definition',
  in: 'Code, docs or strings',
  is: 'Tests, vendored or generated files',
  case: 'Whether case matters',
};

function counted(values: readonly string[]): Completion[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const commonest = [...counts].sort(([, left], [, right]) => right - left);
  return commonest.map(([text, count]) => ({ text, detail: count === 1 ? '1 file' : `${count} files` }));
}

function valuesOf(
  name: FilterName,
  typed: string,
  indexes: readonly RepoIndex[],
  repoNames: readonly string[],
): Completion[] {
  const files = indexes.flatMap((index) => index.files);
  const folded = typed.toLowerCase();
  const begins = (text: string) => text.toLowerCase().startsWith(folded);
  switch (name) {
    case 'lang':
      return counted(files.map((file) => file.language).filter(begins));
    case 'repo':
      return repoNames.filter((text) => text.toLowerCase().includes(folded)).map((text) => ({ text, detail: '' }));
    case 'path':
      return counted(
        files.flatMap(({ path }) => {
          const start = `/${path}`.toLowerCase().indexOf(`/${folded.replace(/^\//, '')}`);
          return start < 0 ? [] : [path.slice(0, path.indexOf('/', start + folded.length) + 1 || undefined)];
        }),
      );
    case 'symbol': {
      const found = indexes.flatMap((index) => jumpToDefinitions(index, typed, 2 * MOST_ITEMS));
      const symbols = found
        .map(({ file, definition }) => symbolAt(file, definition))
        .filter(({ kind }) => kind !== 'heading');
      return symbols
        .filter((symbol, at) => symbols.findIndex((each) => each.name === symbol.name) === at)
        .map((symbol) => ({ text: symbol.name, detail: symbol.path }));
    }
    default:
      return Object.keys(CHOICES[name])
        .filter(begins)
        .map((text) => ({ text, detail: '' }));
  }
}

/** Each item replaces the query from `start` up to `end`. */
export function completeQuery(
  query: string,
  cursor: number,
  indexes: readonly RepoIndex[],
  repoNames: readonly string[],
) {
  const token = lex(query).find(({ start, end }) => start < cursor && cursor <= end);
  const { start, end } = token ?? { start: cursor, end: cursor };
  let items: Completion[] = [];
  if (token?.type === 'filter') {
    const prefix = query.slice(start, token.value.start);
    const quoted = (text: string) => (/[\s()]/.test(text) ? JSON.stringify(text) : text);
    items = valuesOf(token.name, token.value.text, indexes, repoNames).map(({ text, detail }) => ({
      text: prefix + quoted(text),
      detail,
    }));
  } else if (token?.type === 'value' && token.value.form === 'bare') {
    const typed = token.value.text.toLowerCase();
    items = Object.entries(FILTERS).flatMap(([name, spellings]) => {
      const spelling = spellings.find((each) => each.startsWith(typed));
      return spelling ? [{ text: `${spelling}:`, detail: MEANINGS[name as FilterName] }] : [];
    });
  }
  const isComplete = items.length === 1 && items[0].text === query.slice(start, end);
  return { start, end, items: isComplete ? [] : items.slice(0, MOST_ITEMS) };
}
