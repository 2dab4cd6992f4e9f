import { createParser } from '../../../src/adapters/parser';

/** Bare parsing of every file that has a grammar, in milliseconds. Loading the grammars is not counted. */
async function measure() {
  const files: [string, string][] = await (await fetch('texts.json', { cache: 'no-store' })).json();
  const parser = createParser();
  for (const language of new Set(files.map(([language]) => language))) await parser.parse(language, '');
  const start = performance.now();
  for (const [language, text] of files) await parser.parse(language, text);
  return { milliseconds: performance.now() - start };
}

onmessage = () => measure().then(postMessage, (error) => postMessage({ error: error.stack }));
