/** A text's vector is the sum of its distinct stems' vectors, each counted by the root of how often it occurs. */
import { IntList } from '../model/int-list';
import { perObject } from '../model/memo';
import { splitWords, type TokenRuns } from '../text/words';
import { Pool } from './pool';
import { speller } from './spell';
import type { Role, WordTable } from './table';
import { emptyVectors, setRow, toUnitLength, type Vectors } from './vectors';

/** A pool is as large as the table has rows, which is too much to make for each short text. */
const poolOf = perObject((table: WordTable) => new Pool(table));

/** One row for each run. */
export function embedRuns(table: WordTable, { words, tokens, starts }: TokenRuns): Vectors {
  const spell = speller(table.stems);
  const pieceStarts = new Uint32Array(words.length + 1);
  const spelled = new IntList();
  words.forEach((word, position) => {
    for (const piece of spell(word)) spelled.push(piece);
    pieceStarts[position + 1] = spelled.length;
  });
  const pieces = spelled.view();
  const pool = poolOf(table);
  const vectors = emptyVectors(starts.length - 1, table.width);
  starts.subarray(1).forEach((end, run) => {
    for (let token = starts[run]; token < end; token++) {
      const word = tokens[token];
      for (let index = pieceStarts[word]; index < pieceStarts[word + 1]; index++) pool.add(pieces[index]);
    }
    setRow(vectors, run, pool.drain('passage'));
  });
  return vectors;
}

/** Of unit length, or all zeros if the table can spell none of the words. */
export function embedText(table: WordTable, text: string, role: Role = 'query'): Float32Array {
  const pool = poolOf(table);
  for (const piece of splitWords(text, speller(table.stems))) pool.add(piece);
  return toUnitLength(pool.drain(role));
}

/** The cosine of two stems, or 0 unless the table has both. */
export function likeness({ stems, rows, width }: WordTable, first: string, second: string): number {
  if (!stems.has(first) || !stems.has(second)) return 0;
  const firstStart = stems.get(first)! * width;
  const secondStart = stems.get(second)! * width;
  let product = 0;
  let firstSquares = 0;
  let secondSquares = 0;
  for (let column = 0; column < width; column++) {
    const firstValue = rows[firstStart + column];
    const secondValue = rows[secondStart + column];
    product += firstValue * secondValue;
    firstSquares += firstValue * firstValue;
    secondSquares += secondValue * secondValue;
  }
  return product / Math.sqrt(firstSquares * secondSquares);
}
