import { spawn } from 'node:child_process';
import pLimit from 'p-limit';
import type { Objects } from '../history/objects';

/** A repository's objects, from one `git cat-file` that answers each id with a line and the content. */
export class DiskObjects implements Objects {
  readonly shortfall = 'The repository holds no older commits. In a shallow clone, `git fetch --unshallow` gets them.';
  private readonly child;
  private readonly output: AsyncIterator<Buffer>;
  private readonly inTurn = pLimit(1);
  private unread: Buffer = Buffer.alloc(0);

  constructor(
    folder: string,
    readonly tip: string,
  ) {
    const args = ['-C', folder, 'cat-file', '--batch=%(objectsize)'];
    this.child = spawn('git', args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.output = this.child.stdout[Symbol.asyncIterator]();
    // A git that has ended is noticed by the next read.
    this.child.stdin.on('error', () => {});
  }

  find(id: string): Promise<Uint8Array | undefined> {
    return this.inTurn(async () => {
      this.child.stdin.write(`${id}\n`);
      let line = '';
      while (!line.endsWith('\n')) line += await this.take(1);
      const size = Number(line);
      return Number.isNaN(size) ? undefined : new Uint8Array((await this.take(size + 1)).subarray(0, size));
    });
  }

  deepen = async () => false;

  expect = async () => {};

  close(): void {
    this.child.kill();
  }

  private async take(length: number): Promise<Buffer> {
    const chunks = [this.unread];
    for (let held = this.unread.length; held < length; held += chunks.at(-1)!.length) {
      const { done, value } = await this.output.next();
      if (done) throw new Error('git stopped');
      chunks.push(value);
    }
    const bytes = chunks.length > 1 ? Buffer.concat(chunks) : this.unread;
    this.unread = bytes.subarray(length);
    return bytes.subarray(0, length);
  }
}
