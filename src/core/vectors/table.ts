/**
 * The instant tier's model: one vector for each common stem, and some spare ones that rarer words share. Its file
 * holds the length of a JSON header, that header, a 32-bit scale for each role and row, and the rows of signed bytes.
 */
import { DowseError } from '../model/errors';

/** A word weighs differently in each: `how` says nothing in a query, nor `return` in a passage, nor `src` in a path. */
export const ROLES = ['query', 'passage', 'path'] as const;

export type Role = (typeof ROLES)[number];

const LENGTH_BYTES = 4;

export interface WordTable {
  /** A multiple of 128. */
  width: number;
  /** The row of each stem, in the order of the rows. The spare rows follow them. */
  stems: ReadonlyMap<string, number>;
  /** A stem's vector is its row times its scale. Its length is the stem's weight. */
  scales: Record<Role, Float32Array>;
  rows: Int8Array;
}

interface Header {
  width: number;
  rowCount: number;
  stems: string[];
}

export function numberStems(stems: readonly string[]): Map<string, number> {
  return new Map(stems.map((stem, row) => [stem, row]));
}

export function byRole<Value>(make: (role: Role, index: number) => Value): Record<Role, Value> {
  return Object.fromEntries(ROLES.map((role, index) => [role, make(role, index)])) as Record<Role, Value>;
}

export function writeTable({ width, stems, scales, rows }: WordTable): Uint8Array {
  const header: Header = { width, rowCount: rows.length / width, stems: [...stems.keys()] };
  const headerBytes = new TextEncoder().encode(JSON.stringify(header));
  const scaleBytes = new Uint8Array(Float32Array.from(ROLES.flatMap((role) => [...scales[role]])).buffer);
  const scalesStart = LENGTH_BYTES + headerBytes.length;
  const rowsStart = scalesStart + scaleBytes.length;
  const bytes = new Uint8Array(rowsStart + rows.length);
  new DataView(bytes.buffer).setUint32(0, headerBytes.length, true);
  bytes.set(headerBytes, LENGTH_BYTES);
  bytes.set(scaleBytes, scalesStart);
  bytes.set(rows, rowsStart);
  return bytes;
}

export function readTable(bytes: Uint8Array): WordTable {
  const damaged = new DowseError('model_failed', 'The word table is missing or cut short on this site.');
  if (bytes.length < LENGTH_BYTES) throw damaged;
  const scalesStart = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  if (scalesStart > bytes.length) throw damaged;
  const header: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, scalesStart)));
  const { width, rowCount } = header;
  const rowsStart = scalesStart + ROLES.length * rowCount * Float32Array.BYTES_PER_ELEMENT;
  if (bytes.length !== rowsStart + rowCount * width) throw damaged;
  const scales = new Float32Array(new Uint8Array(bytes.subarray(scalesStart, rowsStart)).buffer);
  return {
    width,
    stems: numberStems(header.stems),
    scales: byRole((_, index) => scales.subarray(index * rowCount, (index + 1) * rowCount)),
    rows: new Int8Array(bytes.buffer, bytes.byteOffset + rowsStart, rowCount * width),
  };
}
