import { Answer } from '../state/answer.svelte';
import { route } from '../state/route.svelte';

/** One letter begins too many ordinary words to be taken for a filter's name. */
const SHORTEST_WORD = 2;
const LONGEST_QUERY = 500;

/** Filters and their values that fit at the caret. Make it while a component starts. */
export class Completion {
  /** Where the user last typed. Undefined closes the list. */
  caret: number | undefined = $state();
  /** -1 while no item is chosen. */
  active: number;
  readonly #answer: Answer<'complete_query'>;

  constructor(repo: () => string | undefined) {
    this.#answer = new Answer('complete_query', () => {
      const query = route.link.q ?? '';
      if (this.caret === undefined || query.length > LONGEST_QUERY) return undefined;
      const word = query.slice(0, this.caret).split(/\s/).at(-1)!;
      return word.length < SHORTEST_WORD ? undefined : { repo: repo(), query, cursor: this.caret };
    });
    this.active = $derived((void this.#answer.asked, -1));
  }

  get items() {
    return this.#answer.value?.items ?? [];
  }

  move(step: number) {
    const { length } = this.items;
    this.active = this.active < 0 && step < 0 ? length - 1 : (this.active + step + length) % length;
  }

  /** The query with an item in place, and the caret's offset after it. */
  apply(item: { text: string }): { query: string; caret: number } {
    const { start, end } = this.#answer.value!;
    const { query } = this.#answer.asked!;
    const wantsMore = /[:/]$/.test(item.text);
    const head = query.slice(0, start) + item.text + (wantsMore ? '' : ' ');
    return { query: head + query.slice(end).replace(/^ /, wantsMore ? ' ' : ''), caret: head.length };
  }
}
