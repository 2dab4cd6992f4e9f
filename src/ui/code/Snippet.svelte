<script lang="ts">
  import type { PassageResult } from '../../core/model/results';
  import { excerptOf } from '../search/excerpt';
  import { runsOf, type Piece } from './pieces';
  import { snippetColours } from './snippet-colours';

  interface Props {
    path: string;
    passage: PassageResult;
    everyMatch?: boolean;
  }

  let { path, passage, everyMatch = false }: Props = $props();
  const content = $derived(passage.content ?? '');
  const lines = $derived(excerptOf(passage, everyMatch));

  const colours = $derived.by(() => {
    // Out of its component, a script block would be read as markup.
    const readAs = passage.symbol && /\.(svelte|vue)$/.test(path) && !content.includes('<script') ? `${path}.ts` : path;
    return snippetColours(readAs, content);
  });

  function runsIn({ offset, from, to, marks }: (typeof lines)[number]) {
    const marked = marks.map((mark) => ({ from: offset + mark.start, to: offset + mark.end }));
    return runsOf(content, { from: offset + from, to: offset + to }, colours, marked);
  }
</script>

{#snippet coloured(pieces: Piece[])}
  {#each pieces as piece, index (index)}<span class={piece.colour}>{piece.text}</span>{/each}
{/snippet}

{#each lines as line, index (index)}
  <div class={['line mono', { gap: index > 0 && line.number > lines[index - 1].number + 1 }]} data-line={line.number}>
    <span class="number">{line.number}</span>
    <code class={{ marked: line.marks.length > 0, 'cut-before': line.cutBefore, 'cut-after': line.cutAfter }}>
      {#each runsIn(line) as run, index (index)}
        {#if run.marked}<mark>{@render coloured(run.pieces)}</mark>{:else}{@render coloured(run.pieces)}{/if}
      {/each}
    </code>
  </div>
{/each}

<style>
  .line {
    display: flex;
    padding-right: 12px;
    line-height: 20px;
  }

  .gap {
    margin-top: 5px;
  }

  .number {
    flex: none;
    min-width: 52px;
    padding-right: 14px;
    color: var(--muted);
    font-size: 0.6875rem;
    text-align: right;
    user-select: none;
  }

  code {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
    tab-size: 2;
  }

  /* A match must not be hidden past the edge. */
  .marked {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .cut-before::before,
  .cut-after::after {
    color: var(--muted);
    content: '…';
  }
</style>
