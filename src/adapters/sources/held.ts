import { LIMITS } from '../../core/model/limits';
import type { Entry, Origin, SkipReason } from '../../core/model/source';
import { byPath, tooMuchText } from '../../core/source/selection';
import { objectId } from './object-id';

/** Enough of a file to tell that it is not text, as git does. */
const SNIFFED_BYTES = 8000;

/** Files that had to be read to be listed, kept so that they are read only once. */
export class HeldFiles {
  private readonly contents = new Map<string, Uint8Array>();
  private readonly listed: Entry[] = [];
  private textBytes = 0;

  constructor(private readonly origin: Origin) {}

  async add(path: string, bytes: Uint8Array): Promise<void> {
    if (!bytes.subarray(0, SNIFFED_BYTES).includes(0)) this.textBytes += bytes.length;
    if (this.textBytes > LIMITS.textBytes) throw tooMuchText(this.origin);
    const blob = await objectId('blob', bytes);
    this.contents.set(blob, bytes);
    this.listed.push({ path, blob });
  }

  get count(): number {
    return this.listed.length;
  }

  entries(): Entry[] {
    return this.listed.sort(byPath);
  }

  /** Copies, since a reader may transfer what it gets. */
  async read(entries: Entry[]): Promise<(Uint8Array | SkipReason)[]> {
    return entries.map(({ blob }) => this.contents.get(blob)?.slice() ?? 'unreadable');
  }
}
