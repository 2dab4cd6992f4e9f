<!-- @component Part of a text, in its syntax colours and with its marks. -->
<script lang="ts">
  import { runsOf, type Coloured, type Piece, type Span } from './pieces';

  interface Props {
    text: string;
    colours: Coloured[];
    shown?: Span;
    marks?: Span[];
  }

  let { text, colours, shown, marks = [] }: Props = $props();
</script>

{#snippet coloured(pieces: Piece[])}
  {#each pieces as piece, index (index)}<span class={piece.colour}>{piece.text}</span>{/each}
{/snippet}

{#each runsOf(text, shown ?? { from: 0, to: text.length }, colours, marks) as run, index (index)}
  {#if run.marked}<mark>{@render coloured(run.pieces)}</mark>{:else}{@render coloured(run.pieces)}{/if}
{/each}
