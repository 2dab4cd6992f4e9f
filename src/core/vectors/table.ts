/**
 * The instant tier's model: one weighted vector for each piece of a word. Its file holds the length of a JSON header,
 * that header, a 32-bit scale for each piece, and the pieces' rows of signed bytes.
 */
import { DowseError } from '../model/errors';

/** Marks a piece that continues a word. */
export const CONTINUES = '##';

const LENGTH_BYTES = 4;
const LONGEST_PIECE = 24;

export interface WordTable {
  /** A multiple of 32. */
  width: number;
  /** The row of each piece, in the order of the rows. */
  pieces: ReadonlyMap<string, number>;
  /** A piece's vector is its row times its scale. Its length is the piece's weight. */
  scales: Float32Array;
  rows: Int8Array;
}

interface Header {
  width: number;
  pieces: string[];
}

export function numberPieces(pieces: readonly string[]): Map<string, number> {
  return new Map(pieces.map((piece, row) => [piece, row]));
}

export function writeTable(table: WordTable): Uint8Array {
  const header: Header = { width: table.width, pieces: [...table.pieces.keys()] };
  const headerBytes = new TextEncoder().encode(JSON.stringify(header));
  const scalesStart = LENGTH_BYTES + headerBytes.length;
  const rowsStart = scalesStart + table.scales.byteLength;
  const bytes = new Uint8Array(rowsStart + table.rows.length);
  new DataView(bytes.buffer).setUint32(0, headerBytes.length, true);
  bytes.set(headerBytes, LENGTH_BYTES);
  bytes.set(new Uint8Array(table.scales.buffer), scalesStart);
  bytes.set(table.rows, rowsStart);
  return bytes;
}

export function readTable(bytes: Uint8Array): WordTable {
  const damaged = new DowseError('model_failed', 'The word table is missing or cut short on this site.');
  if (bytes.length < LENGTH_BYTES) throw damaged;
  const scalesStart = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  if (scalesStart > bytes.length) throw damaged;
  const { width, pieces }: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, scalesStart)));
  const rowsStart = scalesStart + pieces.length * Float32Array.BYTES_PER_ELEMENT;
  if (bytes.length !== rowsStart + pieces.length * width) throw damaged;
  return {
    width,
    pieces: numberPieces(pieces),
    scales: new Float32Array(new Uint8Array(bytes.subarray(scalesStart, rowsStart)).buffer),
    rows: new Int8Array(bytes.buffer, bytes.byteOffset + rowsStart, pieces.length * width),
  };
}

/** The rows that spell one part of a word, longest piece first. An unknown number means nothing, and has none. */
export function spell(pieces: ReadonlyMap<string, number>, part: string): number[] {
  const whole = pieces.get(part);
  if (whole !== undefined) return [whole];
  if (/^\d/.test(part)) return [];
  const rows: number[] = [];
  for (let start = 0; start < part.length;) {
    const mark = start === 0 ? '' : CONTINUES;
    let end = Math.min(part.length, start + LONGEST_PIECE);
    while (end > start + 1 && !pieces.has(mark + part.slice(start, end))) end--;
    const row = pieces.get(mark + part.slice(start, end));
    if (row !== undefined) rows.push(row);
    start = end;
  }
  return rows;
}
