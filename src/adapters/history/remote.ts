/** Deepens a clone in rounds. Each asks only for what the earlier ones and the indexed commit do not hold. */
import { DowseError } from '../../core/model/errors';
import type { Origin } from '../../core/model/source';
import type { Access } from '../../engine/ports/source';
import type { Pack } from '../sources/git/pack';
import { Remote, type Wish } from '../sources/git/remote';
import { allBut, keptSnapshot, type Snapshot } from '../sources/git/snapshot';
import { chooseRoute } from '../sources/route';
import type { Objects } from './objects';
import { parseCommit } from './walk';

export interface Download {
  mostBytes: number;
  signal: AbortSignal;
  /** With the bytes of all rounds so far. */
  report(bytes: number): void;
}

/** The rest of the allowance is for the newest version of each changed file. */
const SHARE_FOR_COMMITS = 0.8;
const LEAST_GROWTH = 1.2;

export class RemoteObjects implements Objects {
  readonly shortfall: string;
  private readonly packs: Pack[] = [];
  private remote: Remote | undefined;
  /** The top trees of the commits that have come, which stand for all that they hold. */
  private readonly tops = new Set<string>();
  private depth = 0;
  private bytes = 0;
  private isSpent = false;

  private constructor(
    readonly tip: string,
    private readonly connect: () => Promise<Remote>,
    private readonly download: Download,
    private readonly snapshot?: Snapshot,
  ) {
    this.shortfall = `The download stopped at its cap of ${Math.round(download.mostBytes / 1e6)} MB.`;
    if (snapshot) this.tops.add(snapshot.top);
  }

  static async open(origin: Origin, commit: string, access: Access, download: Download): Promise<RemoteObjects> {
    async function connect(): Promise<Remote> {
      const route = await chooseRoute(origin, access, { signal: download.signal });
      if (route instanceof Remote) return route;
      throw new DowseError('no_history', `${origin.name} can now be reached only through its host's API.`);
    }
    const snapshot = await keptSnapshot(origin, origin.ref ?? 'HEAD');
    return new RemoteObjects(commit, connect, download, snapshot?.commit === commit ? snapshot : undefined);
  }

  get trees() {
    return this.snapshot?.trees;
  }

  async find(id: string): Promise<Uint8Array | undefined> {
    for (const pack of this.packs) {
      const object = await pack.find(id);
      if (object?.type === 'commit') this.tops.add(parseCommit(id, object.content).tree);
      if (object) return object.content;
    }
    return undefined;
  }

  async deepen(wanted: number): Promise<boolean> {
    const affordable = (this.depth * SHARE_FOR_COMMITS * this.download.mostBytes) / this.bytes || Infinity;
    const depth = Math.floor(Math.min(wanted, affordable));
    this.isSpent ||= depth <= this.depth || affordable < LEAST_GROWTH * this.depth;
    if (this.isSpent) return false;
    this.depth = depth;
    this.isSpent = !(await this.fetch({ want: this.tip, depth, haves: [...this.tops] }));
    return !this.isSpent;
  }

  async expect(blobs: ReadonlySet<string>): Promise<void> {
    if (!this.snapshot) return;
    const entries = [...this.snapshot.trees.values()].flat();
    const leftOut = new Set(entries.map(({ id }) => id).filter((id) => blobs.has(id)));
    if (leftOut.size > 0) await this.fetch({ want: this.tip, depth: 1, haves: allBut(leftOut, this.snapshot) });
  }

  /** False if it would pass the cap. */
  private async fetch(wish: Wish): Promise<boolean> {
    const { mostBytes, report } = this.download;
    const earlier = this.bytes;
    if (earlier > mostBytes) return false;
    this.remote ??= await this.connect();
    try {
      const pack = await this.remote.fetch(wish, ({ done }) => {
        this.bytes = earlier + done;
        report(this.bytes);
        if (this.bytes > mostBytes) throw new DowseError('too_large', this.shortfall);
      });
      this.packs.push(pack);
      return true;
    } catch (error) {
      if ((error as DowseError).code === 'too_large') return false;
      throw error;
    }
  }
}
