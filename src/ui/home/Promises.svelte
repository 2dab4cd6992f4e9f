<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import SearchCode from '@lucide/svelte/icons/search-code';
  import Workflow from '@lucide/svelte/icons/workflow';

  const PROMISES = [
    { icon: SearchCode, title: 'Ask, or grep', text: 'Questions, names, regexes and stack traces go in one box.' },
    { icon: Workflow, title: 'See how it works', text: 'Follow calls and flows, and see what a change would touch.' },
    { icon: Lock, title: 'Keep it private', text: 'Your code and your searches stay on this device.' },
  ];
</script>

<ul>
  {#each PROMISES as promise (promise.title)}
    <li>
      <h2><promise.icon color="var(--accent)" /> {promise.title}</h2>
      <p class="muted">{promise.text}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(180px, 1fr));
    gap: 24px;
    padding-top: 32px;
    border-top: 1px solid var(--line);
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-bottom: 4px;
    font-size: 0.875rem;
  }
</style>
