<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
    /** What turning it on does. */
    children: Snippet;
  }

  let { label, checked, onchange, children }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label>
    <strong>{label}</strong>
    <input
      type="checkbox"
      role="switch"
      aria-describedby={id}
      {checked}
      onchange={(event) => onchange(event.currentTarget.checked)}
    />
  </label>
  <p {id} class="muted small">{@render children()}</p>
</div>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 4px;
  }

  input {
    appearance: none;
    width: 40px;
    height: 24px;
    border-radius: 12px;
    background: radial-gradient(circle, var(--surface) 8px, transparent 9px) 0 0 / 24px 24px no-repeat var(--muted);
    cursor: pointer;
    transition: background-position 0.15s;
  }

  input:checked {
    background-color: var(--accent);
    background-position: 16px 0;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
