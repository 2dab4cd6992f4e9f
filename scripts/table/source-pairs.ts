/** Pairs doc comments with their definitions, other comments with the lines below them, and headings with their text. */
import type { FileParser } from '../../src/adapters/parser';
import { firstSentence } from '../../src/core/extract/notes';
import type { Outline } from '../../src/core/model/facts';
import { wordsOf } from '../../src/core/text/words';
import { languageKind, languageOf } from '../../src/languages/detect';
import { isOwn, MAX_CODE_LENGTH, MAX_FILE_BYTES, type Clone, type Pair } from './sources';

const MAX_PROJECT_BYTES = 20_000_000;
const LINES_BELOW_COMMENT = 10;
const BOILERPLATE = /copyright|licen[cs]e|inheritdoc|\b(todo|fixme|deprecated)\b|[;{}=]\s*$/i;
const NOTICE = /change(s|log)|history|release|news/i;

/** In order of blob id, which is as good as random, so that a large project is sampled evenly. */
function readFiles(clone: Clone): { path: string; text: string }[] {
  const tree = clone.git(['ls-tree', '-r', '-z', '--long', clone.revision]).toString();
  let projectBytes = 0;
  const files = [...tree.matchAll(/100\d+ blob (\w+) +(\d+)\t([^\0]+)/g)]
    .map(([, blob, size, path]) => ({ blob, size: Number(size), path }))
    .filter(({ path, size }) => isOwn(path) && size <= MAX_FILE_BYTES && languageKind(languageOf(path)) !== 'data')
    .filter(({ path }) => languageOf(path) !== 'text')
    .sort((a, b) => (a.blob < b.blob ? -1 : 1))
    .filter(({ size }) => (projectBytes += size) <= MAX_PROJECT_BYTES);
  const output = clone.git(['cat-file', '--batch'], files.map(({ blob }) => `${blob}\n`).join(''));
  let end = -1;
  return files.map(({ path, size }) => {
    const start = output.indexOf('\n', end + 1) + 1;
    end = start + size;
    return { path, text: output.toString('utf8', start, end) };
  });
}

/** The table ignores order, so to take away one occurrence of each word is to take away the sentence. */
function without(sentence: string, lines: readonly string[]): string {
  const words = wordsOf(lines.join('\n').slice(0, 4 * MAX_CODE_LENGTH));
  for (const word of wordsOf(sentence)) {
    const index = words.indexOf(word);
    if (index >= 0) words.splice(index, 1);
  }
  return words.join(' ').slice(0, MAX_CODE_LENGTH);
}

function* pairsIn(path: string, text: string, { definitions, docs }: Outline): Generator<Pair> {
  const lines = text.split('\n');
  for (const { kind, name, owner, summary, startLine, endLine } of definitions) {
    const body = lines.slice(startLine - 1, endLine);
    if (kind === 'heading' && !NOTICE.test(path)) yield { kind, prose: name, path, code: without(name, body) };
    else if (summary) yield { kind: 'doc', prose: summary, path, code: `${owner} ${without(summary, body)}` };
  }
  if (languageKind(languageOf(path)) !== 'code') return;
  const summaries = new Set(definitions.map(({ summary }) => summary));
  for (let index = 0; index < docs.length; index += 2) {
    const start = docs[index];
    // A run of line comments is one comment.
    while (index + 2 < docs.length && /^\s*$/.test(text.slice(docs[index + 1], docs[index + 2]))) index += 2;
    const end = docs[index + 1];
    const prose = firstSentence(text.slice(start, end));
    const below = text.slice(end, end + MAX_CODE_LENGTH).split('\n', LINES_BELOW_COMMENT);
    if (!summaries.has(prose)) yield { kind: 'comment', prose, path, code: without('', below) };
  }
}

export async function sourcePairs(clone: Clone, parser: FileParser): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const { path, text } of readFiles(clone)) {
    const outline = await parser.extract(languageOf(path), text);
    for (const pair of pairsIn(path, text, outline)) if (!BOILERPLATE.test(pair.prose)) pairs.push(pair);
  }
  return pairs;
}
