<script lang="ts">
  import LinkIcon from '@lucide/svelte/icons/link';
  import type { RepoInfo } from '../../core/model/results';
  import Choice from '../shared/Choice.svelte';
  import CopyButton from '../shared/CopyButton.svelte';
  import Popover from '../shared/Popover.svelte';
  import { shortCommit } from '../shared/text';
  import { route } from '../state/route.svelte';
  import { formatLink, type Link } from './format';
  import { sourceOf } from './source';

  let { repo }: { repo: RepoInfo } = $props();
  let revision: 'pin' | 'follow' = $state('pin');

  const source = $derived(sourceOf(repo));
  const canPin = $derived(repo.origin.kind === 'git' && repo.commit !== null);
  /** A repository that was opened at a commit has no branch of its own to follow. */
  const branch = $derived(source.ref && repo.commit?.startsWith(source.ref) ? undefined : source.ref);

  function absolute(link: Link): string {
    return new URL(formatLink(link), location.href.split(/[?#]/)[0]).href;
  }

  const address = $derived.by(() => {
    const commit = canPin && revision === 'pin' ? repo.commit! : undefined;
    return absolute({ ...route.link, ...source, ref: branch, commit });
  });

  function badge(): string {
    const image = new URL('badge.svg', location.href).href;
    return `[![Search with Dowse](${image})](${absolute({ ...source, ref: branch })})`;
  }
</script>

<Popover label="Share" class="button quiet" width={380}>
  {#snippet button()}<LinkIcon /> Share{/snippet}
  {#if canPin}
    <Choice
      label="The link leads to"
      options={{
        pin: `Commit ${shortCommit(repo.commit!)}`,
        follow: branch ? `The latest of ${branch}` : 'The latest commit',
      }}
      value={revision}
      onchange={(value) => (revision = value)}
    />
  {/if}
  <input
    class="input mono"
    aria-label="Link"
    readonly
    value={address}
    onfocus={(event) => event.currentTarget.select()}
  />
  <div class="cluster">
    <CopyButton label="Copy link" class="button primary" text={() => address} />
    {#if !source.local}<CopyButton label="Copy README badge" text={badge} />{/if}
  </div>
  <p class="muted small">
    It holds the search and the open file, but no code and no token.
    {#if source.local}Whoever opens it is asked for their own copy of “{repo.name}”.{/if}
    {#if route.link.scope === 'all'}It searches all the repositories that its reader has, and brings only {repo.name}.{/if}
  </p>
</Popover>
