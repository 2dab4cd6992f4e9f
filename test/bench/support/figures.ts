export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((left, right) => left - right)[Math.round(share * (samples.length - 1))];
}

/** The median and the 95th percentile. */
export function spread(samples: readonly number[]): string {
  return `${percentile(samples, 0.5).toFixed(1)} / ${percentile(samples, 0.95).toFixed(1)} ms`;
}

export const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(2)} s`;
