/**
 * Rows of many files as a few typed arrays. A hundred thousand small objects take far longer to store, to load and to
 * pass between workers than the same values in columns.
 */

type Cell = string | number | boolean;

export type Row<T> = { [Field in keyof T]: Cell };

export interface Table<T extends Row<T>> {
  /** The rows of file `i` are `starts[i]` up to `starts[i + 1]`. */
  starts: Uint32Array;
  /** A string is its index in `strings`, and a boolean is 0 or 1. No column exists when there is no row. */
  columns: Record<keyof T, IntegerArray>;
  types: Record<keyof T, 'string' | 'number' | 'boolean'>;
  strings: StringList;
}

type IntegerArray = Int8Array | Int16Array | Int32Array;

/** Strings end to end: string `i` is `text` from `starts[i]` up to `starts[i + 1]`. */
export interface StringList {
  text: string;
  starts: Uint32Array;
}

/** The running totals of some lengths, from 0. */
export function startsOf(lengths: ArrayLike<number>): Uint32Array {
  const starts = new Uint32Array(lengths.length + 1);
  for (let index = 0; index < lengths.length; index++) starts[index + 1] = starts[index] + lengths[index];
  return starts;
}

/** The positions of some keys, grouped by key and otherwise in order, and where each group starts. */
export function orderByKey(keys: ArrayLike<number>, keyCount: number): { starts: Uint32Array; order: Uint32Array } {
  const counts = new Uint32Array(keyCount);
  for (let index = 0; index < keys.length; index++) counts[keys[index]]++;
  const starts = startsOf(counts);
  const next = starts.slice();
  const order = new Uint32Array(keys.length);
  for (let index = 0; index < keys.length; index++) order[next[keys[index]]++] = index;
  return { starts, order };
}

export function packStrings(strings: readonly string[]): StringList {
  return { text: strings.join(''), starts: startsOf(strings.map((string) => string.length)) };
}

export function stringAt(list: StringList, index: number): string {
  return list.text.slice(list.starts[index], list.starts[index + 1]);
}

/** Below 0 where string `index` sorts before `other`, and 0 where they are equal. It makes no string. */
export function compareAt({ text, starts }: StringList, index: number, other: string): number {
  const start = starts[index];
  const length = starts[index + 1] - start;
  for (let offset = 0; offset < length && offset < other.length; offset++) {
    const difference = text.charCodeAt(start + offset) - other.charCodeAt(offset);
    if (difference !== 0) return difference;
  }
  return length - other.length;
}

export function unpackStrings(list: StringList): string[] {
  return Array.from({ length: list.starts.length - 1 }, (_, index) => stringAt(list, index));
}

function narrowest(values: Int32Array): IntegerArray {
  let largest = 0;
  for (let index = 0; index < values.length; index++) largest |= Math.abs(values[index]);
  if (largest < 2 ** 7) return new Int8Array(values);
  return largest < 2 ** 15 ? new Int16Array(values) : values;
}

/** Every row has the same fields, and its numbers are 32-bit integers. */
export function packTable<T extends Row<T>>(files: readonly (readonly T[])[]): Table<T> {
  const rows = files.flat();
  const interned = new Map<string, number>();
  function intern(text: string): number {
    let id = interned.get(text);
    if (id === undefined) interned.set(text, (id = interned.size));
    return id;
  }

  const columns = {} as Table<T>['columns'];
  const types = {} as Table<T>['types'];
  for (const field in rows[0]) {
    const values = new Int32Array(rows.length);
    for (let index = 0; index < rows.length; index++) {
      const cell: Cell = rows[index][field];
      values[index] = typeof cell === 'string' ? intern(cell) : +cell;
    }
    columns[field] = narrowest(values);
    types[field] = typeof rows[0][field] as Table<T>['types'][keyof T];
  }
  const starts = startsOf(files.map((file) => file.length));
  return { starts, columns, types, strings: packStrings([...interned.keys()]) };
}

export function rowAt<T extends Row<T>>(table: Table<T>, index: number): T {
  const row = {} as Record<keyof T, Cell>;
  for (const field in table.columns) {
    const value = table.columns[field][index];
    const type = table.types[field];
    if (type === 'string') row[field] = stringAt(table.strings, value);
    else row[field] = type === 'boolean' ? value === 1 : value;
  }
  return row as T;
}

export function rowsOf<T extends Row<T>>(table: Table<T>, file: number): T[] {
  const rows: T[] = [];
  for (let index = table.starts[file]; index < table.starts[file + 1]; index++) rows.push(rowAt(table, index));
  return rows;
}
