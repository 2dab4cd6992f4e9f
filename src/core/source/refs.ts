import { DowseError } from '../model/errors';
import type { Origin, RefNames } from '../model/source';

/** A branch or tag, by its full name, such as `refs/heads/main`. */
export interface Ref {
  ref: string;
  oid: string;
  /** For `HEAD`: the default branch. */
  target?: string;
}

/** One reading of `release/2.x/src`. */
export interface Split {
  ref: string;
  path: string;
}

export const COMMIT_ID = /^[0-9a-f]{40}$/i;
const SHORT_COMMIT_ID = /^[0-9a-f]{7,39}$/i;

/** Every way to read a ref that may run on into a path, shortest ref first. */
export function splitsOf(place: string): Split[] {
  const segments = place.split('/');
  return segments.map((_, at) => ({
    ref: segments.slice(0, at + 1).join('/'),
    path: segments.slice(at + 1).join('/'),
  }));
}

/** Finds what `origin.ref` names among a remote's refs. The longest name wins, and a branch wins over a tag. */
export function findRef(origin: Origin, refs: Ref[]): Split & { oid: string } {
  const oids = new Map(refs.map(({ ref, oid }) => [ref, oid]));
  // A bare repository's HEAD often names a branch that was never pushed.
  const standIn = oids.get('refs/heads/main') ?? oids.get('refs/heads/master') ?? refs[0]?.oid;
  if (!oids.has('HEAD') && standIn) oids.set('HEAD', standIn);
  for (const split of splitsOf(origin.ref ?? 'HEAD').reverse()) {
    const { ref } = split;
    const named = oids.get(`refs/heads/${ref}`) ?? oids.get(`refs/tags/${ref}`) ?? oids.get(ref);
    const oid = named ?? commitFor(ref.toLowerCase(), refs);
    if (oid) return { ...split, oid };
  }
  if (SHORT_COMMIT_ID.test(origin.ref ?? '')) {
    const remedy = 'A git server finds an older commit only by all 40 characters of its id.';
    throw new DowseError('unknown_ref', `No branch or tag of ${origin.name} is at “${origin.ref}”. ${remedy}`);
  }
  throw unknownRef(origin);
}

function commitFor(id: string, refs: Ref[]): string | undefined {
  if (COMMIT_ID.test(id)) return id;
  return SHORT_COMMIT_ID.test(id) ? refs.find(({ oid }) => oid.startsWith(id))?.oid : undefined;
}

export function refNames(refs: Pick<Ref, 'ref' | 'target'>[]): RefNames {
  const under = (prefix: string) =>
    refs.filter(({ ref }) => ref.startsWith(prefix)).map(({ ref }) => ref.slice(prefix.length));
  const head = refs.find(({ ref }) => ref === 'HEAD')?.target?.replace('refs/heads/', '');
  return { default_branch: head ?? null, branches: under('refs/heads/'), tags: under('refs/tags/') };
}

/** The origin once its ref is known. A link to a file stands for the whole repository. */
export function settle(origin: Origin, split: Split, isFile: boolean): Origin {
  const root = origin.root ?? (isFile ? '' : split.path);
  return { ...origin, ...(origin.ref && { ref: split.ref }), ...(root && { root }) };
}

export function unknownRef({ name, ref }: Origin): DowseError {
  const remedy = 'Check the spelling, or leave it out for the default branch.';
  return new DowseError('unknown_ref', `${name} has no branch, tag or commit “${ref}”. ${remedy}`);
}

export function emptyRepository({ name }: Origin): DowseError {
  return new DowseError('empty_repo', `${name} is empty: it has no commits. Push one, then try again.`);
}
