import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { listen } from '../../support/loopback';

const LATENCY_MILLISECONDS = 40;
const BYTES_PER_MILLISECOND = 2500;
const PIECE_BYTES = 16_000;
const TEXT_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/**
 * A static host behind one line of 20 Mbit/s and 40 ms, which gzips text as the real ones do. The browser's own
 * throttling would miss what workers fetch.
 */
export async function slowHost(folder: string) {
  const bodies = new Map<string, Buffer>();
  const sent: { at: number; bytes: number }[] = [];
  let freeAt = 0;
  const server = await listen(async (request, response) => {
    const path = join(folder, new URL(request.url!, 'http://host').pathname.replace(/\/$/, '/index.html'));
    const type = TEXT_TYPES[extname(path)];
    await pause(LATENCY_MILLISECONDS);
    if (!existsSync(path)) return response.writeHead(404).end();
    if (!bodies.has(path)) bodies.set(path, type ? gzipSync(readFileSync(path)) : readFileSync(path));
    const body = bodies.get(path)!;
    const headers = { 'Content-Length': body.length, 'Cache-Control': 'max-age=600' };
    response.writeHead(200, type ? { ...headers, 'Content-Type': type, 'Content-Encoding': 'gzip' } : headers);
    for (let start = 0; start < body.length && !response.destroyed; start += PIECE_BYTES) {
      const piece = body.subarray(start, start + PIECE_BYTES);
      freeAt = Math.max(freeAt, performance.now() - 1) + piece.length / BYTES_PER_MILLISECOND;
      await pause(freeAt - performance.now());
      response.write(piece);
      sent.push({ at: Date.now(), bytes: piece.length });
    }
    response.end();
  });
  const sentBetween = (start: number, end: number) =>
    sent.reduce((sum, { at, bytes }) => sum + (at >= start && at <= end ? bytes : 0), 0);
  return { ...server, sentBetween };
}
