/** Feeds the scanners in batches, each with a time limit. */
import type { IndexedFile, Shard } from '../../core/index/repo-index';
import type { Pattern } from '../../core/query/pattern';
import type { Ranges } from '../../core/retrieve/scan';
import type { Matcher } from '../../core/retrieve/select';
import type { Engine } from '../engine';
import type { TextPlace } from '../library/pages';
import type { Repo } from '../library/repo';
import type { ScannerThread } from '../ports/workers';

const BATCH_BYTES = 4_000_000;
/** Some fifty times what an ordinary pattern needs for a batch. */
const BATCH_MILLISECONDS = 750;
/** Less text than this is not worth a thread of its own. */
const BYTES_PER_SCANNER = 8_000_000;

/** For each scanner, batches of positions in `files`. A shard always goes to the same one, which keeps its text. */
function share(files: readonly IndexedFile[], { index, manifest }: Repo, most: number): number[][][] {
  const count = Math.min(Math.ceil(manifest.bytes / BYTES_PER_SCANNER), most) || 1;
  const shares = Array.from({ length: count }, () => ({ batches: [] as number[][], room: 0 }));
  const shareOf = new Map<Shard, (typeof shares)[number]>(index.shards.map((shard, at) => [shard, shares[at % count]]));
  files.forEach(({ shard, size }, position) => {
    const own = shareOf.get(shard)!;
    if (own.room <= 0) {
      own.batches.push([]);
      own.room = BATCH_BYTES;
    }
    own.batches.at(-1)!.push(position);
    own.room -= size;
  });
  return shares.map(({ batches }) => batches);
}

async function scan(thread: ScannerThread, pattern: Pattern, places: TextPlace[], ranges?: Ranges[]) {
  const pages = [...new Set(places.map(({ page }) => page))];
  await thread.run((scanner) => scanner.load(pages));
  return thread.run((scanner) => scanner.linesIn(pattern, places, ranges), BATCH_MILLISECONDS);
}

export function matcherOf({ scanners: threads, signal }: Engine, repo: Repo): Matcher {
  return {
    async linesIn(pattern, files, ranges) {
      const lines = new Array<Uint32Array | null>(files.length);
      const scanning = share(files, repo, threads.length).map(async (batches, thread) => {
        for (const batch of batches) {
          signal?.throwIfAborted();
          const places = batch.map((position) => repo.placeOf(files[position]));
          const found = await scan(
            threads[thread],
            pattern,
            places,
            ranges && batch.map((position) => ranges[position]),
          );
          for (let at = 0, file = 0; at < found.length; at += found[at] + 1) {
            lines[batch[file++]] = found[at] ? found.subarray(at + 1, at + 1 + found[at]) : null;
          }
        }
      });
      await Promise.all(scanning);
      return lines;
    },
    rangesIn(pattern, texts, most) {
      // Passing many short texts takes time of its own.
      const milliseconds = BATCH_MILLISECONDS + texts.length / 200;
      return threads[0].run((scanner) => scanner.rangesIn(pattern, texts, most), milliseconds);
    },
  };
}
