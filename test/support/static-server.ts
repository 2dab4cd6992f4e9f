import sirv from 'sirv';
import { listen } from './loopback';

/** Serves a folder below a sub-path with no special headers, as a plain static host does. */
export async function serveFolder(folder = 'dist', base = '/a/b/') {
  const files = sirv(folder, { dev: true, etag: true });
  const server = await listen((request, response) => {
    if (!request.url!.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url!.slice(base.length - 1);
    files(request, response);
  });
  return { ...server, url: server.origin + base };
}
