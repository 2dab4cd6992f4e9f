<script lang="ts">
  import { languageKind, languageLabel } from '../../languages/detect';
  import { count } from '../shared/text';

  const MOST_LANGUAGES = 6;
  const LEAST_SHARE = 0.001;
  const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });

  let { languages }: { languages: { language: string; files: number; bytes: number }[] } = $props();

  const parts = $derived.by(() => {
    // One lock file or fixture can outweigh all the code.
    const written = languages.filter(({ language }) => languageKind(language) !== 'data');
    const sorted = (written.length > 0 ? written : languages).toSorted((first, second) => second.bytes - first.bytes);
    const named = sorted.slice(0, MOST_LANGUAGES).map((part, index) => {
      return { ...part, label: languageLabel(part.language), colour: `var(--series-${index})` };
    });
    const other = { label: 'Other', colour: 'var(--line-strong)', files: 0, bytes: 0 };
    for (const { files, bytes } of sorted.slice(MOST_LANGUAGES)) {
      other.files += files;
      other.bytes += bytes;
    }
    return other.files > 0 ? [...named, other] : named;
  });
  const total = $derived(parts.reduce((sum, part) => sum + part.bytes, 0) || 1);
</script>

<div class="bar" aria-hidden="true">
  {#each parts as { bytes, colour } (colour)}<span style:flex-grow={bytes} style:background={colour}></span>{/each}
</div>
<ul class="cluster small" aria-label="Languages">
  {#each parts as { label, files, bytes, colour } (colour)}
    <li title={count(files, 'file')}>
      <span class="dot" style:background={colour}></span>
      {label}
      <span class="muted">
        {bytes < LEAST_SHARE * total ? '< ' : ''}{PERCENT.format(Math.max(bytes / total, LEAST_SHARE))}
      </span>
    </li>
  {/each}
</ul>

<style>
  .bar {
    display: flex;
    gap: 2px;
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
  }

  ul {
    --gap: 2px 16px;
    margin-top: 8px;
  }
</style>
