import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { DowseError } from '../core/model/errors';
import { openSearchDescription } from '../core/site/opensearch';
import { LISTING_PATH, OPENSEARCH_PATH } from '../core/site/paths';

/** A web page can point a name of its own at loopback, and must not get to read the site that way. */
const OWN_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/;

/** Gives the address. */
export async function serve(folder: string, port: number): Promise<string> {
  if (!existsSync(join(folder, LISTING_PATH))) {
    throw new DowseError('bad_argument', `${folder} holds no Dowse site. Write one with dowse publish.`);
  }
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const { host = '' } = request.headers;
    if (!OWN_HOST.test(host)) return response.writeHead(403).end('Open this site as localhost.');
    if (request.url !== `/${OPENSEARCH_PATH}`) return files(request, response);
    response.setHeader('Content-Type', 'application/opensearchdescription+xml');
    response.end(openSearchDescription(`http://${host}`));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }) => {
    throw new DowseError('bad_argument', `Port ${port} cannot be used (${code}). Choose another with --port.`);
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
