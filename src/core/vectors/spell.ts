/** From words to the rows of the table that stand for them. */
import { perObject } from '../model/memo';
import { partsOf } from '../text/parts';
import { stemOf } from '../text/terms';
import type { WordTable } from './table';

/** An unknown word takes one of these by its hash, so that it is more like itself than like its pieces. */
export const SPARE_ROWS = 2048;

const SHORTEST_PIECE = 3;
const LONGEST_PIECE = 14;
/** Longer runs of letters are data. */
const LONGEST_COMPOUND = 28;

type Stems = WordTable['stems'];

/** The known stems in a compound, as `sock` and `addr` are in `sockaddr`. Long ones win, and letters may be left over. */
function piecesOf(stems: Stems, compound: string): number[] {
  const best = [{ worth: 0, rows: [] as number[] }];
  for (let end = 1; end <= compound.length; end++) {
    best[end] = best[end - 1];
    for (let start = Math.max(end - LONGEST_PIECE, 0); start <= end - SHORTEST_PIECE; start++) {
      const worth = best[start].worth + (end - start) ** 2;
      const row = worth > best[end].worth ? stems.get(compound.slice(start, end)) : undefined;
      if (row !== undefined) best[end] = { worth, rows: [...best[start].rows, row] };
    }
  }
  return best[compound.length].rows;
}

function spareRowOf(stems: Stems, unknown: string): number {
  let hash = 0;
  for (let index = 0; index < unknown.length; index++) hash = Math.imul(hash ^ unknown.charCodeAt(index), 0x9e3779b1);
  return stems.size + ((hash >>> 16) % SPARE_ROWS);
}

/** An unknown number means nothing, and has no row. */
function spellStem(stems: Stems, stemmed: string): number[] {
  const row = stems.get(stemmed);
  if (row !== undefined) return [row];
  if (/^\d/.test(stemmed) || stemmed.length > LONGEST_COMPOUND) return [];
  return [...piecesOf(stems, stemmed), spareRowOf(stems, stemmed)];
}

const MOST_REMEMBERED = 100_000;
const spelledBy = perObject<Stems, Map<string, number[]>, []>(() => new Map());

/** Gives the rows of a word. Each part that it has met is remembered. */
export function speller(stems: Stems): (word: string) => number[] {
  const known = spelledBy(stems);
  return (word) => {
    const rows: number[] = [];
    // The letters in `0x1f2e` or `3rd` are no words.
    for (const part of /^\d/.test(word) ? [word] : partsOf(word)) {
      let partRows = known.get(part);
      if (!partRows) {
        if (known.size === MOST_REMEMBERED) known.clear();
        known.set(part, (partRows = spellStem(stems, stemOf(part))));
      }
      for (const row of partRows) rows.push(row);
    }
    return rows;
  };
}
