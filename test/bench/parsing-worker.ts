import { createParser } from '../../src/adapters/parser';

async function measure(language: string) {
  const texts: string[] = await (await fetch('texts.json', { cache: 'no-store' })).json();
  const parser = createParser();
  const spent = { load: 0, parse: 0, extract: 0 };
  let partial = 0;
  const steps = {
    load: () => parser.extract(language, ''),
    parse: (text) => parser.parse(language, text),
    extract: async (text) => (partial += Number((await parser.extract(language, text)).partial)),
  };
  async function time(step: string, text = '') {
    const start = performance.now();
    await steps[step](text);
    spent[step] += performance.now() - start;
  }

  await time('load');
  // Taking turns gives both the same machine load, and the same gain from warm caches.
  const order = ['parse', 'extract'];
  for (const text of texts) for (const step of order.reverse()) await time(step, text);
  const milliseconds = Object.entries(spent).map(([step, sum]) => [`${step} ms`, Math.round(sum)]);
  return { partial, ...Object.fromEntries(milliseconds), ratio: Number((spent.extract / spent.parse).toFixed(2)) };
}

onmessage = ({ data }) => measure(data).then(postMessage, (error) => postMessage({ error: error.stack }));
