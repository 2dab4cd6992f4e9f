import type { Mark, RepoInfo } from '../../core/model/results';
import type { Lines, Link } from '../link/format';
import { inRepo } from '../state/places';
import { route } from '../state/route.svelte';

/** What the viewer shows. */
export interface Shown {
  repo: RepoInfo;
  path: string;
  lines?: Lines;
  symbol?: string;
  marks: Mark[];
  /** The selected result, which is not in the address. */
  isPreview: boolean;
}

/** A previewed file may belong to another repository than the open one, and so do the places that it leads to. */
export function hrefFrom({ repo }: Shown, place: Link): string {
  return route.href({ ...inRepo(repo.repo), ...place });
}

export function goFrom({ repo }: Shown, place: Link) {
  route.go({ ...inRepo(repo.repo), ...place });
}
