/** Pairs as the trainer reads them: for each role, which rows of the table a text has, and how often. */
import { IntList } from '../../src/core/model/int-list';
import { wordsOf } from '../../src/core/text/words';
import { pathText } from '../../src/core/vectors/paths';
import { speller } from '../../src/core/vectors/spell';
import { byRole, type Role, type WordTable } from '../../src/core/vectors/table';
import type { Pair } from './sources';

/** Text `i` has `rows[starts[i]]` up to `rows[starts[i + 1]]`. */
export interface Bags {
  starts: Uint32Array;
  rows: Uint16Array;
  counts: Uint8Array;
}

/** Those of one project. */
export interface Examples {
  bags: Record<Role, Bags>;
  /** Equal for examples from one file. */
  files: Uint32Array;
}

const MIN_PROSE_WORDS = 3;
const MIN_CODE_WORDS = 4;
const MAX_COUNT = 255;

/** A sentence that a project repeats is boilerplate, so it counts once. */
function usable(pairs: readonly Pair[]): Pair[] {
  const distinct = new Map(pairs.map((pair) => [pair.prose, pair]));
  return [...distinct.values()].filter(
    ({ prose, code }) =>
      wordsOf(prose).length >= MIN_PROSE_WORDS && wordsOf(code.slice(0, 200)).length >= MIN_CODE_WORDS,
  );
}

function bagsOf(texts: readonly string[], spell: (word: string) => number[]): Bags {
  const spelled = new Map<string, number[]>();
  const [starts, rows, counts] = [new IntList(), new IntList(), new IntList()];
  starts.push(0);
  for (const text of texts) {
    const bag = new Map<number, number>();
    for (const word of wordsOf(text)) {
      if (!spelled.has(word)) spelled.set(word, spell(word));
      for (const row of spelled.get(word)!) bag.set(row, (bag.get(row) ?? 0) + 1);
    }
    for (const row of Uint16Array.from(bag.keys()).sort()) {
      rows.push(row);
      counts.push(Math.min(bag.get(row)!, MAX_COUNT));
    }
    starts.push(rows.length);
  }
  return { starts: starts.view().slice(), rows: new Uint16Array(rows.view()), counts: new Uint8Array(counts.view()) };
}

export function examplesOf(found: readonly Pair[], stems: WordTable['stems']): Examples {
  const pairs = usable(found);
  const spell = speller(stems);
  const fields = { query: 'prose', passage: 'code', path: 'path' } as const;
  const files = new Map(pairs.map(({ path }, index) => [path, index]));
  const textsIn = (role: Role) => pairs.map((pair) => (role === 'path' ? pathText(pair.path) : pair[fields[role]]));
  return {
    bags: byRole((role) => bagsOf(textsIn(role), spell)),
    files: Uint32Array.from(pairs, ({ path }) => files.get(path)!),
  };
}
