import { DowseError } from './errors';

export type Ref =
  { kind: 'file'; path: string; startLine?: number; endLine?: number } | { kind: 'symbol'; uid: string };

export function fileRef(path: string, startLine?: number, endLine = startLine): string {
  return startLine === undefined ? `ref://file/${path}` : `ref://file/${path}#L${startLine}-L${endLine}`;
}

export function symbolRef(uid: string): string {
  return `ref://symbol/${uid}`;
}

export function parseRef(ref: string): Ref {
  const symbol = /^ref:\/\/symbol\/(.+)$/s.exec(ref);
  if (symbol) return { kind: 'symbol', uid: symbol[1] };

  const file = /^ref:\/\/file\/(.+?)(?:#L(\d+)(?:-L?(\d+))?)?$/s.exec(ref);
  if (!file) {
    throw new DowseError('bad_argument', '`ref` must be ref://file/<path>#L<start>-L<end> or ref://symbol/<uid>.');
  }
  const [, path, start, end = start] = file;
  if (start === undefined) return { kind: 'file', path };
  if (Number(start) < 1 || Number(end) < Number(start)) {
    throw new DowseError('bad_argument', 'Lines in `ref` count from 1, and the range must not end before it starts.');
  }
  return { kind: 'file', path, startLine: Number(start), endLine: Number(end) };
}
