/**
 * The repositories that this site should have. A browser that evicts IndexedDB says nothing, so the list is kept in
 * `localStorage`, which some browsers spare.
 */
import type { RepoInfo } from '../../core/model/results';
import { dowse } from '../state/engine';
import { repos } from '../state/repos.svelte';

const KEY = `dowse.ledger ${new URL('.', location.href).pathname}`;

const read = (): RepoInfo[] => JSON.parse(localStorage.getItem(KEY) ?? '[]');
const write = (entries: RepoInfo[]) => localStorage.setItem(KEY, JSON.stringify(entries));
const without = (entries: RepoInfo[], others: Pick<RepoInfo, 'repo'>[]) =>
  entries.filter((entry) => !others.some(({ repo }) => repo === entry.repo));

/** Make it while a component starts. */
export class Ledger {
  /** Gone from the store, though nobody removed them. */
  evicted: RepoInfo[] = $state.raw([]);
  /** A list that was on its way during a removal still holds these. */
  #removing: Pick<RepoInfo, 'repo'>[] = [];
  /** Another tab can add to the ledger before this one hears of it, so only these can be missed. */
  #known = read();

  constructor() {
    $effect(() =>
      dowse.subscribe((event) => {
        if (event.type !== 'removing') return;
        this.#removing.push(event);
        this.forget([event]);
      }),
    );
    $effect(() => {
      if (!repos.list) return;
      const { list } = repos;
      this.#removing = this.#removing.filter(({ repo }) => repos.find(repo));
      // A published site loads its own again.
      const stored = without(list, this.#removing).filter(({ origin }) => origin.kind !== 'site');
      const evicted = without(this.#known, list);
      this.evicted = evicted;
      this.#known = [...evicted, ...stored];
      write([...without(read(), list), ...stored]);
    });
  }

  forget(gone: Pick<RepoInfo, 'repo'>[]) {
    this.evicted = without(this.evicted, gone);
    this.#known = without(this.#known, gone);
    write(without(read(), gone));
  }
}
