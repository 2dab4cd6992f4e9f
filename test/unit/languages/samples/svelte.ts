export const files = {
  'src/Cart.svelte': `<!-- <script>function hidden() {}</script> -->
<script lang="ts" generics="T extends Array<string>">
  import { find } from './prices';

  /** Adds up the cart. Tax comes later. */
  function total(): number {
    return find('apple');
  }
</script>

<p>It's not code: function markup() {total()}</p>
`,
  'src/prices.ts': `export function find(name: string) {}
`,
};

export const facts = {
  definitions: ['5-8 function total@6: Adds up the cart.'],
  docs: ['/** Adds up the cart. Tax comes later. */'],
  strings: ["'./prices'", "'apple'"],
  imports: ['./prices', './prices find'],
  calls: ['7 find'],
};

export const edges = ['Cart.svelte imports prices.ts (import)', 'total calls find (import)'];
