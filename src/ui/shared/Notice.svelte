<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'info' | 'warning' | 'error';
    children: Snippet;
    actions?: Snippet;
  }

  let { tone = 'info', children, actions }: Props = $props();
</script>

<div class="notice {tone}" role={tone === 'error' ? 'alert' : 'status'}>
  <span class="sign">
    {#if tone === 'info'}<Info />{:else}<TriangleAlert />{/if}
  </span>
  <div class="content">
    <div class="message">{@render children()}</div>
    {#if actions}<div class="cluster">{@render actions()}</div>{/if}
  </div>
</div>

<style>
  .notice {
    --tone: var(--accent);
    display: flex;
    gap: 10px;
    padding: 8px 12px;
    border: 1px solid color-mix(in srgb, var(--tone) 22%, transparent);
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-size: 0.8125rem;
    text-align: start;
  }

  .warning {
    --tone: var(--warning);
    background: var(--warning-soft);
  }

  .error {
    --tone: var(--danger);
    background: var(--danger-soft);
  }

  .sign {
    display: flex;
    padding-top: 5px;
    color: var(--tone);
  }

  .content {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
    min-width: 0;
  }

  .message {
    flex: 1 1 16em;
    min-width: 0;
    padding: 3px 0;
    overflow-wrap: anywhere;
  }
</style>
