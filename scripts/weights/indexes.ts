/** Indexes revisions of a repository on disk, and keeps their records in a file between runs. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { memoryStore } from '../../src/adapters/store/memory';
import type { Manifest } from '../../src/core/index/manifest';
import { localEngine } from '../local-engine';

const CACHE = '.cache/indexes';

export function openIndexes(folder: string) {
  const file = join(CACHE, basename(folder));
  const [manifests, records]: [Map<string, Manifest>, Map<string, unknown>] = existsSync(file)
    ? deserialize(readFileSync(file))
    : [new Map(), new Map()];
  const storedKeys = [...records.keys()].join();
  const { engine } = localEngine({ store: memoryStore(manifests, records) });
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
