import type { Origin } from '../../../core/model/source';
import { withDatabase } from '../database';
import { lastScan } from './scan';

interface Change {
  relativePathComponents: string[];
  relativePathMovedFrom?: string[] | null;
}

declare const FileSystemObserver:
  | (new (notify: (changes: Change[]) => void) => {
      observe(handle: FileSystemHandle, options: { recursive: boolean }): Promise<void>;
      disconnect(): void;
    })
  | undefined;

/** Editors and `git switch` write in bursts. */
const BURST_MILLISECONDS = 300;

export async function watchFolder({ location }: Origin, onChange: () => void): Promise<(() => void) | undefined> {
  const handle = await withDatabase((database) => database.get('folders', location));
  if (!handle || typeof FileSystemObserver === 'undefined') return undefined;
  if ((await handle.queryPermission()) !== 'granted') return undefined;

  const changed: string[][] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function settle(): Promise<void> {
    timer = undefined;
    const ignored = new Set((await lastScan(location)).ignored);
    if (changed.splice(0).some((names) => matters(names, ignored))) onChange();
  }

  const observer = new FileSystemObserver((changes) => {
    for (const { relativePathComponents, relativePathMovedFrom } of changes) {
      changed.push(relativePathComponents, relativePathMovedFrom ?? relativePathComponents);
    }
    // A busy log must not put the update off for ever, so later changes do not restart the wait.
    timer ??= setTimeout(settle, BURST_MILLISECONDS);
  });
  try {
    await observer.observe(handle, { recursive: true });
  } catch {
    // The folder is gone, or the system has no more watches to give. A rescan still says which.
    return undefined;
  }
  return () => {
    observer.disconnect();
    clearTimeout(timer);
  };
}

function matters(names: string[], ignored: Set<string>): boolean {
  return names.every((name, at) => name !== '.git' && !ignored.has(names.slice(0, at + 1).join('/')));
}
