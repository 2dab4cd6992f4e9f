<!-- @component A small sign for a symbol's kind. -->
<script lang="ts">
  const COLOURS: Record<string, string> = {
    function: 'function',
    method: 'function',
    constructor: 'function',
    macro: 'function',
    constant: 'constant',
    variable: 'constant',
    field: 'constant',
    heading: 'comment',
    module: 'string',
  };

  let { kind }: { kind: string } = $props();
</script>

<span class="syntax-{COLOURS[kind] ?? 'type'}" role="img" aria-label={kind} title={kind} data-letter={kind[0]}></span>

<style>
  span::before {
    display: block;
    width: 16px;
    border-radius: 4px;
    background: color-mix(in srgb, currentColor 13%, transparent);
    font: 600 0.625rem/16px var(--sans);
    text-align: center;
    text-transform: uppercase;
    content: attr(data-letter);
  }

  span {
    flex: none;
  }
</style>
