import type { Origin } from '../model/source';

export type OriginOptions = Pick<Origin, 'ref' | 'root' | 'include' | 'exclude'>;

/** The options in their one spelling, without those that are empty. */
export function scopeOf(options: OriginOptions): OriginOptions {
  const scope = {
    ref: options.ref === 'HEAD' ? '' : options.ref?.trim(),
    root: cleanPath(options.root?.trim() ?? ''),
    include: cleanGlobs(options.include),
    exclude: cleanGlobs(options.exclude),
  };
  return Object.fromEntries(Object.entries(scope).filter(([, value]) => value?.length));
}

export function cleanPath(path: string): string {
  const segments = path.split(/[\\/]/);
  return segments.filter((segment) => segment !== '' && segment !== '.').join('/');
}

function cleanGlobs(globs: string[] = []): string[] {
  const trimmed = globs.map((glob) => glob.trim()).filter(Boolean);
  return [...new Set(trimmed)].sort();
}
