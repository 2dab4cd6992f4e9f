import type { RepoInfo } from '../../core/model/results';
import { dowse } from '../state/engine';
import { route } from '../state/route.svelte';
import { SHAPE } from './search.svelte';

/** The last has a typo, since the first correction builds an index of its own. */
const REHEARSALS = ['read the file', 'default options', 'retrun an erorr'];

/**
 * While the box is empty, does what the first keystroke would have to wait for: it loads the index, the model and the
 * viewer, and has the browser compile the ranking. Call it while a component starts.
 */
export function rehearseSearch(current: () => RepoInfo): void {
  // A published site would fetch pages for each query.
  const repo = $derived(current().origin.kind === 'site' ? undefined : current().repo);
  const index = $derived(repo && `${repo} ${current().stage} ${current().indexed_at}`);
  let rehearsed: string | undefined;

  async function rehearse(): Promise<void> {
    await import('../viewer/Viewer.svelte');
    for (const query of REHEARSALS) if (!route.link.q) await dowse.call('search', { repo, query, ...SHAPE });
  }

  $effect(() => {
    if (!index || index === rehearsed || route.link.q) return;
    rehearsed = index;
    // A real search meets the same failure, and reports it.
    rehearse().catch(() => {});
  });
}
