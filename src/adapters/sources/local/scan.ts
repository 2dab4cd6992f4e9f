import { withCache } from '../database';

/** What the last reading of a folder found, so that the next one opens only the files that have changed. */
export interface Scan {
  stamps: Map<string, Stamp>;
  /** Paths whose changes are no reason to read the folder again. */
  ignored: string[];
}

export interface Stamp {
  size: number;
  lastModified: number;
  blob: string;
}

export async function lastScan(location: string): Promise<Scan> {
  return (await withCache((database) => database.get('scans', location))) ?? { stamps: new Map(), ignored: [] };
}

export async function keepScan(location: string, scan: Scan): Promise<void> {
  await withCache((database) => database.put('scans', scan, location));
}
