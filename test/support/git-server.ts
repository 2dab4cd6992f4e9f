import { spawn } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { listen } from './loopback';

/** `stall`, `drop` and `truncate` strike in the middle of a pack: silence, a reset, and a clean but early end. */
export type Fault = 404 | 401 | 500 | 'html' | 'no-cors' | 'stall' | 'drop' | 'truncate' | 'corrupt';

const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'authorization, content-type, git-protocol',
};
const ROUTE = /^\/(.+?)(?:\.git)?(\/info\/refs|\/git-upload-pack)(?:\?(.*))?$/;

/** Real `git http-backend` on loopback, with CORS. `repos` maps a name such as `team/shop` to a bare or work folder. */
export async function startGitServer(repos: Record<string, string> = {}) {
  const folders = new Map(Object.entries(repos));
  const server = {
    ...(await listen(handle)),
    /** Set it to make every request fail in that way. */
    fault: undefined as Fault | undefined,
    /** Set it to make every repository private. */
    token: undefined as string | undefined,
    /** Old names, with the URLs that they redirect to. */
    moved: new Map<string, string>(),
    url: (name: string) => `${server.origin}/${name}.git`,
    /** Serves one more repository, and gives its URL. */
    add(name: string, folder: string): string {
      folders.set(name, folder);
      return server.url(name);
    },
  };

  function handle(request: IncomingMessage, response: ServerResponse) {
    const { fault, token } = server;
    const [, name, path, query = ''] = ROUTE.exec(request.url!) ?? [];
    const folder = folders.get(name);
    const password = atob(request.headers.authorization?.replace('Basic ', '') ?? '').split(':')[1];
    if (fault !== 'no-cors') response.setHeaders(new Headers(CORS));

    if (request.method === 'OPTIONS') return response.writeHead(204).end();
    if (server.moved.has(name)) {
      return response.writeHead(301, { Location: `${server.moved.get(name)}${path}?${query}` }).end();
    }
    if (typeof fault === 'number') return response.writeHead(fault).end();
    if (fault === 'html')
      return response.writeHead(200, { 'Content-Type': 'text/html' }).end('<!doctype html><p>Hello');
    if (token && password !== token) return response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="git"' }).end();
    if (!folder || request.method === 'HEAD') return response.writeHead(404).end();
    void runBackend(request, response, { GIT_PROJECT_ROOT: folder, PATH_INFO: path, QUERY_STRING: query }, fault);
  }

  return server;
}

export type GitServer = Awaited<ReturnType<typeof startGitServer>>;

async function runBackend(request: IncomingMessage, response: ServerResponse, route: object, fault?: Fault) {
  const env = {
    PATH: process.env.PATH,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: request.headers['git-protocol'] as string,
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers['content-type'],
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    ...route,
  };
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  request.pipe(backend.stdin).on('error', () => {});
  response.on('close', () => backend.kill());

  const isSpoiled = request.method === 'POST' && fault !== undefined && fault !== 'no-cors';
  let pending = Buffer.alloc(0);
  for await (const chunk of backend.stdout) {
    pending = Buffer.concat([pending, chunk]);
    if (!response.headersSent) pending = sendHeaders(pending, response);
    if (!response.headersSent || isSpoiled) continue;
    response.write(pending);
    pending = Buffer.alloc(0);
  }
  if (isSpoiled) spoil(pending, response, fault);
  else response.end();
}

/** Sends the CGI headers once they are whole, and gives what is left. */
function sendHeaders(output: Buffer, response: ServerResponse) {
  const end = output.indexOf('\r\n\r\n');
  if (end < 0) return output;
  const lines = output.toString('latin1', 0, end).split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(parseInt(Status), headers);
  return output.subarray(end + 4);
}

function spoil(body: Buffer, response: ServerResponse, fault: Fault) {
  const middle = body.indexOf('PACK') + 40;
  if (fault === 'corrupt') return response.end(body.fill(0xff, middle, middle + 8));
  response.write(body.subarray(0, middle), () => {
    if (fault === 'drop') response.destroy();
    if (fault === 'truncate') response.end();
  });
}
