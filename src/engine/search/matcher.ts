/** Feeds the scanner in batches, each with a time limit. */
import type { IndexedFile } from '../../core/index/repo-index';
import type { Matcher } from '../../core/retrieve/select';
import type { Repo } from '../library/repo';
import type { ScannerThread } from '../ports/workers';

const BATCH_BYTES = 4_000_000;
/** Some fifty times what an ordinary pattern needs for a batch. */
const BATCH_MILLISECONDS = 750;

function batchesOf(files: readonly IndexedFile[]): { start: number; end: number }[] {
  const batches: { start: number; end: number }[] = [];
  let bytes = Infinity;
  files.forEach(({ size }, position) => {
    if (bytes + size > BATCH_BYTES) {
      batches.push({ start: position, end: position });
      bytes = 0;
    }
    batches.at(-1)!.end++;
    bytes += size;
  });
  return batches;
}

export function matcherOf(thread: ScannerThread, repo: Repo): Matcher {
  return {
    async linesIn(pattern, files, ranges) {
      const lines: (Uint32Array | null)[] = [];
      for (const { start, end } of batchesOf(files)) {
        const places = files.slice(start, end).map((file) => repo.placeOf(file));
        await thread.run((scanner) => scanner.load([...new Set(places.map(({ page }) => page))]));
        const within = ranges?.slice(start, end);
        const found = await thread.run((scanner) => scanner.linesIn(pattern, places, within), BATCH_MILLISECONDS);
        for (let at = 0; at < found.length; at += found[at] + 1) {
          lines.push(found[at] ? found.subarray(at + 1, at + 1 + found[at]) : null);
        }
      }
      return lines;
    },
    rangesIn(pattern, texts, most) {
      // Passing many short texts takes time of its own.
      const milliseconds = BATCH_MILLISECONDS + texts.length / 200;
      return thread.run((scanner) => scanner.rangesIn(pattern, texts, most), milliseconds);
    },
  };
}
