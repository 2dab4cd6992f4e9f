export const files = {
  'src/Total.tsx': `import { Price } from './Price';

/** Shows the sum. */
export function Total({ cents }: { cents: number }) {
  return <Price cents={cents} title="total" />;
}
`,
  'src/Price.tsx': `export const Price = () => <b />;
`,
};

export const facts = {
  definitions: ['3-6 function Total@4: Shows the sum.'],
  docs: ['/** Shows the sum. */'],
  strings: ["'./Price'", '"total"'],
  imports: ['./Price', './Price Price'],
  calls: ['5 Price'],
};

export const edges = ['Total.tsx imports Price.tsx (import)', 'Total calls Price (import)'];
