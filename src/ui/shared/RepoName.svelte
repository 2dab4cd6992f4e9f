<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder';
  import FolderGit from '@lucide/svelte/icons/folder-git-2';
  import type { RepoInfo } from '../../core/model/results';
  import { shortCommit } from './text';

  let { repo }: { repo: RepoInfo } = $props();
  const { kind, ref, root } = $derived(repo.origin);
  const Icon = $derived(kind === 'folder' || kind === 'archive' ? Folder : FolderGit);
</script>

<span class="repo" title={repo.source}>
  <Icon color="var(--muted)" />
  <span class="truncate">
    <strong>{repo.name}</strong>{#if root}<span class="muted">/{root}</span>{/if}
    {#if ref}<span class="mono muted">@{ref === repo.commit ? shortCommit(ref) : ref}</span>{/if}
  </span>
</span>

<style>
  .repo {
    display: inline-flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
    color: var(--text);
  }

  strong {
    font-weight: 600;
  }
</style>
