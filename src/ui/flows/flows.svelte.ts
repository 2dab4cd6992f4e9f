import type { ProcessInfo, RankedProcess } from '../../core/model/graph-results';
import type { Link } from '../link/format';
import { Answer } from '../state/answer.svelte';
import { atView } from '../state/places';
import { route } from '../state/route.svelte';

const PAGE = 8;
const STEPS_SHOWN = 7;

export function atFlow(start: string): Link {
  return atView({ view: 'flow', of: start });
}

/** The flows for the query in the address, and the selection among them. Make it while a component starts. */
export class Flows {
  readonly answer: Answer<'query'>;
  /** With no query, the list shows where the repository's flows start. */
  readonly map: Answer<'map'>;
  #limit: number;
  #position: number;

  constructor(repo: () => string) {
    const isShown = $derived(route.link.tab === 'flows');
    const query = $derived(route.link.q?.trim());
    const task = $derived(route.link.task?.trim() || undefined);
    this.#limit = $derived((void query, PAGE));
    this.#position = $derived((void query, void task, 0));
    this.map = new Answer('map', () => (isShown && !query ? { repo: repo() } : undefined));
    this.answer = new Answer('query', () => {
      if (!isShown || !query) return undefined;
      return { repo: repo(), query, task_context: task, limit: this.#limit, max_symbols: STEPS_SHOWN };
    });
  }

  get list(): (ProcessInfo | RankedProcess)[] {
    return (this.answer.value ?? this.map.value)?.processes ?? [];
  }

  get selected(): ProcessInfo | undefined {
    return this.list[this.#position];
  }

  get selectedPlace(): Link | undefined {
    return this.selected && atFlow(this.selected.id);
  }

  get hasMore(): boolean {
    return this.list.length < (this.answer.value?.total_processes ?? 0) && this.#limit + PAGE <= 100;
  }

  showMore() {
    this.#limit += PAGE;
  }

  select(index: number) {
    this.#position = index;
  }

  move(step: number) {
    if (this.list[this.#position + step]) this.#position += step;
    if ((route.link.file || route.link.view) && this.selectedPlace) route.replace(this.selectedPlace);
  }
}
