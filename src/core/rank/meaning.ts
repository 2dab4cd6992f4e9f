/** What the word table says of a query. */
import type { IndexedFile } from '../index/repo-index';
import { perObject } from '../model/memo';
import { embedText, likeness } from '../vectors/embed';
import { pathText } from '../vectors/paths';
import type { WordTable } from '../vectors/table';
import { comparerOf, packVectors, type Comparer } from '../vectors/vectors';

/** Unrelated words stay below this cosine. */
const LEAST_LIKENESS = 0.25;

/** A path's vector is made when its file is first among the best. */
const vectorOfPath = perObject(({ path }: IndexedFile, root: string | undefined, table: WordTable) =>
  packVectors([embedText(table, pathText(path, root), 'path')], table.width),
);

export class Meaning {
  readonly vector: Float32Array;
  readonly cosineOf: Comparer;

  constructor(
    private readonly table: WordTable,
    text: string,
  ) {
    this.vector = embedText(table, text);
    this.cosineOf = comparerOf(this.vector);
  }

  withPath(file: IndexedFile, root: string | undefined): number {
    return this.cosineOf(vectorOfPath(file, root, this.table), 0);
  }

  /** From 0 to 1: how nearly two stems are synonyms, or one the other's abbreviation. */
  synonymy(first: string, second: string): number {
    const cosine = likeness(this.table, first, second);
    return cosine < LEAST_LIKENESS ? 0 : cosine;
  }
}
