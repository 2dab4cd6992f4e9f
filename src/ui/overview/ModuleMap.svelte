<script lang="ts">
  import type { MapAnswer, ModuleInfo } from '../../core/model/graph-results';
  import Breakable from '../shared/Breakable.svelte';
  import { count } from '../shared/text';
  import { fittingPicture } from './layout';
  import { moduleHref } from './places';

  const marker = $props.id();

  const ruler = document.createElement('canvas').getContext('2d')!;
  // As the names are styled below. Fonts differ by a fifth from one system to the next.
  ruler.font = `600 0.8125rem ${getComputedStyle(document.body).fontFamily}`;
  const widthOf = (name: string) => ruler.measureText(name).width;

  let { modules, links }: Pick<MapAnswer, 'modules' | 'links'> = $props();
  let room = $state(0);
  let pointed: string | undefined = $state();
  /** In steps, so that dragging the splitter does not lay it out at every pixel. */
  const width = $derived(Math.floor(room / 60) * 60);
  const picture = $derived(width > 0 ? fittingPicture(modules, links, width, widthOf) : undefined);
  const heaviest = $derived(Math.max(...links.map((link) => link.weight)));
  const largest = $derived(Math.max(...modules.map((module) => module.size)));

  const touches = ({ from, to }: { from: string; to: string }, id?: string) => from === id || to === id;

  function isNear({ id }: ModuleInfo): boolean {
    return picture!.arrows.some((arrow) => touches(arrow, id) && touches(arrow, pointed));
  }
</script>

<figure class="card" aria-label="Map of the modules">
  <div bind:clientWidth={room}>
    {#if picture}
      <div class="picture" style:width="{picture.width}px" style:height="{picture.height}px">
        <svg width={picture.width} height={picture.height} aria-hidden="true">
          <marker
            id={marker}
            viewBox="0 0 8 8"
            refX="8"
            refY="4"
            markerWidth="8"
            markerHeight="8"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0,0 8,4 0,8z" fill="context-stroke" />
          </marker>
          {#each picture.arrows as arrow, index (index)}
            <path
              class={['arrow', { lit: touches(arrow, pointed) }]}
              d={arrow.path}
              stroke-width={1 + 2 * Math.sqrt(arrow.weight / heaviest)}
              marker-end="url(#{marker})"
            />
          {/each}
        </svg>
        {#each picture.boxes as { module, x, y, width, height } (module.id)}
          <a
            class={{ lit: isNear(module) }}
            href={moduleHref(module)}
            title={module.name}
            style:left="{x - width / 2}px"
            style:top="{y - height / 2}px"
            style:width="{width}px"
            style:height="{height}px"
            style:--tint="{4 + 16 * Math.sqrt(module.size / largest)}%"
            onpointerenter={() => (pointed = module.id)}
            onpointerleave={() => (pointed = undefined)}
            onfocus={() => (pointed = module.id)}
            onblur={() => (pointed = undefined)}
          >
            <strong class="two-lines"><Breakable text={module.name} /></strong>
            <span class="muted">{module.path ? count(module.size, 'definition') : count(module.files, 'file')}</span>
          </a>
        {/each}
      </div>
    {/if}
  </div>
  <figcaption class="small muted">
    Arrows lead to the code that is used; only the strongest are drawn.
    {#if picture && picture.boxes.length < modules.length}
      It shows {picture.boxes.length} of the {modules.length} listed below.
    {/if}
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
    padding: 16px 8px 8px;
    background: radial-gradient(var(--line) 1px, transparent 1px) 0 0 / 16px 16px var(--page);
  }

  figcaption {
    margin-top: 12px;
    text-align: center;
  }

  .picture {
    position: relative;
    margin: 0 auto;
  }

  svg {
    display: block;
    overflow: visible;
  }

  .arrow {
    fill: none;
    stroke: color-mix(in srgb, var(--muted) 55%, var(--page));
  }

  .arrow.lit {
    stroke: var(--accent);
  }

  a {
    position: absolute;
    display: flex;
    flex-direction: column;
    justify-content: center;
    padding: 0 8px;
    border: 1px solid color-mix(in srgb, var(--accent) 35%, var(--surface));
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--series-0) var(--tint), var(--surface));
    color: inherit;
    font-size: 0.6875rem;
    line-height: 1.35;
    text-align: center;
    text-decoration: none;
  }

  a.lit {
    border-color: var(--accent);
  }

  strong {
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 16px;
    overflow-wrap: anywhere;
  }
</style>
