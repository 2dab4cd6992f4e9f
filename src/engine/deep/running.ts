import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Embedder } from '../ports/deep';

const REMEMBERED_QUERIES = 256;

/** The model, shared between background work and queries. */
export class RunningModel implements Embedder {
  private readonly inTurn = pLimit(1);
  private readonly queries = new LRUCache<string, Float32Array>({ max: REMEMBERED_QUERIES });

  constructor(private readonly embedder: Embedder) {}

  get device() {
    return this.embedder.device;
  }

  get note() {
    return this.embedder.note;
  }

  embed(texts: readonly string[]): Promise<Float32Array[]> {
    return this.inTurn(() => this.embedder.embed(texts));
  }

  vectorOf(query: string): Float32Array | undefined {
    return this.queries.get(query);
  }

  /** Afterwards `vectorOf` knows it. */
  learn(query: string): Promise<void> {
    return this.inTurn(async () => {
      if (!this.queries.has(query)) this.queries.set(query, (await this.embedder.embed([query]))[0]);
    });
  }

  close(): void {
    this.embedder.close();
  }
}
