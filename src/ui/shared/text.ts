const NUMBERS = new Intl.NumberFormat('en');
const AGES = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

const SECONDS_IN = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 } as const;

export function formatNumber(value: number): string {
  return NUMBERS.format(value);
}

/** As in “1,204 files”. */
export function count(value: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(value)} ${value === 1 ? singular : plural}`;
}

/** As in “3 days ago”, from milliseconds since the epoch. */
export function age(time: number): string {
  const seconds = (Date.now() - time) / 1000;
  for (const [unit, length] of Object.entries(SECONDS_IN)) {
    if (seconds >= length) return AGES.format(-Math.floor(seconds / length), unit as keyof typeof SECONDS_IN);
  }
  return 'just now';
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}

/** The folder keeps its last slash. */
export function splitPath(path: string): { folder: string; name: string } {
  const cut = path.lastIndexOf('/') + 1;
  return { folder: path.slice(0, cut), name: path.slice(cut) };
}
