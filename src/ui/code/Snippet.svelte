<script lang="ts">
  import type { PassageResult } from '../../core/model/results';
  import { excerptOf, type ExcerptLine } from '../search/excerpt';
  import { painted } from './painted';
  import { runsOf } from './pieces';
  import { snippetColours } from './snippet-colours';

  interface Props {
    path: string;
    passage: PassageResult;
    /** In pixels. */
    width: number;
    everyMatch?: boolean;
  }

  const MARGINS = 100;
  const LETTER_WIDTH = 7.6;

  let { path, passage, width, everyMatch = false }: Props = $props();
  const content = $derived(passage.content ?? '');
  const lines = $derived(excerptOf(passage, Math.floor((width - MARGINS) / LETTER_WIDTH), everyMatch));

  const colours = $derived.by(() => {
    // Out of its component, a script block would be read as markup.
    const readAs = passage.symbol && /\.(svelte|vue)$/.test(path) && !content.includes('<script') ? `${path}.ts` : path;
    return snippetColours(readAs, content);
  });

  function runsIn({ offset, from, to, marks }: ExcerptLine) {
    const marked = marks.map((mark) => ({ from: offset + mark.start, to: offset + mark.end }));
    return runsOf(content, { from: offset + from, to: offset + to }, colours, marked);
  }
</script>

{#each lines as line, index (index)}
  <div class={['line mono', { gap: index > 0 && line.number > lines[index - 1].number + 1 }]} data-line={line.number}>
    <span class="number">{line.number}</span>
    <code class={{ cut: line.cutBefore }} {@attach painted(runsIn(line))}></code>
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

  .cut::before {
    color: var(--muted);
    content: '…';
  }
</style>
