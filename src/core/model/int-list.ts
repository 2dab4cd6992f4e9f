/** A growing list of whole numbers, for loops in which a plain array would cost twice the memory and time. */
export class IntList {
  private items = new Uint32Array(1024);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  private grow(): void {
    const larger = new Uint32Array(this.length * 2);
    larger.set(this.items);
    this.items = larger;
  }

  at(index: number): number {
    return this.items[index];
  }

  /** Valid until the next `push`. */
  view(): Uint32Array {
    return this.items.subarray(0, this.length);
  }
}

export type UintArray = Uint16Array | Uint32Array;

/** A copy in the narrowest type that holds every value below `limit`. */
export function compact(values: Uint32Array, limit: number): UintArray {
  return limit <= 0x10000 ? new Uint16Array(values) : values.slice();
}
