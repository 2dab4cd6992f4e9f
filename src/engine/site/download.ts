/** Brings a site's records into the store: only those that are not there, and what search needs first. */
import pLimit from 'p-limit';
import type { Address, RecordFile } from '../../core/site/layout';
import type { Core } from '../context';
import { changesBetween } from '../indexing/changes';
import { sweepFamily } from '../indexing/sweep';
import type { Job } from '../jobs';
import { parseKey, repoKey } from '../library/parts';
import type { Edition } from './edition';

/** Browsers open six connections to a host, and a preview may need one. */
const AT_ONCE = 5;
/** Keyword search, symbols and the graph answer without these. */
const LATER_PARTS = /^(vectors|links)@/;
const REPORT_MILLISECONDS = 100;

/** The hashes of each record that the last download stored, by key. */
type Receipt = Map<string, string>;

interface Wanted {
  key: string;
  address: Address;
}

const hashesOf = ({ hashes }: Address) => hashes.join();

class Download {
  private done = 0;
  private total = 0;
  private reportedAt = 0;
  /** Stored keys by their hashes. A changed shard has new keys, while most of its pages are as they were. */
  private copies = new Map<string, string>();

  constructor(
    private readonly core: Core,
    private readonly job: Job,
    private readonly edition: Edition,
  ) {}

  /** With `isFirst`, the repository is published as soon as it can be searched. */
  async run(isFirst: boolean): Promise<void> {
    const { ports, library } = this.core;
    const { manifest } = this.edition;
    const receiptKey = repoKey(manifest, 'site');
    const { records } = await this.edition.contents();
    const listed = Array.from(records, ([name, address]) => ({ key: this.edition.keyOf(name), address }));
    const stored = new Set(await ports.store.keys(`${manifest.family}/`));
    const [earlier = new Map()] = (await ports.store.get([receiptKey])) as (Receipt | undefined)[];
    this.copies = new Map(Array.from(earlier, ([key, hashes]) => [hashes, key]));

    // Every key names its content, except those of the repository's own records.
    const isOwn = (key: string) => parseKey(key).owner === manifest.repo;
    const wanted = listed.filter(
      ({ key, address }) => !stored.has(key) || (isOwn(key) && earlier.get(key) !== hashesOf(address)),
    );
    const isLater = ({ key }: Wanted) => isOwn(key) || LATER_PARTS.test(parseKey(key).name);
    const fetched = wanted.filter(({ address }) => !this.copies.has(hashesOf(address)));
    this.total = fetched.reduce((sum, { address }) => sum + address.bytes, 0);

    await this.store(wanted.filter((record) => !isLater(record)));
    if (isFirst) await library.publish({ ...manifest, stage: 'searchable' });
    await this.store(wanted.filter(isLater));

    const receipt: Receipt = new Map(listed.map(({ key, address }) => [key, hashesOf(address)]));
    await library.records.delete([...earlier.keys()].filter((key) => isOwn(key) && !receipt.has(key)));
    await ports.store.put(new Map([[receiptKey, receipt]]));
    // Without the model, keyword search goes on, and each answer says why.
    await untilAborted(ports.table(), this.job.signal);
    await library.publish(manifest);
  }

  private async store(records: Wanted[]): Promise<void> {
    // One bad file should leave all the others stored for the next try.
    const inTurn = pLimit(AT_ONCE);
    let failure: { code?: string } | undefined;
    const storeOrNote = async (record: Wanted) => {
      if (this.job.signal.aborted || (failure && failure.code !== 'download_failed')) return;
      await this.storeOne(record).catch((error) => (failure = error));
    };
    await inTurn.map(records, storeOrNote);
    this.job.signal.throwIfAborted();
    if (failure) throw failure;
  }

  private async storeOne({ key, address }: Wanted): Promise<void> {
    const { store } = this.core.ports;
    const copy = this.copies.get(hashesOf(address));
    let [record] = copy ? await store.get([copy]) : [];
    if (!record) {
      record = (await this.edition.fetch<RecordFile>(address, this.job.signal)).record;
      this.report(address.bytes);
    }
    await store.put(new Map([[key, record]]));
  }

  private report(bytes: number): void {
    this.done += bytes;
    if (this.done < this.total && Date.now() - this.reportedAt < REPORT_MILLISECONDS) return;
    this.reportedAt = Date.now();
    this.job.report({ step: 'download', done: this.done, total: Math.max(this.total, this.done), unit: 'bytes' });
  }
}

/** Waits for some work to end, well or badly. */
async function untilAborted(work: Promise<unknown>, signal: AbortSignal): Promise<void> {
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  if (!signal.aborted) await Promise.race([work.catch(() => {}), aborted]);
  signal.throwIfAborted();
}

/** A stored index answers until the new one is whole. Nothing is fetched before `calm`. Gives counts of files. */
export function download(core: Core, job: Job, edition: Edition, calm: Promise<void>) {
  const { repo, family, files } = edition.manifest;
  async function locked() {
    await untilAborted(calm, job.signal);
    const older = await core.library.current(repo);
    await new Download(core, job, edition).run(!older);
    const changes = older
      ? await changesBetween(core.library.records, older, edition.manifest)
      : { added: files, changed: 0, removed: 0 };
    await sweepFamily(core, family);
    edition.forget();
    return changes;
  }
  return core.ports.tabs.lock(family, locked, job.signal);
}
