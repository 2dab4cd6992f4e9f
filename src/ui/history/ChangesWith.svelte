<!-- @component The files and functions that commits have changed together with a file, or with one symbol of it. -->
<script lang="ts">
  import { shortPath } from '../../core/text/paths';
  import Resolved from '../graph/Resolved.svelte';
  import SymbolRow from '../graph/SymbolRow.svelte';
  import Answered from '../shared/Answered.svelte';
  import FilePath from '../shared/FilePath.svelte';
  import Folded from '../shared/Folded.svelte';
  import Panel from '../shared/Panel.svelte';
  import { Answer } from '../state/answer.svelte';
  import { atFile, atSymbol } from '../state/places';
  import { hrefFrom, type Shown } from '../viewer/shown';
  import HistoryControls from './HistoryControls.svelte';
  import PartnerRow from './PartnerRow.svelte';

  const SHOWN = 6;

  let { shown, symbol }: { shown: Shown; symbol?: string } = $props();
  const repo = $derived(shown.repo.repo);
  const history = new Answer('history_status', () => ({ repo }));
  const answer = new Answer('cochange', () =>
    history.value?.commits_analyzed
      ? { repo, ...(symbol ? { symbol } : { path: shown.path }), max_commits: 20 }
      : undefined,
  );
</script>

<Panel title="Changes with">
  <Resolved {answer} choose={atSymbol}>
    {#snippet children({ files, symbols, changes })}
      {#key symbol ?? shown.path}
        <Folded items={files} shown={SHOWN} noun="file">
          {#snippet children(file)}
            <PartnerRow partner={file} name={file.path} {changes}>
              <a class="row" href={hrefFrom(shown, atFile(file.path))}><FilePath path={file.path} /></a>
            </PartnerRow>
          {/snippet}
        </Folded>
        <Folded items={symbols} shown={SHOWN} noun="symbol">
          {#snippet children(other)}
            <PartnerRow partner={other} name={other.qualified_name} {changes}>
              <SymbolRow symbol={other} href={hrefFrom(shown, atSymbol(other))} aside={shortPath(other.path)} />
            </PartnerRow>
          {/snippet}
        </Folded>
      {/key}
      {#if files.length + symbols.length === 0}
        <p class="row muted">{changes > 0 ? 'It has only changed alone.' : 'No commit that was read changed it.'}</p>
      {/if}
    {/snippet}
  </Resolved>
  <Answered answer={history}>
    {#snippet children(status)}<div><HistoryControls repo={shown.repo} {status} /></div>{/snippet}
  </Answered>
</Panel>

<style>
  div {
    padding: 4px 8px 12px;
  }
</style>
