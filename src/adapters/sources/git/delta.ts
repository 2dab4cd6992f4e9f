/** Reads the variable-length numbers of git's pack format. */
export class Cursor {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  byte(): number {
    return this.bytes[this.at++];
  }

  take(length: number): Uint8Array {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Seven bits a byte, lowest first. */
  size(): number {
    const byte = this.byte();
    return byte & 0x80 ? (byte & 0x7f) + this.size() * 0x80 : byte;
  }

  /** Seven bits a byte, highest first, where each longer form starts after the last value of the shorter. */
  distance(): number {
    let byte = this.byte();
    let value = byte & 0x7f;
    while (byte & 0x80) {
      byte = this.byte();
      value = (value + 1) * 0x80 + (byte & 0x7f);
    }
    return value;
  }

  /** Lowest byte first. Only the bytes whose bit is set in `present` are stored. */
  sparse(present: number): number {
    let value = 0;
    for (let scale = 1; present > 0; present >>= 1, scale *= 0x100) {
      if (present & 1) value += this.byte() * scale;
    }
    return value;
  }
}

/** A delta is two sizes, then instructions that each copy from the base or insert their own bytes. */
export function applyDelta(base: Uint8Array, delta: Uint8Array): Uint8Array {
  const cursor = new Cursor(delta);
  cursor.size();
  const result = new Uint8Array(cursor.size());
  let written = 0;
  while (cursor.at < delta.length) {
    const instruction = cursor.byte();
    const piece = instruction & 0x80 ? copied(base, instruction, cursor) : cursor.take(instruction);
    result.set(piece, written);
    written += piece.length;
  }
  return result;
}

function copied(base: Uint8Array, instruction: number, cursor: Cursor): Uint8Array {
  const start = cursor.sparse(instruction & 0x0f);
  const length = cursor.sparse((instruction >> 4) & 0x07) || 0x10000;
  return base.subarray(start, start + length);
}
