import { SvelteSet } from 'svelte/reactivity';
import type { Mark, PassageResult, SearchResult } from '../../core/model/results';
import type { Link } from '../link/format';
import { Action } from '../state/action.svelte';
import { Answer } from '../state/answer.svelte';
import { dowse } from '../state/engine';
import { atFile, inRepo } from '../state/places';
import { NO_DETAIL, route } from '../state/route.svelte';
import { bestLine } from './excerpt';

const FIRST_PAGE = 12;
const LATER_PAGE = 40;
export const SHAPE = { limit: FIRST_PAGE, include_content: true, group_by_file: true };

/** A passage that the arrow keys can rest on. */
export interface Stop {
  /** The position of its result in the list. */
  index: number;
  result: SearchResult;
  passage: PassageResult;
  line: number;
}

export function passagesOf(result: SearchResult): PassageResult[] {
  return [result, ...(result.more ?? [])];
}

export function placeOf(result: SearchResult, line: number): Link {
  return { ...NO_DETAIL, ...inRepo(result.repo), ...atFile(result.path, line) };
}

/** Searches for something else, as one step that Back undoes. */
export function searchFor(q: string) {
  route.go({ ...NO_DETAIL, tab: undefined, q });
}

/** The results of the query in the address, and the selection among them. Make it while a component starts. */
export class Search {
  readonly answer: Answer<'search'>;
  readonly #openRepo: () => string;

  /** These three start afresh with each answer. */
  results: SearchResult[];
  expanded: SvelteSet<SearchResult>;
  #position: { index: number; passage: number };

  constructor(openRepo: () => string) {
    this.#openRepo = openRepo;
    this.answer = new Answer('search', () => this.#arguments());
    const question = $derived(JSON.stringify(this.answer.asked));
    this.results = $derived(this.answer.value?.results ?? []);
    this.expanded = $derived((void this.answer.value, new SvelteSet()));
    this.#position = $derived((void question, { index: 0, passage: 0 }));
  }

  /** Undefined when all repositories are searched. */
  get repo(): string | undefined {
    return route.link.scope === 'all' ? undefined : this.#openRepo();
  }

  get hasMore(): boolean {
    return this.results.length < (this.answer.value?.total_count ?? 0);
  }

  get selected(): Stop | undefined {
    const { index } = this.#position;
    const result = this.results[index];
    if (!result) return undefined;
    const passage = this.shownPassages(result)[this.#position.passage] ?? result;
    return { index, result, passage, line: bestLine(passage) };
  }

  get selectedPlace(): Link | undefined {
    return this.selected && placeOf(this.selected.result, this.selected.line);
  }

  readonly more = new Action(async () => {
    const { results } = this;
    const page = await dowse.call('search', { ...this.answer.asked!, offset: results.length, limit: LATER_PAGE });
    if (this.results === results && page.results.length > 0) this.results = [...results, ...page.results];
  });

  shownPassages(result: SearchResult): PassageResult[] {
    if (this.expanded.has(result)) return passagesOf(result);
    // Room on the first screen goes to further files, unless each passage is an exact match.
    return passagesOf(result).slice(0, result.match_lines || result === this.results[0] ? 2 : 1);
  }

  marksIn(repo: string, path: string): Mark[] {
    const result = this.results.find((found) => found.repo === repo && found.path === path);
    return result ? passagesOf(result).flatMap((passage) => passage.marks ?? []) : [];
  }

  select(index: number, passage: number) {
    this.#position = { index, passage };
  }

  /** Selects the passage after (1) or before (-1) the selected one. */
  move(step: number) {
    const { index, passage } = this.#position;
    const current = this.results[index];
    const neighbour = this.results[index + step];
    if (current && this.shownPassages(current)[passage + step]) this.select(index, passage + step);
    else if (neighbour) this.select(index + step, step > 0 ? 0 : this.shownPassages(neighbour).length - 1);
    if ((route.link.file || route.link.view) && this.selectedPlace) route.replace(this.selectedPlace);
  }

  #arguments() {
    const { q, mode, fusion, weight, match, type, cochange } = route.link;
    if (!q?.trim() || route.link.tab === 'flows') return undefined;
    const settings = { mode, fusion, vector_weight: weight, match_source: match, filter_type: type };
    return { repo: this.repo, query: q, cochange_boost: cochange, ...settings, ...SHAPE };
  }
}
