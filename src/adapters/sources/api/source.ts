import pLimit from 'p-limit';
import type { DowseError } from '../../../core/model/errors';
import { LIMITS } from '../../../core/model/limits';
import type { Entry, Listing, Origin, SkipReason } from '../../../core/model/source';
import { settle, splitsOf, unknownRef, type Split } from '../../../core/source/refs';
import { Selection, SKIPPED_MODES } from '../../../core/source/selection';
import { byPath } from '../../../core/text/paths';
import type { Reader } from '../../../engine/ports/source';
import { withCache } from '../database';
import { downloadFailed } from '../http';
import { objectId } from '../object-id';
import type { Commit, Host, TreeItem } from './host';

type Content = Uint8Array | SkipReason;

const PARALLEL_FILES = 12;
const PARALLEL_BATCHES = 3;
/** From this many requests on, the user is told that there are quicker ways. */
const MANY_REQUESTS = 300;

const encoder = new TextEncoder();

/** Lists the tree, then downloads only the files that are read. Each is checked against its id, and kept for a resume. */
export function apiSource(origin: Origin, host: Host): Reader {
  const items = new Map<string, TreeItem>();
  const limitFiles = pLimit(PARALLEL_FILES);
  let commit: Commit;
  let selection: Selection;
  let done = 0;

  function advance(count: number): void {
    done += count;
    const isSlow = items.size / Math.max(host.batchSize, 1) > MANY_REQUESTS;
    const note = isSlow ? `${host.client.host} allows no clone from a browser, so this is the slow way in.` : undefined;
    host.client.report({ step: 'download', done, total: items.size, unit: 'files', note });
  }

  async function list(): Promise<Listing> {
    const found = await findCommit(origin, host);
    commit = found.commit;
    const { path } = found.split;
    const settled = settle(origin, found.split, path !== '' && (await host.isFile(commit.id, path)));
    selection = new Selection(settled);
    const entries: Entry[] = [];
    for await (const item of host.tree(commit.id, settled.root, (folder) => selection.enters(folder))) {
      // GitHub sends sizes, and its whole tree at once. GitLab sends neither, so the rest would take long.
      if (selection.isFull && item.size === undefined) break;
      if (!selection.takes(item.path, { size: item.size, reason: SKIPPED_MODES[item.mode] })) continue;
      selection.expect(item.size ?? 0);
      entries.push({ path: item.path, blob: item.blob });
      items.set(item.blob, item);
      advance(0);
    }
    const skipped = selection.finish();
    const { id, committedAt } = commit;
    return { origin: settled, route: 'api', commit: id, committedAt, entries: entries.sort(byPath), skipped };
  }

  async function exactly(item: TreeItem): Promise<Content> {
    const bytes = await limitFiles(() => host.bytes(commit.id, item)).catch(unlessMissing);
    if (!bytes) return 'unreadable';
    if (bytes.length > LIMITS.fileBytes) return 'too-large';
    if ((await objectId('blob', bytes)) !== item.blob) throw downloadFailed(host.client.host);
    return bytes;
  }

  async function download(batch: TreeItem[], into: Map<string, Content>): Promise<void> {
    const texts = host.batchSize > 0 ? await host.texts(commit.id, batch) : [{}];
    const arriving = batch.map(async (item, at) => {
      const { text, size = 0 } = texts[at];
      const bytes = encoder.encode(text ?? '');
      const isExact = (await objectId('blob', bytes)) === item.blob;
      const content = size > LIMITS.fileBytes ? 'too-large' : isExact ? bytes : await exactly(item);
      if (item.size === undefined && typeof content !== 'string') selection.weigh(content);
      into.set(item.blob, content);
    });
    await Promise.all(arriving);
    await keep(origin, batch, into);
    advance(batch.length);
  }

  async function read(entries: Entry[]): Promise<Content[]> {
    const blobs = [...new Set(entries.map(({ blob }) => blob))];
    const contents = await keptOf(origin, blobs);
    advance(contents.size);
    const missing = blobs.filter((blob) => !contents.has(blob)).map((blob) => items.get(blob)!);
    const limit = pLimit(host.batchSize > 0 ? PARALLEL_BATCHES : PARALLEL_FILES);
    await limit
      .map(batchesOf(missing, Math.max(host.batchSize, 1)), (batch) => download(batch, contents))
      .finally(() => limit.clearQueue());
    // Equal files get a copy each, since a reader may transfer what it gets.
    return entries.map(({ blob }) => contents.get(blob)!).map((one) => (typeof one === 'string' ? one : one.slice()));
  }

  return { list, read };
}

/** Shortest name first: it is nearly always right, and without a token each try is one of 60 calls an hour. */
async function findCommit(origin: Origin, host: Host): Promise<{ commit: Commit; split: Split }> {
  for (const split of splitsOf(origin.ref ?? 'HEAD')) {
    const commit = await host.commit(split.ref);
    if (commit) return { commit, split };
  }
  throw unknownRef(origin);
}

function unlessMissing(error: DowseError): undefined {
  if (error.code !== 'not_found') throw error;
}

function batchesOf<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

async function keptOf({ location }: Origin, blobs: string[]): Promise<Map<string, Content>> {
  const found = await withCache((database) => {
    const { store } = database.transaction('downloads');
    return Promise.all(blobs.map((blob) => store.get([location, blob])));
  });
  return new Map(found?.flatMap((bytes, at) => (bytes ? [[blobs[at], bytes] as const] : [])));
}

async function keep({ location }: Origin, batch: TreeItem[], contents: Map<string, Content>): Promise<void> {
  await withCache((database) => {
    const { store, done } = database.transaction('downloads', 'readwrite', { durability: 'relaxed' });
    const writes = batch.map(({ blob }) => {
      const content = contents.get(blob);
      return content instanceof Uint8Array ? store.put(content, [location, blob]) : undefined;
    });
    return Promise.all([...writes, done]);
  });
}
