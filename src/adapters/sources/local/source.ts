import pLimit from 'p-limit';
import { DowseError } from '../../../core/model/errors';
import { LIMITS } from '../../../core/model/limits';
import type { Progress } from '../../../core/model/results';
import type { Entry, Listing, Origin, SkipReason } from '../../../core/model/source';
import { Selection } from '../../../core/source/selection';
import { byPath } from '../../../core/text/paths';
import type { Reader } from '../../../engine/ports/source';
import { objectId } from '../object-id';
import { BatchReader } from './batch-reader';
import { needsFolder } from './handles';
import { keepScan, lastScan, type Stamp } from './scan';
import { contentOf, type LocalFile, type LocalTree } from './tree';
import { walk } from './walk';

type Report = (progress: Progress) => void;

const PARALLEL_READS = 256;
/** A file this fresh could change again and keep its time, on a file system with a coarse clock. */
const RACY_MILLISECONDS = 2000;

/** A folder or an archive. A file has to be read to learn its id, so it is held until it is asked for. */
export class LocalSource implements Reader {
  private readonly selection: Selection;
  private readonly limit = pLimit(PARALLEL_READS);
  private readonly reader = new BatchReader();
  private readonly held = new Map<string, Uint8Array>();
  private readonly stamps = new Map<string, Stamp>();
  private files = new Map<string, LocalFile>();

  constructor(
    private readonly origin: Origin,
    private readonly load: (report: Report) => Promise<LocalTree>,
    private readonly signal: AbortSignal,
  ) {
    this.selection = new Selection(origin);
  }

  async list(report: Report): Promise<Listing> {
    const { origin, selection } = this;
    const tree = await this.load(report);
    const { files, ignored } = await walk(tree, selection, this.signal).catch((error) => {
      throw error instanceof DOMException ? needsFolder(origin) : error;
    });
    selection.assertFits();
    this.files = new Map(files);

    const older = await lastScan(origin.location);
    const entries: Entry[] = [];
    await this.limit.map(files, async ([path, file]) => {
      this.signal.throwIfAborted();
      const found = await this.identify(path, file, older.stamps.get(path)).catch(unreadable);
      if (typeof found === 'string') selection.skipped.push({ path, reason: found });
      else entries.push(found);
      report({ step: 'unpack', done: entries.length, total: files.length, unit: 'files' });
    });
    const skipped = selection.finish();
    if (origin.kind === 'folder') await keepScan(origin.location, { stamps: this.stamps, ignored });
    const commit = tree.commit ?? null;
    return { origin, route: 'local', commit, committedAt: null, entries: entries.sort(byPath), skipped };
  }

  read(entries: Entry[]): Promise<(Uint8Array | SkipReason)[]> {
    return this.limit.map(entries, (entry) => this.take(entry).catch(unreadable));
  }

  private async identify(path: string, file: LocalFile, stamp?: Stamp): Promise<Entry | SkipReason> {
    this.selection.assertFits();
    const content = await file.getFile();
    const { size, lastModified } = content;
    if (size > LIMITS.fileBytes) return 'too-large';
    const isSettled = lastModified !== undefined && lastModified < Date.now() - RACY_MILLISECONDS;
    const isUnchanged = stamp?.size === size && stamp.lastModified === lastModified;
    const blob = isUnchanged ? stamp.blob : await this.hold(path, await this.reader.read(content));
    if (isSettled) this.stamps.set(path, { size, lastModified, blob });
    return { path, blob };
  }

  private hold(path: string, bytes: Uint8Array): Promise<string> {
    this.selection.weigh(bytes);
    this.held.set(path, bytes);
    return objectId('blob', bytes);
  }

  private async take({ path, blob }: Entry): Promise<Uint8Array | SkipReason> {
    const held = this.held.get(path);
    this.held.delete(path);
    if (held) return held;
    const bytes = await contentOf(this.files.get(path));
    // A file that has changed since it was listed must not be stored under its old id.
    return (await objectId('blob', bytes)) === blob ? bytes : 'unreadable';
  }
}

function unreadable(error: unknown): SkipReason {
  if (error instanceof DowseError) throw error;
  return 'unreadable';
}
