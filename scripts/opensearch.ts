import type { Plugin, PreviewServer, ViteDevServer } from 'vite';
import { openSearchDescription } from '../src/core/site/opensearch.ts';
import { OPENSEARCH_PATH } from '../src/core/site/paths.ts';

function serve({ middlewares }: PreviewServer | ViteDevServer) {
  middlewares.use(`/${OPENSEARCH_PATH}`, (request, response) => {
    response.setHeader('Content-Type', 'application/opensearchdescription+xml');
    response.end(openSearchDescription(`http://${request.headers.host}`));
  });
}

/** A local server knows its own address. A build learns it from `DOWSE_SITE_URL`. */
export function openSearch(): Plugin {
  return {
    name: 'dowse-opensearch',
    configureServer: serve,
    configurePreviewServer: serve,
    generateBundle() {
      const source = openSearchDescription(process.env.DOWSE_SITE_URL ?? '.');
      this.emitFile({ type: 'asset', fileName: OPENSEARCH_PATH, source });
    },
  };
}
