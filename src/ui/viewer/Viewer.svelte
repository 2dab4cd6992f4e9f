<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import Radar from '@lucide/svelte/icons/radar';
  import TextWrap from '@lucide/svelte/icons/text-wrap';
  import { fileRef } from '../../core/model/refs';
  import CopyContext from '../graph/CopyContext.svelte';
  import { hostLink } from '../link/host';
  import Answered from '../shared/Answered.svelte';
  import CopyButton from '../shared/CopyButton.svelte';
  import FilePath from '../shared/FilePath.svelte';
  import IconButton from '../shared/IconButton.svelte';
  import { Answer } from '../state/answer.svelte';
  import { atView } from '../state/places';
  import { Preference } from '../state/preference.svelte';
  import { NO_FILE, route } from '../state/route.svelte';
  import DetailBar from '../workspace/DetailBar.svelte';
  import Code from './Code.svelte';
  import Inspector from './Inspector.svelte';
  import { hrefFrom, type Shown } from './shown';

  const ROOM_FOR_INSPECTOR = 1680;

  let { shown }: { shown: Shown } = $props();
  const wraps = new Preference('wrap', false);
  const inspects = new Preference('inspector', innerWidth >= ROOM_FOR_INSPECTOR);
  const file = new Answer('read', () => ({ repo: shown.repo.repo, ref: fileRef(shown.path) }));
  const onHost = $derived(hostLink(shown.repo, shown.path, shown.lines));

  const hasInspector = $derived(inspects.value || shown.symbol !== undefined);

  function toggleInspector() {
    inspects.value = !hasInspector;
    route.replace({ symbol: undefined });
  }

  /** The last file stays, with its own lines and marks, until the next one has been read. */
  let lastRead: Shown | undefined;
  const read = $derived.by(() => {
    if (file.asked?.repo === shown.repo.repo && file.asked.ref === fileRef(shown.path)) lastRead = shown;
    return lastRead;
  });
</script>

<DetailBar closed={shown.isPreview ? undefined : NO_FILE}>
  <h2><FilePath path={shown.path} /></h2>
  <CopyButton label="Copy the path" class="button quiet icon small" iconOnly text={() => shown.path} />
  {#snippet actions()}
    {const impact = $derived(hrefFrom(shown, atView({ view: 'impact', path: shown.path })))}
    <a class="button quiet icon small" href={impact} aria-label="Impact of this file" title="Impact of this file">
      <Radar />
    </a>
    <CopyContext repo={shown.repo.repo} focus={[shown.path]} iconOnly />
    {#if onHost}
      {const label = $derived(`Open on ${onHost.host}`)}
      <a
        class="button quiet icon small"
        href={onHost.href}
        target="_blank"
        rel="noreferrer"
        aria-label={label}
        title={label}
      >
        <ExternalLink />
      </a>
    {/if}
    <IconButton
      small
      icon={TextWrap}
      label="Wrap lines"
      aria-pressed={wraps.value}
      onclick={() => (wraps.value = !wraps.value)}
    />
    <IconButton
      small
      icon={PanelRight}
      label="Outline and details"
      aria-pressed={hasInspector}
      onclick={toggleInspector}
    />
  {/snippet}
</DetailBar>

<div class="frame">
  <div class="panes">
    <section aria-label="File">
      <Answered answer={file}>
        {#snippet children({ content })}
          {#if read}<Code shown={read} text={content} wraps={wraps.value} />{/if}
        {/snippet}
      </Answered>
    </section>
    {#if hasInspector && read && !file.error}
      <section class="inspector" aria-label="Details"><Inspector shown={read} /></section>
    {/if}
  </div>
</div>

<style>
  h2 {
    display: flex;
    min-width: 0;
    font: inherit;
  }

  .frame {
    flex: 1;
    min-height: 0;
    container-type: inline-size;
  }

  .panes {
    display: flex;
    height: 100%;
  }

  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .inspector {
    flex: 0 0 clamp(290px, 30%, 400px);
    border-left: 1px solid var(--line);
    font-size: 0.8125rem;
  }

  @container (width < 720px) {
    .panes {
      flex-direction: column;
    }

    .inspector {
      flex-basis: 45%;
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }
</style>
