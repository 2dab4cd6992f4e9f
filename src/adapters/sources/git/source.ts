import pLimit from 'p-limit';
import { LIMITS } from '../../../core/model/limits';
import type { Progress } from '../../../core/model/results';
import type { Entry, Listing, Origin, SkipReason } from '../../../core/model/source';
import { findRef, settle } from '../../../core/source/refs';
import { Selection, SKIPPED_MODES } from '../../../core/source/selection';
import { byPath } from '../../../core/text/paths';
import type { Reader } from '../../../engine/ports/source';
import { FOLDER_MODE } from './objects';
import type { Pack } from './pack';
import type { Remote } from './remote';
import { allBut, keepSnapshot, keptSnapshot, snapshotIn, type Snapshot } from './snapshot';

/** When one read lacks more than this, the next will too, so all the files in scope are fetched at once. */
const FEW_FILES = 50;

/** A shallow clone that downloads only what the last snapshot lacks, and then the older files that are asked for. */
export class GitSource implements Reader {
  private report!: (progress: Progress) => void;
  private selection!: Selection;
  private snapshot!: Snapshot;
  /** The ids that the server was told to leave out. */
  private olderIds = new Set<string>();
  private entries: Entry[] = [];
  private readonly packs: Pack[] = [];
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly origin: Origin,
    private readonly remote: Remote,
  ) {}

  async list(report: (progress: Progress) => void): Promise<Listing> {
    this.report = report;
    const target = findRef(this.origin, await this.remote.refs());
    this.snapshot = await this.snapshotOf(target.ref, target.oid);
    const { commit, committedAt } = this.snapshot;
    const origin = settle(this.origin, target, isFile(this.snapshot, target.path));
    this.selection = new Selection(origin);
    this.entries = entriesOf(this.snapshot, this.selection);
    // Kept also if it is refused as too large, so that a sub-folder of it downloads alone.
    await keepSnapshot(origin, target.ref, this.snapshot);
    const skipped = this.selection.finish();
    return { origin, route: 'git', commit, committedAt, entries: this.entries, skipped };
  }

  async read(entries: Entry[]): Promise<(Uint8Array | SkipReason)[]> {
    await this.inTurn(() => this.fetchOlder(entries));
    const contents: (Uint8Array | SkipReason)[] = [];
    for (const { blob } of entries) {
      const pack = await this.packWith(blob);
      const content = (await pack?.take(blob))?.content;
      // A pack passes over the very largest objects.
      const isSearchable = content !== undefined && content.length <= LIMITS.fileBytes;
      if (isSearchable) this.selection.weigh(content);
      contents.push(isSearchable ? content : 'too-large');
    }
    return contents;
  }

  private async snapshotOf(ref: string, want: string): Promise<Snapshot> {
    const older = await keptSnapshot(this.origin, ref);
    if (older) this.olderIds = new Set([...older.trees.values()].flat().map(({ id }) => id));
    if (older?.target === want) return older;
    const pack = await this.remote.fetch({ want, depth: 1, haves: older && [older.top] }, this.report);
    this.packs.push(pack);
    return snapshotIn(pack, want, this.origin, older);
  }

  /** Older files are asked for when they are copied, or come into scope. A server may have sent them all the same. */
  private async fetchOlder(entries: Entry[]): Promise<void> {
    const missing = [];
    for (const entry of entries) {
      if (this.olderIds.has(entry.blob) && !(await this.packWith(entry.blob))) missing.push(entry);
    }
    if (missing.length === 0) return;
    const wanted = new Set((missing.length > FEW_FILES ? this.entries : missing).map(({ blob }) => blob));
    const wish = { want: this.snapshot.target, depth: 1, haves: allBut(wanted, this.snapshot) };
    this.packs.push(await this.remote.fetch(wish, this.report));
    for (const blob of wanted) this.olderIds.delete(blob);
  }

  private async packWith(blob: string): Promise<Pack | undefined> {
    for (const pack of this.packs) {
      if (await pack.has(blob)) return pack;
    }
    return undefined;
  }
}

export function entriesOf({ top, trees }: Snapshot, selection: Selection): Entry[] {
  const entries: Entry[] = [];
  function visit(tree: string, prefix: string): void {
    for (const { name, mode, id } of trees.get(tree)!) {
      const path = prefix + name;
      if (mode === FOLDER_MODE) {
        if (selection.enters(path)) visit(id, `${path}/`);
      } else if (selection.takes(path, { reason: SKIPPED_MODES[mode] })) {
        entries.push({ path, blob: id });
      }
    }
  }
  visit(top, '');
  return entries.sort(byPath);
}

function isFile({ top, trees }: Snapshot, path: string): boolean {
  let id: string | undefined = top;
  for (const name of path.split('/')) id = id && trees.get(id)?.find((child) => child.name === name)?.id;
  return id !== undefined && !trees.has(id);
}
