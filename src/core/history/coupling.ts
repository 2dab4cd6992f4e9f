/** What changes together, counted on demand from the commits of the thing that is asked about. */
import { append } from '../model/lists';
import type { Touch } from './lineage';

export type Level = 'files' | 'symbols';

export interface Partner {
  /** A path or a uid. */
  key: string;
  /** The commits that changed both, newest first. */
  shared: Touch[];
  /** The share of the subject's commits that changed the partner too. */
  confidence: number;
  /** From 0 to 1. */
  score: number;
}

const LIFTING_HITS = 3;

export class Coupling {
  private readonly byKey = { files: new Map<string, Touch[]>(), symbols: new Map<string, Touch[]>() };

  /** `touches` come newest first. */
  constructor(private readonly touches: readonly Touch[]) {
    for (const touch of touches) {
      for (const path of touch.files) append(this.byKey.files, path, touch);
      for (const uid of touch.symbols) append(this.byKey.symbols, uid, touch);
    }
  }

  ofFile(path: string): Touch[] {
    return this.byKey.files.get(path) ?? [];
  }

  /** The commits that changed any of some symbols. */
  ofSymbols(uids: ReadonlySet<string>): Touch[] {
    return this.touches.filter(({ symbols }) => symbols.some((uid) => uids.has(uid)));
  }

  /** All that a subject's commits changed, itself included, best first. */
  partners(subject: readonly Touch[], level: Level): Partner[] {
    const together = new Map<string, Touch[]>();
    for (const touch of subject) for (const key of touch[level]) append(together, key, touch);
    const partners = Array.from(together, ([key, shared]) => {
      const score = this.scoreOf(shared.length, subject.length, this.byKey[level].get(key)!.length);
      return { key, shared, confidence: shared.length / subject.length, score };
    });
    return partners.sort(
      (left, right) =>
        right.score - left.score || right.shared.length - left.shared.length || (left.key < right.key ? -1 : 1),
    );
  }

  /** For each file that changes with one of the first few `hits`, how strongly, from 0 to 1. */
  liftsFrom(hits: readonly string[]): Map<string, number> {
    const lifts = new Map<string, number>();
    hits.slice(0, LIFTING_HITS).forEach((hit, rank) => {
      for (const { key, score } of this.partners(this.ofFile(hit), 'files')) {
        if (key !== hit) lifts.set(key, Math.max(lifts.get(key) ?? 0, score / (rank + 1)));
      }
    });
    return lifts;
  }

  /**
   * The cosine of the two sets of commits, less the part that the partner's habit of changing anyway explains, and
   * held back while the count is small. So a changelog comes low, and so does a pair that met once.
   */
  private scoreOf(both: number, subject: number, partner: number): number {
    const cosine = both / Math.sqrt(subject * partner);
    const rateWithout = (partner - both) / (this.touches.length - subject + 1);
    const unexplained = Math.max(0, 1 - rateWithout / (both / subject));
    return (cosine * unexplained * both) / (both + 1);
  }
}
