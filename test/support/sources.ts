import 'fake-indexeddb/auto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { openSource } from '../../src/adapters/sources';
import { createKeyring } from '../../src/adapters/sources/keyring';
import { listRefs } from '../../src/adapters/sources/route';
import { sourcesOver } from '../../src/adapters/sources/sources';
import type { Progress } from '../../src/core/model/results';
import type { Origin } from '../../src/core/model/source';
import type { Access, Source, Sources } from '../../src/engine/ports/source';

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

/** The browser's sources, run in this process. */
export function testSources(siteProxy?: string): Sources {
  function connect() {
    let source: Source | undefined;
    const api = {
      list: (origin: Origin, access: Access, report) => (source = openSource(origin, access)).list(report),
      read: (entries) => source!.read(entries),
      refs: listRefs,
    };
    return { run: (call) => call(api), close: () => source?.close() };
  }
  return sourcesOver(connect, createKeyring(siteProxy));
}

/** A folder as a browser without `showDirectoryPicker` gives it. */
export function pickedFiles(folder: string) {
  const found = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const files = found.map(({ parentPath, name }) => {
    const full = join(parentPath, name);
    const file = new File([readFileSync(full)], name, { lastModified: Math.floor(statSync(full).mtimeMs) });
    return { path: relative(folder, full), file };
  });
  return { kind: 'files' as const, name: basename(folder), files };
}

/** Makes `fetch` refuse, as a browser's does, an answer without CORS headers. `rewrite` leads a real host to its mock. */
export function browserFetch(rewrite = (url: string) => url): typeof fetch {
  const plain = fetch;
  return async (input, init) => {
    const url = rewrite(String(input));
    if (new URL(url).hostname !== '127.0.0.1') throw new TypeError(`No mock serves ${url}`);
    const response = await plain(url, init);
    if (init?.mode === 'no-cors' || response.headers.has('access-control-allow-origin')) return response;
    throw new TypeError('Failed to fetch');
  };
}
