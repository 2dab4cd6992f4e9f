<!-- @component A few options side by side, of which one is chosen. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    /** Titles by value. */
    options: Record<Value, string>;
    value: Value;
    onchange: (value: Value) => void;
  }

  const name = $props.id();

  let { label, options, value, onchange }: Props = $props();
</script>

<div class="field" role="radiogroup" aria-labelledby={name}>
  <span id={name}>{label}</span>
  <div class="options">
    {#each Object.keys(options) as Value[] as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
        {options[option]}
      </label>
    {/each}
  </div>
</div>

<style>
  .options {
    display: flex;
    padding: 2px;
    border-radius: 7px;
    background: light-dark(var(--hover), var(--page));
  }

  label {
    position: relative;
    flex: auto;
    padding: 3px 8px;
    border-radius: 5px;
    color: var(--muted);
    text-align: center;
    white-space: nowrap;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
  }

  label:has(:checked) {
    background: light-dark(var(--surface), var(--hover));
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--text);
  }
</style>
