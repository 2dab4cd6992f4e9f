/** Reads files from a source into new shards. Reading, indexing and storing overlap. */
import { str as checksumOf } from 'crc-32';
import type { Content } from '../../core/index/catalogue';
import { DowseError } from '../../core/model/errors';
import { LIMITS } from '../../core/model/limits';
import type { Entry, SkipReason } from '../../core/model/source';
import type { Core } from '../context';
import type { Job } from '../jobs';
import { digestOf } from '../library/ids';
import { pageKey } from '../library/parts';
import type { Source } from '../ports/source';
import type { Place } from './stock';

export type Outcome = Place | SkipReason;

type Wanted = Entry & Content;
type Read = Content & { bytes: Uint8Array; position: number };

const FILES_PER_READ = 250;
/** The first shards are small, so that a small repository keeps every worker busy too. */
const FIRST_SHARD_BYTES = 200_000;
const LARGEST_SHARD_BYTES = 4_000_000;
const SHARD_GROWTH = 1.4;
/** A shard ends after one path in this many, so a small change moves no end, and a republished site keeps its files. */
const ENDING_ODDS = 8;
const MOST_OVERRUN = 1.5;

async function* readAhead(source: Source, files: readonly Wanted[]) {
  const readFrom = (start: number) => {
    const entries = files.slice(start, start + FILES_PER_READ).map(({ path, blob }) => ({ path, blob }));
    const reading = entries.length ? source.read(entries) : Promise.resolve([]);
    // It is awaited later, or never if the job ends first.
    reading.catch(() => {});
    return reading;
  };
  let next = readFrom(0);
  for (let start = 0; start < files.length; start += FILES_PER_READ) {
    const contents = await next;
    next = readFrom(start + FILES_PER_READ);
    yield contents.map((content, offset) => ({ content, position: start + offset }));
  }
}

export class Intake {
  private readonly outcomes: Outcome[] = [];
  private readonly storing = new Set<Promise<void>>();
  private failure: unknown;
  private done = 0;

  /** `textBytes` counts the text that the repository has in stock. */
  constructor(
    private readonly core: Core,
    private readonly job: Job,
    private readonly family: string,
    private readonly files: readonly Wanted[],
    private textBytes: number,
  ) {}

  /** For each file, where it now is, or why it is not indexed. */
  async from(source: Source): Promise<Outcome[]> {
    try {
      await this.fill(source);
    } finally {
      source.close();
      await Promise.all(this.storing);
    }
    if (this.failure) throw this.failure;
    return this.outcomes;
  }

  private async fill(source: Source): Promise<void> {
    let batch: Read[] = [];
    let bytes = 0;
    let target = FIRST_SHARD_BYTES;
    for await (const contents of readAhead(source, this.files)) {
      for (const { content, position } of contents) {
        if (typeof content === 'string') {
          this.settle(position, content);
          continue;
        }
        const { path, blob, language } = this.files[position];
        batch.push({ blob, language, bytes: content, position });
        bytes += content.length;
        if (bytes < target * (checksumOf(path) % ENDING_ODDS === 0 ? 1 : MOST_OVERRUN)) continue;
        await this.send(batch);
        batch = [];
        bytes = 0;
        target = Math.min(target * SHARD_GROWTH, LARGEST_SHARD_BYTES);
      }
    }
    if (batch.length) await this.send(batch);
  }

  /** Waits while the workers have enough to do, which bounds the memory of a fast source. */
  private async send(batch: Read[]): Promise<void> {
    while (this.storing.size > 3 * this.core.ports.indexers.size) await Promise.race(this.storing);
    if (this.failure) throw this.failure;
    const storing = this.store(batch)
      .catch((error) => void (this.failure ??= error))
      .finally(() => this.storing.delete(storing));
    this.storing.add(storing);
  }

  private async store(batch: Read[]): Promise<void> {
    const { core, family, job } = this;
    const { isText, pages, parts } = await core.ports.indexers.run((indexer) => indexer.takeIn(batch), job.signal);
    const { blobs, languages, sizes } = parts.catalogue;
    this.textBytes += sizes.reduce((sum, size) => sum + size, 0);
    if (this.textBytes > LIMITS.textBytes) {
      const limit = `${LIMITS.textBytes / 1e6} MB`;
      throw new DowseError(
        'too_large',
        `The repository has over ${limit} of text. Index one sub-folder with \`root\`.`,
      );
    }

    // The first path tells apart two shards that hold only copies of the same files.
    const shard = await digestOf([blobs, languages, this.files[batch[0].position].path]);
    const texts = pages.map((page, number): [string, unknown] => [pageKey(family, shard, number), page]);
    if (blobs.length) await core.library.records.put(family, shard, parts, texts);
    let slot = 0;
    batch.forEach(({ position }, at) =>
      this.settle(position, isText[at] ? { shard, size: sizes[slot], slot: slot++ } : 'binary'),
    );
    job.report({ step: 'read', done: this.done, total: this.files.length, unit: 'files' });
  }

  private settle(position: number, outcome: Outcome): void {
    this.outcomes[position] = outcome;
    this.done++;
  }
}
