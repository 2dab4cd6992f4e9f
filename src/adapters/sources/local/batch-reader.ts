import type { Content } from './tree';

const SMALL_BYTES = 64_000;

/**
 * A browser asks another process for each file, which costs more than a small file's bytes. So the small files that are
 * asked for during one read make up the next.
 */
export class BatchReader {
  private waiting: Blob[] = [];
  private last: Promise<ArrayBuffer[] | undefined> = Promise.resolve(undefined);

  async read(content: Content): Promise<Uint8Array> {
    const batched = content instanceof Blob && content.size <= SMALL_BYTES ? await this.join(content) : undefined;
    return new Uint8Array(batched ?? (await content.arrayBuffer()));
  }

  private async join(file: Blob): Promise<ArrayBuffer | undefined> {
    const place = this.waiting.push(file) - 1;
    if (place === 0) this.last = this.last.then(() => readTogether(this.waiting.splice(0)));
    return (await this.last)?.[place];
  }
}

/** Nothing if one of them has changed or cannot be read, as only a read of each tells which. */
async function readTogether(files: Blob[]): Promise<ArrayBuffer[] | undefined> {
  const joined = new Blob(files);
  const bytes = await joined.arrayBuffer().catch(() => undefined);
  if (bytes?.byteLength !== joined.size) return undefined;
  let end = 0;
  return files.map(({ size }) => bytes.slice(end, (end += size)));
}
