import { openSource } from '../../src/adapters/sources';
import type { Progress } from '../../src/core/model/results';
import type { Origin } from '../../src/core/model/source';
import type { Access } from '../../src/engine/ports/source';

/** Lists and reads all of an origin. `files` holds each entry's text, or the reason that it has none. */
export async function readAll(origin: Origin, access: Access = {}) {
  const source = openSource(origin, access);
  const progress: Progress[] = [];
  try {
    const listing = await source.list((step) => progress.push(step));
    const contents = await source.read(listing.entries);
    const texts = contents.map((content) => (typeof content === 'string' ? content : Buffer.from(content).toString()));
    const files = Object.fromEntries(listing.entries.map(({ path }, at) => [path, texts[at]]));
    return { ...listing, files, paths: Object.keys(files), progress };
  } finally {
    source.close();
  }
}
