import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import prettyBytes from 'pretty-bytes';
import { nodePorts, nodeSources, readAnyHistory } from '../adapters/node/ports';
import { spawnThread } from '../adapters/node/thread';
import { indexerPool } from '../adapters/workers/pool';
import { connectTo } from '../adapters/workers/rpc';
import type { OriginOptions } from '../core/source/options';
import { openSearchDescription } from '../core/site/opensearch';
import { APP_LIST_PATH, OPENSEARCH_PATH } from '../core/site/paths';
import { createEngine, type Engine } from '../engine/engine';
import { SiteWriter } from '../engine/site/write';
import { APP_FOLDER, loadTable } from './app';
import { progressWriter, say } from './progress';
import { SiteFolder } from './site-folder';
import { subjectOf, type Subject } from './subject';

export interface PublishOptions extends OriginOptions {
  out: string;
  history: boolean;
  siteUrl?: string;
}

const INDEXER = new URL(/* @vite-ignore */ 'indexer.js', import.meta.url);

async function add(engine: Engine, writer: SiteWriter, { origin, shown }: Subject): Promise<void> {
  const repo = await engine.repos.open(origin, 'indexed');
  const { manifest, index } = repo;
  if (engine.ports.history) {
    await engine.history.complete(manifest);
    const { message } = await engine.history.status(manifest);
    if (message) say(`${origin.name}: ${message}`);
  }
  await writer.add({ repo, origin: { ...manifest.origin, ...shown } });
  for (const { path, reason } of index.skipped.filter((skip) => skip.reason !== 'binary')) {
    say(`${origin.name}: left out ${JSON.stringify(path)} (${reason})`);
  }
  const skipped = `${index.skipped.length} skipped`;
  say(`${origin.name}: ${manifest.files} files at ${manifest.commit!.slice(0, 7)}, ${skipped}`);
}

export async function publish(typed: string[], { out, history, siteUrl, ...scope }: PublishOptions): Promise<void> {
  const folder = new SiteFolder(out);
  const subjects = [...new Set(typed)].map((argument) => ({ argument, ...subjectOf(argument, scope) }));
  const urls = subjects.flatMap(({ origin, argument, shown }) => (shown ? [] : [[origin.location, argument] as const]));
  const engine = createEngine({
    ...nodePorts(),
    sources: nodeSources(new Map(urls)),
    indexers: indexerPool(() => connectTo(spawnThread(INDEXER)), availableParallelism()),
    table: loadTable,
    history: history ? readAnyHistory : undefined,
  });
  engine.events.subscribe(progressWriter());

  const writer = new SiteWriter(engine);
  for (const subject of subjects) await add(engine, writer, subject);

  const appPaths: string[] = JSON.parse(readFileSync(APP_FOLDER + APP_LIST_PATH, 'utf8'));
  const app = appPaths.map((path) => [path, readFileSync(APP_FOLDER + path)] as const);
  const files = new Map<string, Uint8Array | string>([...app, ...writer.files]);
  if (siteUrl) files.set(OPENSEARCH_PATH, openSearchDescription(siteUrl));
  folder.write(files);
  const indexBytes = [...writer.files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  say(`Wrote ${out}, with ${prettyBytes(indexBytes)} of index. See it with: dowse serve ${out}`);
}
