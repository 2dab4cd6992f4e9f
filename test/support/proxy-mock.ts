import { request } from 'node:http';
import { listen } from './loopback';

const CORS = { 'access-control-allow-origin': '*', 'access-control-allow-headers': 'authorization, content-type' };

/** Takes `/host/path` as @isomorphic-git/cors-proxy does, but passes every request to one test server. */
export function startProxyMock(upstream: string) {
  return listen((incoming, response) => {
    if (incoming.method === 'OPTIONS') return void response.writeHead(200, CORS).end();
    const url = upstream + incoming.url!.replace(/^\/[^/]+/, '');
    const outgoing = request(url, { method: incoming.method, headers: incoming.headers }, (reply) => {
      response.writeHead(reply.statusCode!, { ...CORS, 'content-type': reply.headers['content-type'] ?? 'text/plain' });
      reply.pipe(response);
    });
    incoming.pipe(outgoing).on('error', () => response.writeHead(502, CORS).end());
  });
}
