export const files = {
  'src/Cart.vue': `<template>
  <p>It's {{ total() }}</p>
</template>

<script>
import { find } from './prices';
</script>

<script setup>
// Adds up the cart. Tax comes later.
const total = () => find('apple');
</script>
`,
  'src/prices.js': `export function find(name) {}
`,
};

export const facts = {
  definitions: ['10-11 function total@11: Adds up the cart.'],
  docs: ['// Adds up the cart. Tax comes later.'],
  strings: ["'./prices'", "'apple'"],
  imports: ['./prices', './prices find'],
  calls: ['11 find'],
};

export const edges = ['Cart.vue imports prices.js (import)', 'total calls find (import)'];
