/** Indexes revisions of a repository on disk, and keeps their records in a file between runs. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { memoryStore } from '../../src/adapters/store/memory';
import type { Manifest } from '../../src/core/index/manifest';
import { LIMITS } from '../../src/core/model/limits';
import type { Origin } from '../../src/core/model/source';
import type { Source, Sources } from '../../src/engine/ports/source';
import { localEngine } from '../local-engine';
import { git } from './git';

const CACHE = '.cache/indexes';

function sourceOf(origin: Origin): Source {
  const { location, ref = 'HEAD', root = '.' } = origin;
  const sizes = new Map<string, number>();
  return {
    async list() {
      const lines = git(location, ['ls-tree', '-rlz', ref, root]).toString().split('\0');
      const entries = lines.flatMap((line) => {
        const [, blob, size, path] = /^100\d+ blob (\w+) +(\d+)\t(.*)$/s.exec(line) ?? [];
        sizes.set(blob, Number(size));
        return Number(size) <= LIMITS.fileBytes ? [{ path, blob }] : [];
      });
      return { origin, route: 'local', commit: ref, committedAt: null, entries, skipped: [] };
    },
    async read(entries) {
      const batch = git(location, ['cat-file', '--batch='], entries.map(({ blob }) => `${blob}\n`).join(''));
      let end = -1;
      // Each blob stands between two line ends.
      return entries.map(({ blob }) => batch.subarray(end + 2, (end += sizes.get(blob)! + 2)));
    },
    close() {},
  };
}

export function openIndexes(folder: string) {
  const file = join(CACHE, basename(folder));
  const [manifests, records]: [Map<string, Manifest>, Map<string, unknown>] = existsSync(file)
    ? deserialize(readFileSync(file))
    : [new Map(), new Map()];
  const storedKeys = [...records.keys()].join();
  const sources = { open: sourceOf, async stored() {} } as unknown as Sources;
  const { engine } = localEngine({ sources, store: memoryStore(manifests, records) });
  engine.extensions.length = 0;
  return {
    engine,
    open: (ref: string | undefined, root: string) =>
      engine.repos.open(
        { kind: 'folder', name: basename(folder), location: folder, ref, root: root || undefined },
        'indexed',
      ),
    save() {
      mkdirSync(CACHE, { recursive: true });
      if ([...records.keys()].join() !== storedKeys) writeFileSync(file, serialize([manifests, records]));
    },
  };
}
