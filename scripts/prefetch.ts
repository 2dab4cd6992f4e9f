import type { Plugin } from 'vite';

/** Has the engine's script download beside the page's, and not only once the page has run and asks for it. */
export function prefetchEngine(): Plugin {
  return {
    name: 'dowse-prefetch',
    apply: 'build',
    transformIndexHtml(_, { bundle }) {
      const engine = Object.keys(bundle!).find((name) => /^assets\/engine-.*\.js$/.test(name));
      return [{ tag: 'link', attrs: { rel: 'prefetch', href: `./${engine}` }, injectTo: 'head' }];
    },
  };
}
