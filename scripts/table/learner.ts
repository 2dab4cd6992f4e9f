/** The table while it is trained: rows of floats, and the log of each row's weight in each role. Adagrad moves both. */
import { byRole, type Role, type WordTable } from '../../src/core/vectors/table';
import { packVectors } from '../../src/core/vectors/vectors';
import type { Bags } from './examples';

export interface Rates {
  rows: number;
  weights: number;
  /** Adagrad's starting sum, which keeps a rare word from leaping at its first example. */
  caution: number;
}

/** One text of a batch, with what is needed to pass its gradient back. */
export interface Embedded {
  role: Role;
  rows: Uint16Array;
  /** What each row was multiplied by. */
  shares: Float32Array;
  /** Of unit length. */
  vector: Float32Array;
  length: number;
  gradient: Float32Array;
}

export function addScaled(sum: Float32Array, vector: Float32Array, scale: number): Float32Array {
  for (let column = 0; column < sum.length; column += 4) {
    sum[column] += vector[column] * scale;
    sum[column + 1] += vector[column + 1] * scale;
    sum[column + 2] += vector[column + 2] * scale;
    sum[column + 3] += vector[column + 3] * scale;
  }
  return sum;
}

function dot(left: Float32Array, right: Float32Array): number {
  let even = 0;
  let odd = 0;
  for (let column = 0; column < left.length; column += 2) {
    even += left[column] * right[column];
    odd += left[column + 1] * right[column + 1];
  }
  return even + odd;
}

/** Four products at once load the shared vector once. */
export function dotsOfFour(vector: Float32Array, others: readonly Float32Array[], start: number, dots: Float32Array) {
  const [first, second, third, fourth] = others.slice(start, start + 4);
  let [firstDot, secondDot, thirdDot, fourthDot] = [0, 0, 0, 0];
  for (let column = 0; column < vector.length; column++) {
    const value = vector[column];
    firstDot += value * first[column];
    secondDot += value * second[column];
    thirdDot += value * third[column];
    fourthDot += value * fourth[column];
  }
  dots.set([firstDot, secondDot, thirdDot, fourthDot], start);
}

export class Learner {
  private readonly width: number;
  private readonly gradients: Float32Array[];
  private readonly squares: Float32Array;
  private readonly logWeights: Record<Role, { values: Float32Array; squares: Float32Array }>;
  private readonly touched = new Set<number>();
  private pace = 1;

  constructor(
    private readonly rows: Float32Array[],
    weights: Float32Array,
    private readonly rates: Rates,
  ) {
    this.width = rows[0].length;
    this.gradients = rows.map(() => new Float32Array(this.width));
    this.squares = new Float32Array(rows.length).fill(rates.caution);
    this.logWeights = byRole(() => ({ values: weights.map(Math.log), squares: this.squares.slice() }));
  }

  /** Pools as the product does. */
  embed(role: Role, bags: Bags, text: number): Embedded {
    const start = bags.starts[text];
    const rows = bags.rows.subarray(start, bags.starts[text + 1]);
    const shares = new Float32Array(rows.length);
    const sum = new Float32Array(this.width);
    rows.forEach((row, index) => {
      shares[index] = Math.sqrt(bags.counts[start + index]) * Math.exp(this.logWeights[role].values[row]);
      addScaled(sum, this.rows[row], shares[index]);
    });
    const length = Math.sqrt(dot(sum, sum)) || 1;
    const vector = addScaled(new Float32Array(this.width), sum, 1 / length);
    return { role, rows, shares, vector, length, gradient: sum.fill(0) };
  }

  /** Passes a text's gradient back to its rows. Weights move at once, and rows at the next step. */
  blame({ role, rows, shares, vector, length, gradient }: Embedded): void {
    addScaled(gradient, vector, -dot(gradient, vector));
    const { values, squares } = this.logWeights[role];
    rows.forEach((row, index) => {
      const share = shares[index] / length;
      addScaled(this.gradients[row], gradient, share);
      this.touched.add(row);
      const slope = dot(gradient, this.rows[row]) * share;
      squares[row] += slope ** 2;
      values[row] -= (this.pace * this.rates.weights * slope) / Math.sqrt(squares[row]);
    });
  }

  /** `pace` scales the rates. */
  step(pace: number): void {
    this.pace = pace;
    for (const row of this.touched) {
      const gradient = this.gradients[row];
      this.squares[row] += dot(gradient, gradient);
      addScaled(this.rows[row], gradient, (-pace * this.rates.rows) / Math.sqrt(this.squares[row]));
      gradient.fill(0);
    }
    this.touched.clear();
  }

  toTable(stems: WordTable['stems']): WordTable {
    const { width, rows, scales } = packVectors(this.rows, this.width);
    const restored = scales.map((scale, row) => scale * Math.sqrt(dot(this.rows[row], this.rows[row])));
    const weighted = (role: Role) => restored.map((scale, row) => scale * Math.exp(this.logWeights[role].values[row]));
    return { width, stems, rows, scales: byRole(weighted) };
  }
}
