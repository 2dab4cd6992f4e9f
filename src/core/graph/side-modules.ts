import { TRAITS } from '../index/traits';

/** Code that is not the product itself. As it calls everything, it would otherwise blur the communities. */
export const SIDE_MODULES = [
  { name: 'Tests', traits: TRAITS.test },
  { name: 'Vendored code', traits: TRAITS.vendored | TRAITS.minified },
  { name: 'Examples and docs', traits: TRAITS.example | TRAITS.docs },
  { name: 'Tooling', traits: TRAITS.tooling },
];
