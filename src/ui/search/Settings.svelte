<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import type { Link } from '../link/format';
  import Choice from '../shared/Choice.svelte';
  import Popover from '../shared/Popover.svelte';
  import { route } from '../state/route.svelte';

  const DEFAULTS = { mode: 'hybrid', fusion: 'rrf', match: 'all', type: 'all' } as const;
  const WEIGHTED_DEFAULT = 0.7;
  const BOOSTS: Record<string, string> = { automatic: 'Automatic', '0.0': 'Off', '0.5': 'Some', '1.0': 'Most' };
  const NAMES = ['mode', 'fusion', 'weight', 'match', 'type', 'cochange'] as const;

  const link = $derived(route.link);
  const changed = $derived(NAMES.filter((name) => link[name] !== undefined).length);
  const weight = $derived(link.weight ?? (link.fusion === 'weighted' ? WEIGHTED_DEFAULT : undefined));

  /** A default stays out of the address. */
  function bind<Name extends keyof typeof DEFAULTS>(name: Name) {
    type Value = NonNullable<Link[Name]>;
    return {
      value: (link[name] ?? DEFAULTS[name]) as Value,
      onchange: (value: Value) => route.replace({ [name]: value === DEFAULTS[name] ? undefined : value }),
    };
  }

  function reset() {
    route.replace(Object.fromEntries(NAMES.map((name) => [name, undefined])));
  }
</script>

<Popover label="Search settings" class={['button quiet small', { icon: !changed }]} width={340}>
  {#snippet button()}
    <SlidersHorizontal />
    {#if changed}<span class="changed">{changed} changed</span>{/if}
  {/snippet}
  <Choice label="Mode" options={{ hybrid: 'Hybrid', keyword: 'Keyword', semantic: 'Semantic' }} {...bind('mode')} />
  {#if (link.mode ?? 'hybrid') === 'hybrid'}
    <Choice label="Fusion" options={{ rrf: 'By rank (RRF)', weighted: 'By weighted score' }} {...bind('fusion')} />
    <label class="field">
      <span class="title">
        Weight of meaning against words
        <span class="muted">{weight === undefined ? 'Automatic' : `${Math.round(weight * 100)}%`}</span>
      </span>
      <input
        type="range"
        min="0"
        max="1"
        step="0.05"
        value={weight ?? 0.5}
        oninput={(event) => route.replace({ weight: event.currentTarget.valueAsNumber })}
      />
    </label>
  {/if}
  <Choice label="Look in" options={{ all: 'All', code: 'Code', docs: 'Docs', strings: 'Strings' }} {...bind('match')} />
  <Choice
    label="Show"
    options={{ all: 'All', functions: 'Functions', types: 'Types', modules: 'Modules' }}
    {...bind('type')}
  />
  <Choice
    label="Lift files that change with the top results"
    options={BOOSTS}
    value={link.cochange?.toFixed(1) ?? 'automatic'}
    onchange={(value) => route.replace({ cochange: value === 'automatic' ? undefined : Number(value) })}
  />
  <button class="button" disabled={!changed} onclick={reset}>Reset</button>
</Popover>

<style>
  .changed {
    color: var(--accent);
  }

  .title {
    display: flex;
    justify-content: space-between;
  }
</style>
