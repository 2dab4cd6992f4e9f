/** Counts a search's files by language and by folder. */
import type { Facet, SearchAnswer } from '../../core/model/results';
import { sharedFolder } from '../../core/text/paths';
import type { Found } from './find';

const MOST_FACETS = 8;

/** Neighbours mostly have the same key, so each run of them costs one look-up. */
class Tally {
  private readonly counts = new Map<string, number>();
  private key = '';
  private run = 0;

  add(key: string, count = 1): void {
    if (key !== this.key) this.endRun();
    this.key = key;
    this.run += count;
  }

  private endRun(): void {
    if (this.run > 0) this.counts.set(this.key, (this.counts.get(this.key) ?? 0) + this.run);
    this.run = 0;
  }

  all(): Facet[] {
    this.endRun();
    return Array.from(this.counts, ([value, count]) => ({ value, count }));
  }

  commonest(): Facet[] {
    const facets = this.all().sort((left, right) => right.count - left.count || (left.value < right.value ? -1 : 1));
    return facets.slice(0, MOST_FACETS);
  }
}

/** The folders at the first level where some part ways. */
function branchesOf(folders: readonly Facet[]): Facet[] {
  const shared = sharedFolder(folders.map(({ value }) => value));
  const branches = new Tally();
  for (const { value, count } of folders) {
    if (value !== shared) branches.add(value.slice(0, value.indexOf('/', shared.length)), count);
  }
  return branches.commonest();
}

export function facetsOf({ head, tail, corpus }: Found): SearchAnswer['facets'] {
  const [languages, folders] = [new Tally(), new Tally()];
  const files = head.map(({ evidence }) => evidence.file);
  corpus.indexes.forEach((index, position) => {
    const first = corpus.starts[position];
    for (let id = 0; id < index.files.length; id++) if (tail[first + id] > 0) files.push(index.files[id]);
  });
  for (const { language, folder } of files) {
    languages.add(language);
    folders.add(folder);
  }
  return { languages: languages.commonest(), folders: branchesOf(folders.all()) };
}
