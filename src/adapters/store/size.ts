const SCALAR_BYTES = 8;

/**
 * About how many bytes a record takes, and the same for its copy from the store. A stored record that no longer
 * measures what it did is taken to be damaged, so this rule is part of the format and must never change.
 */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length + 1;
  if (typeof value !== 'object' || value === null) return SCALAR_BYTES;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength + 1;
  const isCollection = Array.isArray(value) || value instanceof Map || value instanceof Set;
  let size = 1;
  for (const part of isCollection ? value : Object.entries(value)) size += sizeOf(part);
  return size;
}
